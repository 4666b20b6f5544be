import { wounding } from "../blow.ts";
import { kind } from "../kind.ts";

/** An ordinary hit, which armour softens. Every weapon starts with one. */
export const wound = kind({
  touches: "targets",
  parameters: { dice: "damage" },
  asks: "hit",
  changes: wounding,
  inGear: true,
});
