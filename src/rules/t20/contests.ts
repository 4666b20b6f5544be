import { NO_CHANGES } from "../changes.ts";
import type { DiceRules, Plan, Score } from "../contests/roll.ts";
import { TAKE_TEN } from "./checks.ts";

/** T20's side of opposed and asked rolls. */

const FACES = Array.from({ length: 20 }, (_, at) => at + 1);

export function rulingsOf(isSave: boolean): Plan["rulings"] {
  return { isSave: Number(isSave) };
}

/** A roll with no die has taken 10. A tie goes to the higher modifier, and only a save heeds a natural 1 or 20. */
export const DICE_RULES: DiceRules = {
  sides: 20,
  score: (roll) => scoreOf(roll.dice[0] ?? TAKE_TEN, roll),
  spread(plan) {
    const faces = plan.count > 0 ? FACES : [TAKE_TEN];
    return faces.map((face) => ({ ...scoreOf(face, plan), chance: 1 / faces.length }));
  },
  needs: (dc) => dc,
  cost: () => NO_CHANGES,
};

function scoreOf(face: number, { bonus, rulings }: Pick<Plan, "bonus" | "rulings">): Score {
  const natural = face === 20 ? "success" : face === 1 ? "failure" : null;
  return { total: face + bonus, edge: bonus, verdict: rulings.isSave ? natural : null };
}
