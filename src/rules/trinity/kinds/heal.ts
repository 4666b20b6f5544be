import { healed, onTrack } from "../health.ts";
import { toWounds } from "../wounds.ts";
import { damageAt, type DamageType } from "../result-tables.ts";
import type { Kind } from "../kind.ts";

/** Reads its row of the damage table, and takes that many levels of that type away. Soak plays no part. */
export const heal: Kind<"heal", "healBashing" | "healLethal", "heal"> = {
  key: "heal",
  order: 2,
  results: ["healBashing", "healLethal"],
  parameters: [],
  shownAs: "levels",
  woundType: typeOf,
  read: (result, dots, power, rulings) => damageAt(typeOf(result), dots, power, rulings),
  isWelcome: true,
  taking: {
    step: "heal",
    prepare: () => ({ soak: 0, dice: 0 }),
    take({ result, amount }, { wounds }, overrides) {
      const type = typeOf(result);
      const after = healed(wounds, type, overrides.figure("levels", amount));
      return { levels: onTrack(wounds)[type] - onTrack(after)[type], changes: toWounds(wounds, after) };
    },
  },
};

function typeOf(result: string): DamageType {
  return result === "healLethal" ? "lethal" : "bashing";
}
