export interface Pair {
  readonly dc: number;
  readonly cost: number;
}

export const RANGES = [
  "touch",
  "sight",
  "continental",
  "planetary",
  "interplanetary",
  "subsector",
  "sector",
  "galactic",
] as const;
export type Range = (typeof RANGES)[number];

export const SENSES = ["sight", "hearing", "smell", "touch", "taste"] as const;
export type Sense = (typeof SENSES)[number];

const RANGE_COST = {
  touch: 0,
  sight: 0,
  continental: 1,
  planetary: 2,
  interplanetary: 4,
  subsector: 6,
  sector: 8,
  galactic: 10,
};

export function rangeRow(range: Range): Pair {
  return { dc: 5 * (RANGES.indexOf(range) - 1), cost: RANGE_COST[range] };
}

/** A sense reaches one step past its own range for nothing, and each further step is 2/1. */
export function farsenseRow(sense: Sense, range: Range): Pair {
  const free = sense === "touch" || sense === "taste" ? "sight" : "continental";
  const steps = Math.max(RANGES.indexOf(range) - RANGES.indexOf(free), 0);
  return { dc: 2 * steps, cost: steps };
}

/** The next square, whether that is 1.5 m or 5 ft. */
const TOUCH_METRES = 1.55;

/** The nearest range that covers a distance on a map. No map reaches past a continent. */
export function rangeAt(metres: number): Range {
  if (metres <= TOUCH_METRES) return "touch";
  return metres <= 100 ? "sight" : "continental";
}

export interface Table extends Pair {
  /** The quantity of the first row, whose price is this table's own `dc` and `cost`. */
  readonly first: number;
  readonly costStep: number;
}

export const MASS: Table = { first: 5, dc: 5, cost: 1, costStep: 2 };
export const FORCE: Table = { first: 1, dc: 5, cost: 1, costStep: 2 };
export const TIME: Table = { first: 1, dc: 10, cost: 10, costStep: 1 };

export interface Row extends Pair {
  readonly index: number;
  /** The most that the row covers. */
  readonly upTo: number;
}

/** Parsed and not multiplied, so that a row's edge is the very number that a person would type. */
export function rowEdge({ first }: Table, index: number): number {
  return Number(`${first}e${index}`);
}

export function rowFor(table: Table, quantity: number): Row {
  let index = 0;
  while (quantity > rowEdge(table, index)) index++;
  return { index, upTo: rowEdge(table, index), dc: table.dc + 5 * index, cost: table.cost + table.costStep * index };
}

/** A collision slower than this does no harm. */
export const SLAM_METRES_A_ROUND = 12;

export function metresPerRound(psi: number, { speed = 1 }: { readonly speed?: number }): number {
  return psi * speed;
}

export function forceDamage(kg: number): string {
  const { index } = rowFor(FORCE, kg);
  return ["1d3", "1d6", "2d6", "2d8"][index] ?? `${2 * (index - 3)}d10`;
}
