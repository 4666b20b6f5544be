export const SIDES = 10;

export type Outcome = "success" | "failure" | "botch";

/** All that the rules read from a handful of dice. */
export interface Tally {
  readonly successes: number;
  readonly ones: number;
}

export interface Weighed extends Tally {
  readonly chance: number;
}

export interface Verdict {
  readonly outcome: Outcome;
  readonly extraSuccesses: number;
}

/** How faces count. */
export interface Scoring {
  /** The lowest face that is a success. */
  readonly successOn: number;
  readonly tensTwice: boolean;
}

/** The successes that one face is worth. */
export function worth(face: number, { successOn, tensTwice }: Scoring): number {
  return face === SIDES && tensTwice ? 2 : Number(face >= successOn);
}

export function tally(dice: readonly number[], scoring: Scoring): Tally {
  const successes = dice.reduce((total, face) => total + worth(face, scoring), 0);
  return { successes, ones: dice.filter((face) => face === 1).length };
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
export function tallies(count: number, scoring: Scoring): Weighed[] {
  const faces = Array.from({ length: SIDES }, (_, at) => at + 1);
  const share = (successes: number): number =>
    faces.filter((face) => worth(face, scoring) === successes).length / SIDES;
  const [miss, one] = [share(0), 1 / SIDES];
  const misses = spread(count, [miss - one, one]).map((chance, ones) => ({ successes: 0, ones, chance }));
  const hits = spread(count, [miss, share(1), share(2)]).map((chance, successes) => ({ successes, ones: 0, chance }));
  return [...misses, ...hits.slice(1)].filter(({ chance }) => chance > 0);
}

/** The chance of each total over `count` dice, given the chance that one die adds 0, 1 or 2. */
function spread(count: number, die: readonly number[]): number[] {
  if (count === 0) return [1];
  const fewer = spread(count - 1, die);
  return Array.from({ length: fewer.length + die.length - 1 }, (_, total) =>
    die.reduce((chance, each, adds) => chance + each * (fewer[total - adds] ?? 0), 0),
  );
}
