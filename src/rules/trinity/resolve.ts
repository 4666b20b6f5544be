import { RulesError } from "../errors.ts";
import { faces, whole } from "../input.ts";
import { sum } from "../sum.ts";
import { type Declaration, declare, type Declared } from "./declaration.ts";
import { judgePsi, type Outcome, SIDES, tally, type Tally, type Verdict } from "./dice.ts";
import { object } from "./input.ts";
import { readRulings, type Rulings } from "./rulings.ts";

export const MASTERY_POINTS = 2;

/** Points, or dots, by the name of a table. */
export type Allocation = Readonly<Record<string, number>>;

export interface Casting extends Declaration {
  /** One face for each dot of Psi. */
  readonly dice: readonly number[];
  readonly allocation?: Allocation;
}

export interface Cost {
  readonly psi: number;
  readonly willpower: number;
}

export interface Resolution {
  readonly outcome: Outcome;
  readonly level: number;
  readonly difficulty: number;
  readonly extraSuccesses: number;
  readonly baseDots: number;
  readonly points: number;
  readonly dots: Allocation;
  readonly cost: Cost;
}

/** A casting once the dice have fallen, and before its points are spent. */
export interface Rolled extends Declared, Verdict {
  readonly points: number;
}

/** A whole casting, from the declaration to the price. It leaves unspent points unspent. */
export function resolve(casting: Casting, given?: Partial<Rulings>): Resolution {
  const { dice, allocation = {} } = object("casting", casting);
  const rulings = readRulings(given);
  const declared = declare(casting, rulings);
  const rolled = roll(declared, tally(faces("dice", dice, SIDES, declared.psi), rulings));
  const { outcome, level, difficulty, extraSuccesses, baseDots, points } = rolled;

  const spending = outcome === "success" ? Object.entries(object("allocation", allocation)) : [];
  const spent = sum(spending.map(([, put]) => whole("allocation", put)));
  if (spent > points) throw new RulesError("allocation", "overspent", { spent, points });

  const dots = Object.fromEntries(spending.map(([table, put]) => [table, baseDots + put]));
  return { outcome, level, difficulty, extraSuccesses, baseDots, points, dots, cost: costOf(rolled, spent, rulings) };
}

export function roll(declared: Declared, dice: Tally): Rolled {
  const { difficulty, mastered, enhancer } = declared;
  const verdict = judgePsi(dice, difficulty, mastered);
  const points = verdict.extraSuccesses + invested(declared) + (mastered ? MASTERY_POINTS : 0) + enhancer;
  return { ...declared, ...verdict, points: verdict.outcome === "success" ? points : 0 };
}

/** The points bought with extra psi and Willpower. Any at all mean that every point has to be spent. */
export function invested({ extraPsi, willpower }: Declared): number {
  return extraPsi + Number(willpower);
}

export function costOf(rolled: Rolled, spent: number, rulings: Rulings): Cost {
  const { outcome, extraPsi } = rolled;
  const psi = outcome === "success" ? fullPrice(rolled, rulings) - discount(rolled, spent) : failurePrice(extraPsi);
  return { psi, willpower: willpowerCost(rolled) };
}

export function willpowerCost({ willpower, impressive }: Declared): number {
  return Number(willpower) + Number(impressive);
}

type Priced = Pick<Declared, "level" | "extraPsi" | "willpower">;

export function fullPrice({ level, extraPsi, willpower }: Priced, { willpowerBilled }: Rulings): number {
  return level - 1 + extraPsi + Number(willpower && willpowerBilled);
}

/** The most that a casting can cost: at level 1, failing is dearer than succeeding. */
export function worstPrice(declared: Priced, rulings: Rulings): number {
  return Math.max(fullPrice(declared, rulings), failurePrice(declared.extraPsi));
}

function failurePrice(extraPsi: number): number {
  return Math.max(1, extraPsi);
}

/** Unspent rolled successes lower the price, but only when nothing extra was invested. Other points are spent first. */
export function discount(rolled: Rolled, spent: number): number {
  if (invested(rolled) > 0) return 0;
  return Math.max(0, Math.min(rolled.extraSuccesses, rolled.points - spent, rolled.level - 1));
}
