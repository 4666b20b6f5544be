import { wounding } from "../blow.ts";
import { kind } from "../kind.ts";
import { forceDamage } from "../tables.ts";

/** A ranged attack for the Force table's damage, with a touch attack after it where armour is to be bypassed. */
export const strike = kind({
  touches: "target",
  rolls: { term: "damage", formula: ({ kg = 1 }) => forceDamage(kg) },
  attacks: ({ bypassArmour }) => (bypassArmour ? 2 : 1),
  asks: "hit",
  changes: wounding,
});
