import type { Dice } from "../formula.ts";
import type { Rulings } from "./rulings.ts";

export interface Career {
  readonly level: number;
  /** Levels in a psionic class. */
  readonly psionicLevels: number;
}

/**
 * The sides of each die that a career has earned under a growth option, in the order of rolling.
 * Option one includes the starting die. Under option two the usual start comes first, and is not among these.
 */
export function growthDice({ level, psionicLevels }: Career, option: Rulings["growth"]): number[] {
  const psionic = Math.min(psionicLevels, level);
  if (option === "one") return [...dice(psionic, 6), ...dice(otherDice(level - psionic, psionic > 0), 4)];
  return option === "two" ? dice(Math.floor(psionic / 2), 8) : [];
}

export function startingDice(career: Career, option: Rulings["growth"]): Dice {
  const [sides] = option === "one" ? growthDice(career, option) : [];
  return sides ? { count: 1, sides } : { count: 2, sides: 8 };
}

/** Those of `growthDice` that have not been rolled yet. */
export function growthOwed(earned: readonly number[], rolled: readonly number[]): number[] {
  const owed = [...earned];
  for (const sides of rolled) if (owed.includes(sides)) owed.splice(owed.indexOf(sides), 1);
  return owed;
}

/** Another class earns a die at its levels 3, 5, 7 and so on, and the starting die unless a psionic class gave it. */
function otherDice(levels: number, started: boolean): number {
  return Math.max(Math.ceil(levels / 2) - (started ? 1 : 0), 0);
}

function dice(count: number, sides: number): number[] {
  return Array.from({ length: count }, () => sides);
}
