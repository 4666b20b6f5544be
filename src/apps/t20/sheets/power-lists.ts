import { AmplifierModel, DrugModel } from "../../../data/t20/gear.ts";
import { talentName } from "../../../data/t20/names.ts";
import { FeatModel, TalentModel } from "../../../data/t20/training.ts";
import { itemsOf } from "../../../documents/item.ts";
import { signed, t } from "../../../platform/i18n.ts";
import type { T20Actor } from "../../../play/t20/actors.ts";
import { type Booster, canMalfunction } from "../../../play/t20/boosts.ts";
import { doseMeter } from "../../../rules/t20/doses.ts";
import type { Button } from "../../parts/buttons.ts";
import type { DrawnField, Fields } from "../../sheets/fields.ts";
import { browseButton, createButton, type ItemList, itemRow } from "../../sheets/items.ts";
import { isSwitchedOff } from "../dialog/boost-dialog.ts";
import { featStatName } from "./feat-sheet.ts";

export function featList(actor: T20Actor): ItemList {
  const feats = itemsOf(actor, FeatModel).map((item) => {
    const { talent } = item.system;
    const tags = item.system.modifiers.map(({ stat, amount }) => `${signed(amount)} ${featStatName(stat)}`);
    return itemRow(item, { click: "open", detail: talent === "none" ? "" : talentName(talent), tags });
  });
  return { title: t("T20.Sheet.feats"), rows: feats, tools: [browseButton("t20-equipment"), createButton("t20Feat")] };
}

/** Talents, and the drugs and amplifiers whose rules are on. */
export function aidLists(actor: T20Actor, fields: Fields): ItemList[] {
  const fault: Button = {
    action: "malfunction",
    label: t("T20.Boost.malfunction"),
    icon: "triangle-exclamation",
    look: "icon",
  };
  const faults = (item: Booster): Button[] =>
    game.user.isGM && canMalfunction(actor, item) ? [{ ...fault, data: { item: item.id ?? "" } }] : [];
  const boosters: Booster[] = [...itemsOf(actor, DrugModel), ...itemsOf(actor, AmplifierModel)];
  const aids = boosters
    .filter(({ system }) => !isSwitchedOff(system))
    .map((item) => itemRow(item, { controls: supplyControls(actor, item, fields), buttons: faults(item) }));
  return [
    { title: t("T20.Sheet.aids"), rows: aids },
    {
      title: t("T20.Sheet.talents"),
      rows: itemsOf(actor, TalentModel).map((item) => itemRow(item, { click: "open" })),
    },
  ].filter(({ rows }) => rows.length > 0);
}

/** Edit mode always has the box for the doses or the power cells. Play mode has it once they are counted. */
function supplyControls({ system }: T20Actor, item: Booster, fields: Fields): DrawnField[] {
  if (system.dosesOf(item) === null && !fields.isEditing) return [];
  const { supply } = item.system;
  const words = { label: t(`T20.Supply.${supply}.of`, { name: item.name }), unit: t(`T20.Supply.${supply}.unit`) };
  return [fields.of(`system.${doseMeter(item.id ?? "")}`, { ...words, look: "bare", isLive: true })];
}
