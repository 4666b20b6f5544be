import { whole, yesOrNo } from "../input.ts";
import { judgePsi, type Outcome, type Scoring, tallies, type Tally, type Verdict } from "./dice.ts";
import { object, psiRating } from "./input.ts";
import { readRulings, type Rulings } from "./rulings.ts";

export interface Attempt {
  readonly psi: number;
  readonly difficulty?: number;
  readonly mastered?: boolean;
}

export type Odds = Readonly<Record<Outcome, number>>;

/** The exact chance of each outcome of a Psi roll. */
export function odds(attempt: Attempt, rulings?: Partial<Rulings>): Odds {
  const { psi, difficulty = 0, mastered = false } = object("attempt", attempt);
  whole("difficulty", difficulty);
  yesOrNo("mastered", mastered);
  return oddsOf(psiRating(psi), readRulings(rulings), (dice) => judgePsi(dice, difficulty, mastered));
}

export function oddsOf(count: number, scoring: Scoring, verdictOn: (dice: Tally) => Verdict): Odds {
  const chances = { success: 0, failure: 0, botch: 0 };
  for (const dice of tallies(count, scoring)) chances[verdictOn(dice).outcome] += dice.chance;
  return chances;
}
