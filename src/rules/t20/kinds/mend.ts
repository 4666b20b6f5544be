import { gain } from "../../changes.ts";
import { kind } from "../kind.ts";
import { LIFEBLOOD } from "../running.ts";

/** Gives back a rolled amount of Lifeblood, as a medical drug would. */
export const mend = kind({
  touches: "user",
  parameters: { dice: "healed" },
  changes: ({ total }) => gain(LIFEBLOOD, Math.max(total, 0)),
  tells: ({ total }) => ({ amount: Math.max(total, 0) }),
  inGear: true,
});
