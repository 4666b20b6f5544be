import { rounds } from "../../clock.ts";
import { kind, type Use } from "../kind.ts";

/** Rounds without acting, fewer after a Fortitude save. */
export const stun = kind<"stun" | "stunSaved">({
  touches: "targets",
  parameters: { amount: "stun", other: "stunSaved" },
  asks: "save",
  changes(use) {
    const lasts = rounds(length(use));
    return lasts.count > 0 ? { start: [use.effect({ kind: "stun", lasts, conditions: ["stunned"] })] } : {};
  },
  tells: (use) => (length(use) > 0 ? { lasts: rounds(length(use)) } : null),
  running: { stun: { isPenalty: true } },
  isMental: true,
  inGear: true,
});

function length(use: Use<"stun">): number {
  return use.figure("stun", use.hit.isSaved ? use.part.other : use.part.amount);
}
