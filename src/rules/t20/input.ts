import { RulesError } from "../errors.ts";
import { quantity, whole } from "../input.ts";
import { LIMITS } from "../limits.ts";

/** Macros are untyped, so what the signature calls an object may not be one. */
export function record<T extends object>(field: string, value: T): T {
  const given: unknown = value;
  if (typeof given !== "object" || given === null || Array.isArray(given)) throw new RulesError(field, "notARecord");
  return value;
}

export function signed(field: string, value: unknown): number {
  return whole(field, value, { min: -LIMITS.magnitude });
}

/** Kilograms or days. The tables that they are looked up in have no last row. */
export function measure(field: string, value: unknown): number {
  const amount = quantity(field, value, { min: -Infinity, max: Infinity });
  if (amount <= 0) throw new RulesError(field, "notAboveZero", { value: amount });
  return amount;
}

export interface Dice {
  readonly count: number;
  readonly sides: number;
}

/** Damage dice as people type them: "2d8", "d6", " 3 D 10 ". */
export function readDice(field: string, formula: string): Dice {
  const match = /^(\d*)d(\d+)$/.exec(formula.replace(/\s/g, "").toLowerCase());
  if (!match) throw new RulesError(field, "notADiceFormula", { value: formula.slice(0, 40) });
  return {
    count: whole(field, Number(match[1] || 1), { min: 1, max: LIMITS.dice }),
    sides: whole(field, Number(match[2]), { min: 2, max: 100 }),
  };
}

export function sum(numbers: readonly number[]): number {
  return numbers.reduce((total, number) => total + number, 0);
}
