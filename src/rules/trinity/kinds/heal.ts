import { combine, gain } from "../../changes.ts";
import { healed, onTrack } from "../health.ts";
import { WOUNDS } from "../meters.ts";
import { DAMAGE_TYPES, damageAt, type DamageType } from "../result-tables.ts";
import type { Kind } from "./kind.ts";

/** Reads its row of the damage table, and takes that many levels of that type away. Soak plays no part. */
export const HEAL: Kind<"heal", "healBashing" | "healLethal", "heal"> = {
  key: "heal",
  results: ["healBashing", "healLethal"],
  parameters: [],
  shownAs: "levels",
  read: (result, dots, power, rulings) => damageAt(typeOf(result), dots, power, rulings),
  isWelcome: true,
  taking: {
    step: "heal",
    prepare: () => ({ soak: 0, dice: 0 }),
    take({ result, amount }, { wounds }, overrides) {
      const type = typeOf(result);
      const after = healed(wounds, type, overrides.figure("levels", amount));
      const changes = combine(...DAMAGE_TYPES.map((each) => gain(WOUNDS[each], after[each] - wounds[each])));
      return { levels: onTrack(wounds)[type] - onTrack(after)[type], changes };
    },
  },
};

function typeOf(result: string): DamageType {
  return result === "healLethal" ? "lethal" : "bashing";
}
