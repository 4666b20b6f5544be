import { checkPrice } from "../advancement.ts";
import { RulesError } from "../errors.ts";
import { sum } from "../sum.ts";
import { skillPoints, type Training } from "./feats.ts";

export const MAX_LEVEL = 100;

export interface ClassLevels {
  readonly levels: number;
  /** Skill points for each level, before Int. Null until somebody has typed it in. */
  readonly skillBase: number | null;
}

/** The XP at which a level is reached. */
export function xpFor(level: number): number {
  return 500 * level * (level - 1);
}

/** Ranks can always be lowered, even where they stay above the cap. */
export function checkRanks(
  from: number,
  to: number,
  { training, cap }: { training: Training; cap: number },
  pointsLeft: number | null,
): void {
  if (to <= from) return;
  if (to > cap) throw new RulesError("ranks", cap > 0 ? "rankAboveCap" : "notTrainable", { value: to, max: cap });
  checkPrice(skillPoints(to - from, training), pointsLeft, "points");
}

/** As in d20, a level gives at least one. */
function pointsForLevel(skillBase: number, intModifier: number): number {
  return Math.max(skillBase + intModifier, 1);
}

/** All the skill points earned, of which the first class's first level gives four times its share. Null while a base is missing. */
export function skillBudget(classes: readonly ClassLevels[], intModifier: number): number | null {
  const taken = classes.filter(({ levels }) => levels > 0);
  if (taken.some(({ skillBase }) => skillBase === null)) return null;
  return sum(
    taken.map(
      ({ levels, skillBase }, at) => pointsForLevel(skillBase ?? 0, intModifier) * (at === 0 ? levels + 3 : levels),
    ),
  );
}

/** A level's roll for Stamina gives at least 1. A number that was typed stands, even 0. */
export function staminaGained(faces: readonly number[], bonus: number): number {
  return Math.max(sum(faces) + bonus, faces.length > 0 ? 1 : 0);
}
