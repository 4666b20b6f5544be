import { kind } from "../kind.ts";
import { PSI } from "../running.ts";

/** Adds to the PSI score for a time, and so to the pool. */
export const raisePsi = kind({
  touches: "user",
  parameters: { dice: "dose" },
  adds: ({ total }) => ({ modifiers: [{ stat: PSI, amount: Math.max(total, 0) }] }),
  tells: ({ total }) => ({ amount: Math.max(total, 0) }),
  boostsPsi: true,
  inGear: true,
});
