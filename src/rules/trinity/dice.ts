export const SIDES = 10;
const TARGET = 7;

export type Outcome = "success" | "failure" | "botch";

/** All that the rules read from a handful of dice. */
export interface Tally {
  readonly successes: number;
  readonly ones: number;
}

export interface Verdict {
  readonly outcome: Outcome;
  readonly extraSuccesses: number;
}

export function isSuccess(face: number): boolean {
  return face >= TARGET;
}

export function tally(dice: readonly number[]): Tally {
  return { successes: dice.filter(isSuccess).length, ones: dice.filter((face) => face === 1).length };
}

export function judge({ successes, ones }: Tally, difficulty: number): Verdict {
  const extraSuccesses = successes - 1 - difficulty;
  if (extraSuccesses >= 0) return { outcome: "success", extraSuccesses };
  return { outcome: successes === 0 && ones > 0 ? "botch" : "failure", extraSuccesses: 0 };
}

/** Mastery makes a failure work, and softens a botch with a single 1 to a failure. */
export function judgePsi(dice: Tally, difficulty: number, mastered: boolean): Verdict {
  const verdict = judge(dice, difficulty);
  if (!mastered || verdict.outcome === "success") return verdict;
  if (verdict.outcome === "failure") return { ...verdict, outcome: "success" };
  return dice.ones === 1 ? { ...verdict, outcome: "failure" } : verdict;
}

/** Every way that `count` dice can fall which the rules tell apart, with its exact chance. 1s matter only with no success. */
export function tallies(count: number): (Tally & { readonly chance: number })[] {
  const hit = (SIDES - TARGET + 1) / SIDES;
  const one = 1 / SIDES;
  const blank = (TARGET - 2) / SIDES;
  return Array.from({ length: count + 1 }, (_, n) => {
    const misses = { successes: 0, ones: n, chance: ways(count, n) * one ** n * blank ** (count - n) };
    const hits = { successes: n, ones: 0, chance: ways(count, n) * hit ** n * (1 - hit) ** (count - n) };
    return n === 0 ? [misses] : [misses, hits];
  }).flat();
}

function ways(count: number, chosen: number): number {
  return chosen === 0 ? 1 : (ways(count - 1, chosen - 1) * count) / chosen;
}
