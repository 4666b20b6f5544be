import { tableName } from "../../../data/trinity/names.ts";
import { EffectModel, type Plan } from "../../../data/trinity/powers.ts";
import { rulingsInForce, tablesInForce } from "../../../data/trinity/settings.ts";
import { type ItemOf, itemsOf } from "../../../documents/item.ts";
import { percent, t } from "../../../platform/i18n.ts";
import type { TrinityActor } from "../../../play/trinity/actors.ts";
import { knownModes, modeFor, modesText } from "../../../play/trinity/modes.ts";
import { declare, levelOf, type ModeUse } from "../../../rules/trinity/declaration.ts";
import type { Mode } from "../../../rules/trinity/modes.ts";
import { odds } from "../../../rules/trinity/odds.ts";
import { fullPrice } from "../../../rules/trinity/resolve.ts";
import type { Button } from "../../parts/buttons.ts";
import { browseButton, createButton, type ItemList, itemRow, type ItemRow } from "../../sheets/items.ts";

/** Saved effects, as a sheet lists them. */

/** A saved effect or a remembered one. */
type Planned = Plan & Pick<EffectModel, "modes">;

export function effectList(actor: TrinityActor): ItemList {
  const rows = itemsOf(actor, EffectModel).map((item) => effectRow(actor, item));
  const tools = [browseButton("trinity-effects"), createButton("trinityEffect")];
  return { title: t("Trinity.Sheet.effects"), rows, empty: t("Trinity.Sheet.noEffects"), tools };
}

export function usesOf(actor: TrinityActor, { modes }: Planned): (Mode & ModeUse)[] {
  const known = knownModes(actor);
  return modes.map(({ key, level }) => ({ ...modeFor(key, known), level }));
}

/** What an effect is made of, its price and its odds. */
export function effectFacts(actor: TrinityActor, plan: Planned): { detail: string; tags: string[] } {
  const [{ psi }, { mastered, aim }] = [actor.system, plan];
  const [modes, rulings] = [usesOf(actor, plan), rulingsInForce()];
  const chance = psi === 0 ? 0 : odds(declare({ psi, modes, mastered }, rulings), rulings).success;
  const price = fullPrice({ ...plan, level: levelOf(modes) }, rulings);
  return {
    detail: `${modesText(modes)} · ${tableName(aim.result, tablesInForce())}`,
    tags: [t("Trinity.Ladder.price", { psi: price }), percent(chance)],
  };
}

function effectRow(actor: TrinityActor, item: ItemOf<EffectModel>): ItemRow {
  const { name, system } = item;
  if (system.modes.length === 0) return itemRow(item, { click: "open", detail: t("Error.noMode") });

  const data = { item: item.id ?? "" };
  const { detail, tags } = effectFacts(actor, system);
  const isAbove = usesOf(actor, system).some(({ level, score }) => level > score);
  const master: Button = {
    action: "master",
    label: t("Trinity.Sheet.master", { xp: system.level }),
    look: "quiet",
    data,
  };
  return itemRow(item, {
    detail,
    tags: system.mastered ? [t(isAbove ? "Trinity.Ladder.masteredAbove" : "Trinity.Ladder.mastered"), ...tags] : tags,
    buttons: [
      ...(system.mastered ? [] : [master]),
      { action: "adjustItem", label: t("Trinity.Sheet.adjust", { name }), icon: "sliders", look: "icon", data },
    ],
  });
}
