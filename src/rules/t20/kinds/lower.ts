import { statIn } from "../abilities.ts";
import { kind } from "../kind.ts";

/** Takes from one ability for a time. Each dose adds to the last. */
export const lower = kind({
  touches: "targets",
  parameters: { stat: "ability", dice: "dose" },
  adds: ({ part, total }) => ({ modifiers: [{ stat: statIn(part), amount: 0 - Math.max(total, 0) }] }),
  tells: ({ part, total }) => ({ stat: statIn(part), amount: Math.max(total, 0) }),
  stacks: true,
  inGear: true,
});
