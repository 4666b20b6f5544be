import type { Figures } from "../cards/figures.ts";
import type { CardRecord, Target } from "../cards/record.ts";
import type { Changes } from "../changes.ts";
import { LIMITS } from "../limits.ts";
import { EVERYONE, ownersOf, type Secrecy } from "../secrets.ts";

/** An ordinary roll in either game, as opposed, asked and extended rolls see it. */

/** What to roll, in terms that fit any actor of a game. */
export interface Check {
  /** What everybody has: an Attribute, an ability score, a save. */
  readonly trait: string;
  /** What has to be learned: an Ability, a skill. Blank for the trait alone. */
  readonly skill: string;
  readonly label: string;
}

/** For a roll that others cannot make, and for every roll of data format 1. */
export const NO_CHECK: Check = { trait: "", skill: "", label: "" };

interface Terms {
  readonly label: string;
  /** What is added to the dice: a modifier, or successes that were bought. */
  readonly bonus: number;
  /** The game's rulings as they stood, so that a later change of settings leaves the roll as it was. */
  readonly rulings: Readonly<Record<string, number>>;
}

/** A check as one actor would roll it now. */
export interface Plan extends Terms {
  readonly count: number;
}

export interface Throw extends Terms {
  readonly dice: readonly number[];
  readonly byHand?: boolean;
}

declare module "../cards/record.ts" {
  interface ReplyData {
    throw: Throw;
  }
}

export type Verdict = "success" | "failure" | "botch";

export interface Score {
  /** Successes, or a die and its modifier. */
  readonly total: number;
  /** Breaks a tie. */
  readonly edge: number;
  /** Set where the dice decide, whatever the difficulty. */
  readonly verdict: Verdict | null;
}

export type Spread = readonly (Score & { readonly chance: number })[];

/** How a game reads its dice. */
export interface DiceRules {
  readonly sides: number;
  score(roll: Throw): Score;
  /** Every score that a roll can have, with its exact chance. */
  spread(plan: Plan): Spread;
  /** The total that meets a difficulty. */
  needs(difficulty: number): number;
  /** What rolling it costs, such as a point of Willpower. */
  cost(roll: Throw): Changes;
}

/** What those who have yet to answer a card would roll, by actor. */
export type Plans = Readonly<Record<string, Plan | undefined>>;

export interface Scored extends Throw, Score {}

/** Scores an answer as a GM may have overridden it. `step` keeps one actor's several rolls apart. */
export function scored(diceRules: DiceRules, figures: Figures, roll: Throw, step: string, actor: string): Scored {
  const named = (term: string): { actor: string; key: string } => ({ actor, key: `${actor}-${step}-${term}` });
  const thrown = {
    label: roll.label,
    rulings: roll.rulings,
    byHand: roll.byHand === true,
    dice: figures.dice("throwDice", roll.dice, diceRules.sides, named("dice")),
    bonus: figures.number("throwBonus", roll.bonus, { ...named("bonus"), min: -LIMITS.magnitude }),
  };
  return { ...thrown, ...diceRules.score(thrown) };
}

export function verdictOn(diceRules: DiceRules, { total, verdict }: Score, difficulty: number): Verdict {
  return verdict ?? (total >= diceRules.needs(difficulty) ? "success" : "failure");
}

export function chanceOf(spread: Spread, holds: (score: Score) => boolean): number {
  return spread.reduce((sum, score) => sum + (holds(score) ? score.chance : 0), 0);
}

export function chanceToPass(diceRules: DiceRules, plan: Plan, difficulty: number): number {
  return chanceOf(diceRules.spread(plan), (score) => verdictOn(diceRules, score, difficulty) === "success");
}

/** A GM's card leaves a hidden token out altogether, since even "Someone" would say that it is there. */
export function presenceOf({ actor, concealed }: Target, { revealed }: Pick<CardRecord, "revealed">): Secrecy {
  return concealed && !revealed ? ownersOf(actor) : EVERYONE;
}
