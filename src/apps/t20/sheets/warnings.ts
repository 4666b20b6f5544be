import { RankedModel } from "../../../data/t20/training.ts";
import { itemsOf } from "../../../documents/item.ts";
import { t } from "../../../platform/i18n.ts";
import type { Character } from "../../../play/t20/actors.ts";
import { rankCap } from "../../../rules/t20/feats.ts";
import { pointsText } from "../../advancement/offers.ts";

/** Where a character breaks a limit, as can happen when a level is lowered or the GM sets something freely. */
export function warnings(actor: Character): string[] {
  const { pointsLeft, psionicLevels, level, concentration } = actor.system;
  const ranked = [
    { name: t("T20.Check.concentration"), ranks: concentration, cap: rankCap(level, "class") },
    ...itemsOf(actor, RankedModel).map(({ name, system }) => ({
      name,
      ranks: system.ranks,
      cap: system.limit?.cap ?? 0,
    })),
  ];
  const over = ranked.filter(({ ranks, cap }) => ranks > cap).map((each) => t("T20.Advance.overCap", each));
  return [
    over.length > 0 && t("T20.Advance.overCaps", { names: over.join(", ") }),
    pointsLeft !== null && pointsLeft < 0 && t("T20.Advance.overspent", { points: pointsText(-pointsLeft, "points") }),
    psionicLevels > level && t("T20.Advance.psionicOver", { psionicLevels, level }),
  ].filter((text) => text !== false);
}
