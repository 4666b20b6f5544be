import { abilityIn, modifier } from "../abilities.ts";
import { kind, type Use } from "../kind.ts";
import { PSI } from "../running.ts";

/** Adds another ability's modifier to PSI, as a booster helmet does with Int's. It never takes any away. */
export const addModifier = kind<"ability" | "boost">({
  touches: "user",
  parameters: { stat: "ability" },
  example: { stat: "int" },
  adds: (use) => ({ modifiers: [{ stat: PSI, amount: boost(use) }] }),
  tells: (use) => ({ amount: boost(use) }),
  boostsPsi: true,
  inGear: true,
});

function boost(use: Use<"boost">): number {
  return use.figure("boost", Math.max(modifier(use.facts[abilityIn(use.part)]), 0));
}
