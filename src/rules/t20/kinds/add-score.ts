import { abilityIn } from "../abilities.ts";
import { type Kind, kind, type Use } from "../kind.ts";
import { PSI } from "../running.ts";

/** Adds another ability's whole score to PSI, as an amp pod does with Int. */
export const addScore = addingToPsi((score) => score);

export function addingToPsi(boostFrom: (score: number) => number): Kind<"ability" | "boost"> {
  const boost = (use: Use<"boost">): number => use.figure("boost", boostFrom(use.facts[abilityIn(use.part)]));
  return kind<"ability" | "boost">({
    touches: "user",
    parameters: { stat: "ability" },
    example: { stat: "int" },
    adds: (use) => ({ modifiers: [{ stat: PSI, amount: boost(use) }] }),
    tells: (use) => ({ amount: boost(use) }),
    boostsPsi: true,
    inGear: true,
  });
}
