import { oneOf, whole } from "../input.ts";
import { object, psiRating } from "./input.ts";
import { readRulings, type Rulings } from "./rulings.ts";

export const DAMAGE_TYPES = ["bashing", "lethal"] as const;
export type DamageType = (typeof DAMAGE_TYPES)[number];

export const RESULT_TABLES = [...DAMAGE_TYPES, "modifier", "control"] as const;
export type ResultTable = (typeof RESULT_TABLES)[number];

export const CONTROL_LEVELS = ["none", "minor", "moderate", "major", "huge", "epic"] as const;

export interface Reading {
  readonly table: ResultTable;
  readonly dots: number;
  readonly resistance?: number;
  readonly psi: number;
  readonly extraSuccesses?: number;
  readonly extraPsi?: number;
}

/** What the damage tables read from a casting. */
export type Power = Required<Pick<Reading, "psi" | "extraSuccesses" | "extraPsi">>;

/** The fixed rows from 0 dots on. Two rows of Psi follow, then Psi + X, and `bonusFrom` dots add the bonus. */
const DAMAGE = {
  bashing: { fixed: [0, 2, 3, 4, 5], bonusFrom: 9 },
  lethal: { fixed: [0, 0, 0, 1, 2, 3, 4], bonusFrom: 10 },
} as const;

/** The levels of damage, the modifier or the level of Control that some dots give, after resistance. */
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

/** Resistance never raises a result, though at low Psi a lower row can do more. A parameter table gives its dots. */
export function resisted(table: string, dots: number, resistance: number, power: Power, rulings: Rulings): number {
  const full = read(table, dots, power, rulings);
  if (table === "control" && rulings.controlResistance === "level") return Math.max(0, full - resistance);
  return Math.min(full, read(table, Math.max(0, dots - resistance), power, rulings));
}

export function isDamage(table: string): table is DamageType {
  return DAMAGE_TYPES.some((type) => type === table);
}

export function isResultTable(table: string): table is ResultTable {
  return RESULT_TABLES.some((name) => name === table);
}

function read(table: string, dots: number, power: Power, rulings: Rulings): number {
  if (isDamage(table)) return damage(table, dots, power, rulings);
  // Modifier and Control climb alike: one a dot up to 5, then one for every two.
  return isResultTable(table) && dots > 5 ? 5 + half(dots - 5) : dots;
}

function damage(type: DamageType, dots: number, power: Power, { damageBonus }: Rulings): number {
  const { fixed, bonusFrom } = DAMAGE[type];
  if (dots < fixed.length + 2) return fixed[dots] ?? power.psi;
  const bonus = damageBonus === "dots" ? half(dots - bonusFrom + 1) : half(power.extraPsi);
  return power.psi + power.extraSuccesses + (dots >= bonusFrom ? bonus : 0);
}

function half(number: number): number {
  return Math.floor(number / 2);
}
