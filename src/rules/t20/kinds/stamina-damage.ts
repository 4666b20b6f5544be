import { lose } from "../../changes.ts";
import { kind } from "../kind.ts";
import { STAMINA } from "../running.ts";

/** Damage that costs Stamina alone, whatever the armour. */
export const staminaDamage = kind({
  touches: "targets",
  parameters: { dice: "damage" },
  asks: "hit",
  changes: ({ total }) => lose(STAMINA, Math.max(total, 1)),
  isMental: true,
  inGear: true,
});
