import { t } from "../../../platform/i18n.ts";
import type { Character } from "../../../play/t20/actors.ts";
import { pointsText } from "../../advancement/offers.ts";
import { rankedSkills } from "./ranks.ts";

/** Where a character breaks a limit, as can happen when a level is lowered or the GM sets something freely. */
export function warnings(actor: Character): string[] {
  const { pointsLeft, psionicLevels, level } = actor.system;
  const over = rankedSkills(actor)
    .filter(({ ranks, cap }) => ranks > cap)
    .map((each) => t("T20.Advance.overCap", each));
  return [
    over.length > 0 && t("T20.Advance.overCaps", { names: over.join(", ") }),
    pointsLeft !== null && pointsLeft < 0 && t("T20.Advance.overspent", { points: pointsText(-pointsLeft, "points") }),
    psionicLevels > level && t("T20.Advance.psionicOver", { psionicLevels, level }),
  ].filter((text) => text !== false);
}
