export type { Declaration, ModeUse } from "./declaration.ts";
export type { Outcome } from "./dice.ts";
export { type Attempt, type Odds, odds } from "./odds.ts";
export { type Allocation, type Casting, type Cost, type Resolution, resolve } from "./resolve.ts";
export type { ResultTable } from "./kinds.ts";
export { type Reading, result } from "./results.ts";
export type { Rulings } from "./rulings.ts";
