import { AmplifierModel, DrugModel } from "../../../data/t20/gear.ts";
import { talentName } from "../../../data/t20/names.ts";
import { FeatModel, TalentModel } from "../../../data/t20/training.ts";
import { itemsOf } from "../../../documents/item.ts";
import { signed, t } from "../../../platform/i18n.ts";
import type { T20Actor } from "../../../play/t20/actors.ts";
import { type Booster, canMalfunction } from "../../../play/t20/boosts.ts";
import { doseMeter } from "../../../rules/t20/doses.ts";
import type { Button } from "../../parts/buttons.ts";
import type { Fields } from "../../sheets/fields.ts";
import { browseButton, createButton, type ItemList, type ItemRow, itemRow } from "../../sheets/items.ts";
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
  const drugs = itemsOf(actor, DrugModel).filter(({ system }) => !isSwitchedOff(system));
  const amplifiers = itemsOf(actor, AmplifierModel).filter(({ system }) => !isSwitchedOff(system));
  const aids = [
    ...drugs.map((item) => itemRow(item, { ...supplyOf(actor, item, fields), buttons: faults(item) })),
    ...amplifiers.map((item) => itemRow(item, { buttons: faults(item) })),
  ];
  return [
    { title: t("T20.Sheet.aids"), rows: aids },
    {
      title: t("T20.Sheet.talents"),
      rows: itemsOf(actor, TalentModel).map((item) => itemRow(item, { click: "open" })),
    },
  ].filter(({ rows }) => rows.length > 0);
}

/** Edit mode always has the box for the doses. Play mode has it once they are counted, in place of the quantity. */
function supplyOf({ system }: T20Actor, drug: Booster, fields: Fields): Pick<ItemRow, "tags" | "controls"> {
  if (system.dosesOf(drug) === null && !fields.isEditing) return { tags: [`× ${drug.system.quantity}`] };
  const label = t("T20.Doses.of", { name: drug.name });
  const path = `system.${doseMeter(drug.id ?? "")}`;
  return { controls: [fields.of(path, { label, unit: t("T20.Doses.unit"), look: "bare", isLive: true })] };
}
