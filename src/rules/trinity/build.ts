import { Figures } from "../cards/figures.ts";
import { type Aim, type Build, finish, NO_LIMITS, place, pointsIn, resultAt, solve, spent, tablesOf } from "./aim.ts";
import { MAX_POINTS } from "./input.ts";
import { type Mode, type Reach, suitedReach } from "./modes.ts";
import { type Allocation, type Cost, costOf, type Rolled } from "./resolve.ts";
import type { Rulings } from "./rulings.ts";
import { type Reader, type Row, rowAt, type Table } from "./tables.ts";
import type { Stat } from "./traits.ts";

/** Building an effect from a roll's points. */

/** The parameter tables, and the psion who reads them. */
export interface Scale extends Reader {
  readonly tables: readonly Table[];
}

/** What kind of effect it is. A psion can still change this after the roll. */
export interface Shape {
  readonly result: string;
  readonly stat: Stat;
  readonly reach: Reach;
}

/** A roll that has points to spend, with the aim that was stated before it. */
export interface Casting {
  readonly rolled: Rolled;
  readonly stated: Aim & Shape;
  readonly scale: Scale;
  readonly rulings: Rulings;
}

/** Where the points go. The allocation names every table in use, also those with no points. */
export interface Spending {
  readonly shape: Shape;
  readonly allocation: Allocation;
}

export interface Built extends Build, Spending {
  readonly scale: Scale;
  readonly dots: Allocation;
  /** Before resistance. */
  readonly result: number;
  readonly cost: Cost;
}

export type BuildTerm = "dots" | "result" | "price" | "willpower";
type BuildFigures = Pick<Figures<BuildTerm>, "number">;

export function scaleOf(psi: number, modes: readonly Pick<Mode, "aptitude">[], tables: readonly Table[]): Scale {
  return { psi, tables, teleports: modes.some(({ aptitude }) => aptitude === "teleportation") };
}

export function rowIn(scale: Scale, key: string, dots: number): Row | null {
  const table = scale.tables.find((each) => each.key === key);
  return table ? rowAt(table, dots, scale) : null;
}

/** A table that ends caps a result at its last row. */
export function aimOf(aim: Aim, { tables }: Scale): Aim {
  const end = tables.find(({ key, factor }) => key === aim.result && factor === 1)?.rows.length;
  return { ...aim, cap: end === undefined ? aim.cap : Math.min(end, aim.cap ?? end) };
}

/** What a spending comes to once it is locked. */
export function builtFrom(casting: Casting, spending: Spending, figures: BuildFigures = new Figures()): Built {
  const { rolled, scale } = casting;
  const build = buildFor(casting, spending);
  const allocation = finish(build, spending.allocation);
  const max = 10 * MAX_POINTS;
  const dotsIn = (table: string): number =>
    figures.number("dots", rolled.baseDots + pointsIn(allocation, table), { key: `dots-${table}`, max });
  const dots = Object.fromEntries(tablesOf(build.aim).map((table) => [table, dotsIn(table)]));
  const result = figures.number("result", resultAt(build, pointsIn(dots, build.aim.result)), { max });
  const cost = priceOf(casting, spent(allocation), figures);
  return { ...build, shape: spending.shape, scale, allocation, dots, result, cost };
}

export function priceOf({ rolled, rulings }: Casting, points: number, figures: BuildFigures): Cost {
  const { psi, willpower } = costOf(rolled, points, rulings);
  return { psi: figures.number("price", psi), willpower: figures.number("willpower", willpower) };
}

/** The points as the stated aim would have them, with `tables` in use beside its own. */
export function suggested(casting: Casting, given: Shape = casting.stated, tables: readonly string[] = []): Spending {
  const shape = { result: given.result, stat: given.stat, reach: given.reach };
  const build = buildFor(casting, { shape, allocation: Object.fromEntries(tables.map((table) => [table, 0])) });
  const allocation = solve(build);
  return { shape, allocation: Object.fromEntries(tablesOf(build.aim).map((key) => [key, pointsIn(allocation, key)])) };
}

export function withPoints(casting: Casting, spending: Spending, table: string, points: number): Spending {
  return { ...spending, allocation: place(buildFor(casting, spending), spending.allocation, table, points) };
}

export function withTable(spending: Spending, table: string): Spending {
  return { ...spending, allocation: { ...spending.allocation, [table]: pointsIn(spending.allocation, table) } };
}

/** Another result spends the points afresh. */
export function withShape(casting: Casting, spending: Spending, change: Partial<Shape>): Spending {
  const shape = { ...spending.shape, ...change };
  if (shape.result === spending.shape.result) return { ...spending, shape };
  const kept = Object.keys(spending.allocation).filter((table) => table !== spending.shape.result);
  return suggested(casting, { ...shape, reach: suitedReach(shape.result, shape.reach) }, kept);
}

/** The stated aim, with the tables and the result that have been chosen since the roll. */
function buildFor({ rolled, stated, scale, rulings }: Casting, { shape, allocation }: Spending): Build {
  const limits = shape.result === stated.result ? {} : NO_LIMITS;
  const needs = [...stated.needs, ...Object.keys(allocation).map((table) => ({ table, dots: 0 }))];
  return { rolled, rulings, aim: aimOf({ ...stated, ...shape, ...limits, needs }, scale) };
}
