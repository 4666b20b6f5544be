import { statIn } from "../abilities.ts";
import { kind } from "../kind.ts";

/** Adds to one ability for a time. */
export const raise = kind({
  touches: "user",
  parameters: { stat: "ability", dice: "dose" },
  adds: ({ part, total }) => ({ modifiers: [{ stat: statIn(part), amount: Math.max(total, 0) }] }),
  tells: ({ part, total }) => ({ stat: statIn(part), amount: Math.max(total, 0) }),
  inGear: true,
});
