import type { Unit } from "./units.ts";

/** The words of one language, which the interface takes from its language file. All are in lower case. */
export interface Vocabulary {
  /** "five", "twenty". */
  readonly numbers: ReadonlyMap<string, number>;
  /** Words that multiply the number before them: "dozen", "hundred". */
  readonly scales: ReadonlyMap<string, number>;
  /** "half", "quarters". */
  readonly fractions: ReadonlyMap<string, number>;
  /** By spelling, of one word or two. */
  readonly units: ReadonlyMap<string, Unit>;
  /** The spellings that say no amount on their own: "hours". */
  readonly plurals: ReadonlySet<string>;
  readonly roles: Readonly<Record<Role, ReadonlySet<string>>>;
}

export const ROLES = [
  /** "a", "an": one of something. */
  "article",
  "and",
  /** Between a number and its unit: "two of the guards". */
  "of",
  /** Between a distance and a time, which make a speed. */
  "per",
  /** The decimal point, spelt out. */
  "point",
  /** "several", "a few". */
  "vague",
  /** "nothing". */
  "zero",
  /** Words around a quantity that do not change it: "about", "ago". */
  "filler",
] as const;
export type Role = (typeof ROLES)[number];
