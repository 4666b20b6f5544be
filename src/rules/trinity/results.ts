import { oneOf, whole } from "../input.ts";
import { object, psiRating } from "./input.ts";
import { kindOf, RESULT_TABLES, type ResultTable } from "./kinds.ts";
import type { Power } from "./result-tables.ts";
import { readRulings, type Rulings } from "./rulings.ts";

export interface Reading {
  readonly table: ResultTable;
  readonly dots: number;
  readonly resistance?: number;
  readonly psi: number;
  readonly extraSuccesses?: number;
  readonly extraPsi?: number;
}

/** The levels of damage or healing, the modifier or the level of Control that some dots give, after resistance. */
export function result(reading: Reading, rulings?: Partial<Rulings>): number {
  const { table, dots, resistance = 0, psi, extraSuccesses = 0, extraPsi = 0 } = object("reading", reading);
  const power = {
    psi: psiRating(psi),
    extraSuccesses: whole("extraSuccesses", extraSuccesses),
    extraPsi: whole("extraPsi", extraPsi),
  };
  oneOf("table", table, RESULT_TABLES);
  return resisted(table, whole("dots", dots), whole("resistance", resistance), power, readRulings(rulings));
}

/** Resistance never raises a result, though at low Psi a lower row can do more. */
export function resisted(table: string, dots: number, resistance: number, power: Power, rulings: Rulings): number {
  const kind = kindOf(table);
  const full = kind.read(table, dots, power, rulings);
  if (kind.resistsByLevel?.(rulings)) return Math.max(0, full - resistance);
  return Math.min(full, kind.read(table, Math.max(0, dots - resistance), power, rulings));
}
