import { abilityIn } from "../abilities.ts";
import { kind, type Use } from "../kind.ts";
import { PSI } from "../running.ts";

/** Adds another ability's whole score to PSI, as an amp pod does with Int. */
export const addScore = kind<"ability" | "boost">({
  touches: "user",
  parameters: { stat: "ability" },
  example: { stat: "int" },
  adds: (use) => ({ modifiers: [{ stat: PSI, amount: boost(use) }] }),
  tells: (use) => ({ amount: boost(use) }),
  boostsPsi: true,
  inGear: true,
});

function boost(use: Use<"boost">): number {
  return use.figure("boost", use.facts[abilityIn(use.part)]);
}
