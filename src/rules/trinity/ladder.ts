import { baseDotsAt, extraPsiCap } from "./declaration.ts";
import { MAX_DOTS } from "./input.ts";
import { odds } from "./odds.ts";
import { fullPrice } from "./resolve.ts";
import type { Rulings } from "./rulings.ts";

/** A Mode as a ladder: how near the psion is to each of its five levels. */

export const LEVELS = Array.from({ length: MAX_DOTS }, (_, at) => at + 1);

export type Nearness = "mastered" | "known" | "near" | "beyond";

/** One psion on one Mode. */
export interface Climber {
  readonly psi: number;
  readonly score: number;
  /** The highest score among their other Modes. The rules presume it of a level above this Mode's score. */
  readonly cover: number;
  /** The levels at which they have mastered an effect of this Mode. */
  readonly mastered: readonly number[];
}

export interface Rung {
  readonly level: number;
  readonly nearness: Nearness;
  /** In psi, before extra psi and the discount. */
  readonly price: number;
  /** Of an improvised casting: mastery is of one effect, not of the level. */
  readonly chance: number;
}

/** What one more dot in the Mode would change. */
export interface NextDot {
  readonly score: number;
  readonly rungs: readonly Rung[];
  /** The dots at which every table starts, or null where they stay as they are. */
  readonly baseDots: number | null;
  readonly extraPsi: number;
}

/** From level 1 up. */
export function ladder(climber: Climber, rulings: Rulings): Rung[] {
  const { psi, score } = climber;
  return LEVELS.map((level) => {
    const chance = psi === 0 ? 0 : odds({ psi, difficulty: Math.max(0, level - score) }, rulings).success;
    const price = fullPrice({ level, extraPsi: 0, willpower: false }, rulings);
    return { level, nearness: nearness(climber, level, chance), price, chance };
  });
}

/** Null at the top of the ladder. */
export function nextDot(climber: Climber, rulings: Rulings): NextDot | null {
  const score = climber.score + 1;
  if (score > MAX_DOTS) return null;
  return {
    score,
    rungs: ladder({ ...climber, score }, rulings),
    baseDots: baseDotsAt(score) > baseDotsAt(climber.score) ? baseDotsAt(score) : null,
    extraPsi: extraPsiCap([{ score }]),
  };
}

/** The next level up is almost within reach. So is a higher one that another Mode covers, at even odds or better. */
function nearness({ score, cover, mastered }: Climber, level: number, chance: number): Nearness {
  if (mastered.includes(level)) return "mastered";
  if (level <= score) return "known";
  return level === score + 1 || (level <= cover && chance >= 0.5) ? "near" : "beyond";
}
