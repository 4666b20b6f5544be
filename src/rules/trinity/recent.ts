import type { Tally } from "./dice.ts";

/** A psion's memory of what they have lately improvised. */

const MOST_REMEMBERED = 6;
/** The casting at which an effect is offered for mastery. */
const HABIT = 3;

interface Improvised {
  readonly name: string;
  readonly modes: readonly { readonly key: string; readonly level: number }[];
  readonly aim: { readonly result: string };
}

interface Counted {
  readonly count: number;
}

/** Two castings are one effect when their name, Modes, levels and result agree. Range and extra psi may differ. */
export function keyOf(casting: Improvised): string {
  return `${casting.name.trim().toLowerCase()}|${makeUpOf(casting)}`;
}

/** Mastery covers one effect, whatever it is called. Other Modes, levels or another result make it another. */
export function isSameEffect(mastered: Omit<Improvised, "name">, used: Omit<Improvised, "name">): boolean {
  return makeUpOf(mastered) === makeUpOf(used);
}

function makeUpOf({ modes, aim }: Omit<Improvised, "name">): string {
  const used = new Set(modes.map(({ key, level }) => `${key} ${level}`));
  return [aim.result, ...[...used].sort()].join("|");
}

/** The newest first. When it is full, the oldest that is not yet a habit is forgotten. */
export function remember<T extends Improvised>(memory: readonly (T & Counted)[], casting: T): (T & Counted)[] {
  const earlier = memory.find((each) => keyOf(each) === keyOf(casting));
  const others = memory.filter((each) => each !== earlier);
  const oldestPassing = others.findLastIndex((each) => !isHabit(each));
  const kept = others.length < MOST_REMEMBERED ? others : others.toSpliced(oldestPassing, 1);
  return [{ ...casting, count: (earlier?.count ?? 0) + 1 }, ...kept];
}

export function isHabit({ count }: Counted): boolean {
  return count >= HABIT;
}

/** One more success would have done it. A botch is no near miss. */
export function isNearMiss({ successes, ones }: Tally, difficulty: number): boolean {
  return successes === difficulty && (successes > 0 || ones === 0);
}
