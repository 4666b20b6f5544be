import { DAY } from "../clock.ts";
import { type Effect, modifierTo } from "../effects.ts";
import type { Facts } from "./facts.ts";
import { effectOf, kindsOf } from "./kinds.ts";
import { PSI } from "./running.ts";
import { does, type Duration, type EffectPart, lasts } from "./usage.ts";

/** Drugs and amplifiers. The author's four are examples, written from the same kinds as a GM's own. */

export const DRUGS = ["psiHigh", "shieldDrug"] as const;
export const AMPLIFIERS = ["ampPod", "boosterHelmet"] as const;
/** "drug" and "amplifier" are those that a GM has written. Each is also the kind of its running effect. */
export const SOURCES = [...DRUGS, ...AMPLIFIERS, "drug", "amplifier"] as const;
export type Source = (typeof SOURCES)[number];

export interface Recipe {
  readonly effects: readonly EffectPart[];
  readonly duration: Duration;
  /** Of a Fortitude save, where one of its effects allows one. */
  readonly saveDc?: number;
}

export const BOOSTS: Readonly<Partial<Record<Source, Recipe>>> = {
  psiHigh: {
    duration: lasts("hours", 1),
    effects: [
      does("raisePsi", { dice: "1d10" }),
      does("addiction", { amount: 15, other: 5 }),
      does("burnout", { amount: 4 }),
      does("crash", { stat: "con", dice: "10" }),
    ],
  },
  shieldDrug: {
    duration: lasts("untilEnded"),
    effects: [
      does("lower", { stat: "psi", dice: "1d10" }),
      ...["int", "wis", "cha"].map((stat) => does("lower", { stat, dice: "3" })),
    ],
  },
  ampPod: {
    duration: lasts("untilEnded"),
    effects: [does("addScore", { stat: "int" }), does("malfunction", { amount: 5 })],
  },
  boosterHelmet: { duration: lasts("minutes", 10), effects: [does("addModifier", { stat: "int" })] },
};

export function isDrug(source: string): boolean {
  return source === "drug" || DRUGS.some((drug) => drug === source);
}

export function isAmplifier(source: string): boolean {
  return source === "amplifier" || AMPLIFIERS.some((amplifier) => amplifier === source);
}

/** Amplifiers do not stack, so any one of them renews any other. `item` tells apart the drugs that a GM has written. */
export function subjectOf(source: Source, item: string): string {
  return isAmplifier(source) ? "amplifier" : source === "drug" ? `drug:${item}` : source;
}

/** Whether an effect is a drug's own, one of its counted doses or its addiction. `drug` is its subject. */
export function isFromDrug({ subject, note }: Effect, drug: string): boolean {
  return [drug, `addiction:${drug}`].includes(subject) || note === drug;
}

/** What adds to PSI is for a psionic's own use. Any other drug can be given to the targets. */
export function boostsPsi(recipe: Recipe): boolean {
  return kindsOf(recipe).some((kind) => kind.boostsPsi);
}

/** The rounds of stun after a malfunction, or null for what cannot fail. */
export function malfunctionRounds(recipe: Recipe): number | null {
  return effectOf(recipe, "malfunction")?.amount ?? null;
}

/** What earlier uses of a drug or an amplifier mean for the next. `subject` is that of its running effect. */
export function boostFacts(
  subject: string,
  effects: readonly Effect[],
  amplified: number,
  now: number,
): Pick<Facts, "drawn" | "doses" | "since" | "length"> {
  // A boost of data format 1 has no subject, and is known by its kind.
  const boosts = effects.filter((effect) => subject !== "" && (effect.subject || effect.kind) === subject);
  // A dose of data format 1 does not name its drug: PSI-High was the only addictive one.
  const doses = effects.filter(
    ({ kind, note }) => kind === "dose" && (subject === "" || (note || "psiHigh") === subject),
  );
  return {
    drawn: isAmplifier(subject) ? amplified : Math.max(modifierTo(PSI, boosts), 0),
    doses: doses.filter(({ start }) => start.time > now - DAY).length,
    since: boosts[0]?.start.time ?? 0,
    length: boosts[0]?.lasts.count ?? 0,
  };
}
