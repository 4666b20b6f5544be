import { sum } from "../sum.ts";
import { judge, type Tally, type Verdict } from "./dice.ts";
import type { AbilityKey } from "./traits.ts";

/** Ordinary rolls: what makes up a pool of dice, and how it is judged. */

export const MAX_ACTIONS = 6;

/** The Abilities that each defence can use. Only a dodge helps against a weapon with a range. */
export const DEFENCES = {
  dodge: ["athletics"],
  block: ["brawl", "martialArts"],
  parry: ["melee"],
} as const satisfies Record<string, readonly AbilityKey[]>;
export type Defence = keyof typeof DEFENCES;
export const DEFENCE_KEYS = ["dodge", "block", "parry"] as const satisfies readonly Defence[];

/** One of several actions in a turn. `nth` counts from 1. */
export interface Split {
  readonly actions: number;
  readonly nth: number;
}

export const ONE_ACTION: Split = { actions: 1, nth: 1 };

export interface Sources {
  readonly rating: number;
  /** False for Willpower and Psi, which wounds and running effects leave alone. */
  readonly isBodily: boolean;
  readonly ability: number;
  readonly hasSpecialty: boolean;
  readonly accuracy: number;
  readonly effects: number;
  readonly woundPenalty: number;
  readonly split: Split;
  readonly modifier: number;
}

export type Source = "rating" | "ability" | "specialty" | "accuracy" | "effects" | "wounds" | "actions" | "modifier";

/** The rating first, and then whatever changes it. */
export function partsOf(sources: Sources): { source: Source; dice: number }[] {
  const { rating, isBodily, ability, hasSpecialty, accuracy, effects, woundPenalty, split, modifier } = sources;
  const parts = [
    ["rating", rating],
    ["ability", ability],
    ["specialty", Number(hasSpecialty)],
    ["accuracy", accuracy],
    ["effects", isBodily ? effects : 0],
    ["wounds", isBodily ? -woundPenalty : 0],
    ["actions", -splitPenalty(split)],
    ["modifier", modifier],
  ] as const;
  return parts
    .filter(([source, dice]) => source === "rating" || dice !== 0)
    .map(([source, dice]) => ({ source, dice }));
}

/** Penalties stop at 0 dice. */
export function poolOf(parts: readonly { readonly dice: number }[]): number {
  return Math.max(0, sum(parts.map(({ dice }) => dice)));
}

/** Running effects add to the difficulty of the same rolls that wounds hinder. */
export function difficultyOf(stated: number, hindrance: number, isBodily: boolean): number {
  return stated + (isBodily ? Math.max(0, hindrance) : 0);
}

/** What follows an action: the next of the same turn. One past those declared costs what it would had it been declared. */
export function nextOf({ actions, nth }: Split): Split {
  const next = Math.min(nth + 1, MAX_ACTIONS);
  return actions > 1 ? { actions: Math.max(actions, next), nth: next } : ONE_ACTION;
}

/** With the successes that a point of Willpower has bought. */
export function judgeAction({ successes, ones }: Tally, difficulty: number, bought: number): Verdict {
  return judge({ successes: successes + bought, ones }, difficulty);
}

export function defencesAgainst(isClose: boolean): readonly Defence[] {
  return isClose ? DEFENCE_KEYS : ["dodge"];
}

export function isCloseCombat(ability: AbilityKey): boolean {
  return [...DEFENCES.block, ...DEFENCES.parry].some((key) => key === ability);
}

/** The first of several actions loses a die for each, and every later one loses one more. */
function splitPenalty({ actions, nth }: Split): number {
  return actions > 1 ? actions + nth - 1 : 0;
}
