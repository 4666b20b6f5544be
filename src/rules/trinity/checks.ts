import { combine, lose } from "../changes.ts";
import type { DiceRules, Plan, Score } from "../contests/roll.ts";
import { type Scoring, SIDES, tallies, type Tally, tally } from "./dice.ts";
import { WILLPOWER } from "./meters.ts";
import type { AbilityKey } from "./traits.ts";

/** Trinity's side of opposed, asked and extended rolls. */

/** What usually answers an Ability. Any other is answered by itself. These are this project's own suggestions. */
export const COUNTERS: Readonly<Partial<Record<AbilityKey, AbilityKey | "willpower">>> = {
  stealth: "awareness",
  legerdemain: "awareness",
  awareness: "stealth",
  subterfuge: "rapport",
  rapport: "subterfuge",
  command: "willpower",
  interrogation: "willpower",
  intimidation: "willpower",
};

/** `hindrance` is a difficulty of the roller's own, which comes off their successes. */
export function rulingsOf({ successOn, tensTwice }: Scoring, hindrance: number): Plan["rulings"] {
  return { successOn, tensTwice: Number(tensTwice), hindrance };
}

export function scoringIn({ successOn = 7, tensTwice }: Plan["rulings"]): Scoring {
  return { successOn, tensTwice: !!tensTwice };
}

/** A roll's bonus is the successes that a point of Willpower bought. A tie stays a tie. */
export const DICE_RULES: DiceRules = {
  sides: SIDES,
  score: (roll) => scoreOf(tally(roll.dice, scoringIn(roll.rulings)), roll),
  spread: (plan) =>
    tallies(plan.count, scoringIn(plan.rulings)).map((fell) => ({ ...scoreOf(fell, plan), chance: fell.chance })),
  needs: (difficulty) => 1 + difficulty,
  cost: ({ bonus }) => combine(lose(WILLPOWER, Number(bonus > 0))),
};

function scoreOf({ successes, ones }: Tally, { bonus, rulings }: Pick<Plan, "bonus" | "rulings">): Score {
  const total = Math.max(0, successes + bonus - (rulings.hindrance ?? 0));
  return { total, edge: 0, verdict: successes + bonus === 0 && ones > 0 ? "botch" : null };
}
