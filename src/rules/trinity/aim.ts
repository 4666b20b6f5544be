import { sum } from "../sum.ts";
import { tallies } from "./dice.ts";
import { type Allocation, discount, invested, type Rolled } from "./resolve.ts";
import { resisted } from "./results.ts";
import type { Rulings } from "./rulings.ts";

/** A table that an effect uses, and the dots that it has to reach. At 0, whatever the base dots give will do. */
export interface Need {
  readonly table: string;
  readonly dots: number;
}

/** What a psion wants of an effect, stated before the roll. */
export interface Aim {
  /** The table that resistance comes off, and that leftover points go into. */
  readonly result: string;
  /** Met in this order. */
  readonly needs: readonly Need[];
  /** Whether spare successes go into the result, where they could lower the price instead. */
  readonly allOut: boolean;
  /** The table that takes those spare successes in the result's place, as in "4 lethal, as far as I can". */
  readonly spill?: string;
  /** The most that the result can be, or null. */
  readonly cap: number | null;
  /** The least result that does anything. */
  readonly minimum: number;
  /** The result that the psion is after, such as 4 levels of damage. At 0 any will do. */
  readonly goal: number;
}

/** The limits of an aim are about its result, so another result starts without them. */
export const NO_LIMITS = { cap: null, minimum: 0, goal: 0 } as const;

/** A roll with the aim and the rulings under which its points are spent. */
export interface Build {
  readonly rolled: Rolled;
  readonly aim: Aim;
  readonly rulings: Rulings;
}

/** The tables in use, with the result last. */
export function tablesOf({ needs, result, allOut, spill }: Aim): string[] {
  const tables = [...needs.map(({ table }) => table), ...(allOut && spill ? [spill] : [])];
  return [...new Set(tables.filter((table) => table !== result)), result];
}

export function pointsIn(allocation: Allocation, table: string): number {
  return Object.hasOwn(allocation, table) ? (allocation[table] ?? 0) : 0;
}

export function spent(allocation: Allocation): number {
  return sum(Object.values(allocation));
}

/** The result at some dots, after resistance and within the effect's own cap. */
export function resultAt({ rolled, aim, rulings }: Build, dots: number, resistance = 0): number {
  return Math.min(resisted(aim.result, dots, resistance, rolled, rulings), aim.cap ?? Infinity);
}

/** Whether a result does anything. */
export function suffices({ minimum }: Aim, result: number): boolean {
  return result >= Math.max(1, minimum);
}

/** The chance that a Willpower roll leaves too little of the result to do anything. */
export function chanceToResist(build: Build, dots: number, willpower: number): number {
  const enough = tallies(willpower, build.rulings).filter(
    ({ successes }) => !suffices(build.aim, resultAt(build, dots, successes)),
  );
  return sum(enough.map(({ chance }) => chance));
}

/** The dots that the aim asks of a table. No table does anything at 0 dots, and no aim is met by 0 damage. */
export function dotsWanted(build: Build, table: string): number {
  const { needs, result, minimum, goal, cap } = build.aim;
  const stated = Math.max(1, ...needs.filter((need) => need.table === table).map(({ dots }) => dots));
  if (table !== result) return stated;
  const least = Math.min(Math.max(1, minimum, goal), cap ?? Infinity);
  // An upper bound for the search: these dots reach the goal in any table that still grows.
  const last = 2 * least + 10;
  let dots = stated;
  while (dots < last && resultAt(build, dots) < least) dots++;
  return dots;
}

/** How many more points an allocation needs to meet the aim. */
export function pointsShort(build: Build, allocation: Allocation): number {
  const missing = (table: string): number =>
    dotsWanted(build, table) - build.rolled.baseDots - pointsIn(allocation, table);
  return sum(tablesOf(build.aim).map((table) => Math.max(0, missing(table))));
}

/** Spends a roll's points: on the needs, then on the discount unless the psion goes all out, then on the result. */
export function solve(build: Build): Allocation {
  const { rolled, aim } = build;
  const tables = tablesOf(aim);
  const needed = tables.map((table) => [table, Math.max(0, dotsWanted(build, table) - rolled.baseDots)] as const);
  const met = within(Object.fromEntries(needed), rolled.points);

  const spare = rolled.points - spent(met);
  if (aim.allOut && aim.spill && aim.spill !== aim.result) return add(met, aim.spill, spare);
  const budget = aim.allOut ? spare : spare - discount(rolled, spent(met));
  const from = rolled.baseDots + pointsIn(met, aim.result);
  const results = Array.from({ length: budget + 1 }, (_, more) => resultAt(build, from + more));
  const best = Math.max(...results);
  const built = add(met, aim.result, results.indexOf(best));
  if (invested(rolled) === 0) return built;

  // Every point has to go somewhere, and at low Psi more dots can do less damage.
  const [outlet = aim.result] = results.at(-1) === best ? [] : tables;
  return add(built, outlet, rolled.points - spent(built));
}

/** How many points `solve` would spend. With anything invested that is all of them, wherever they go. */
export function pointsSpent(build: Build): number {
  return invested(build.rolled) > 0 ? build.rolled.points : spent(solve(build));
}

/** An allocation as it is locked: within the points there are, and with none left over where all must be spent. */
export function finish({ rolled, aim }: Build, allocation: Allocation): Allocation {
  const kept = within(allocation, rolled.points);
  return add(kept, aim.result, invested(rolled) > 0 ? rolled.points - spent(kept) : 0);
}

/**
 * Sets the points in one table. What that takes beyond the unspent points comes out of the result,
 * so that one click moves a point where all are placed.
 */
export function place({ rolled, aim }: Build, allocation: Allocation, table: string, points: number): Allocation {
  const wanted = Math.max(0, points);
  const others = Object.entries(allocation).filter(([name]) => name !== table && name !== aim.result);
  const rest = table === aim.result ? [] : [[aim.result, pointsIn(allocation, aim.result)] as const];
  return within(Object.fromEntries([...others, [table, wanted], ...rest]), rolled.points);
}

/** Whether fewer dots would give as much ("idle") or more ("worse"). */
export function waste(build: Build, dots: number): "idle" | "worse" | null {
  const { baseDots } = build.rolled;
  const fewer = Array.from({ length: dots - baseDots }, (_, more) => resultAt(build, baseDots + more));
  const lead = resultAt(build, dots) - Math.max(...fewer);
  if (lead > 0) return null;
  return lead < 0 ? "worse" : "idle";
}

/** Serves the tables in their order until the points run out. */
function within(allocation: Allocation, points: number): Allocation {
  let left = points;
  const served = Object.entries(allocation).map(([table, wanted]) => {
    const given = Math.min(wanted, left);
    left -= given;
    return [table, given] as const;
  });
  return Object.fromEntries(served);
}

function add(allocation: Allocation, table: string, points: number): Allocation {
  return { ...allocation, [table]: pointsIn(allocation, table) + points };
}
