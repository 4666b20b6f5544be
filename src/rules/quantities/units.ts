import { DAY, HOUR, MINUTE } from "../clock.ts";

/** Amounts are in metres, kilograms, km/h, seconds and heads. */
export type Measure = "distance" | "mass" | "speed" | "time" | "count";

const YEAR = 365 * DAY;
const POUND = 0.45359237;
const MILE = 1609.344;

const SIZES = {
  distance: {
    km: 1000,
    m: 1,
    cm: 0.01,
    mile: MILE,
    yard: 0.9144,
    foot: 0.3048,
    inch: 0.0254,
    au: 149_597_870_700,
    lightYear: 9.4607e15,
    parsec: 3.0857e16,
  },
  // What the T20 tables call an MTonne is their next step after hundreds of tonnes.
  mass: {
    megatonne: 1e9,
    kilotonne: 1e6,
    tonne: 1000,
    kg: 1,
    gram: 0.001,
    shortTon: 2000 * POUND,
    longTon: 2240 * POUND,
    stone: 14 * POUND,
    pound: POUND,
    ounce: POUND / 16,
  },
  speed: { kmh: 1, mph: MILE / 1000, knot: 1.852 },
  time: {
    millennium: 1000 * YEAR,
    century: 100 * YEAR,
    decade: 10 * YEAR,
    year: YEAR,
    month: 30 * DAY,
    fortnight: 14 * DAY,
    week: 7 * DAY,
    day: DAY,
    hour: HOUR,
    minute: MINUTE,
    second: 1,
  },
  count: { head: 1 },
} as const satisfies Record<Measure, Record<string, number>>;

export type UnitName = { [Each in Measure]: keyof (typeof SIZES)[Each] }[Measure];

export interface Unit<Name extends string = string> {
  readonly name: Name;
  readonly measure: Measure;
  readonly size: number;
}

// Object.entries forgets the types of the keys.
export const UNITS = Object.entries(SIZES).flatMap(([measure, sizes]) =>
  Object.entries(sizes).map(([name, size]) => ({ name, measure, size })),
) as readonly Unit<UnitName>[];

const EVERYDAY = unitsNamed("km", "m", "tonne", "kg", "kmh", "year", "week", "day", "hour", "minute", "second");
/** An amount that is a whole number of these, and no round one of an everyday unit, was typed in them. */
const CONVERTED = unitsNamed("au", "mile", "foot", "inch", "pound", "ounce", "mph", "knot");
const SHOWN_DIGITS = 3;

/** An amount as it is written. A count of heads has no unit. */
export interface Written {
  readonly count: number;
  readonly unit: Unit<UnitName> | undefined;
}

/** In a unit that says the amount exactly, so that reading it gives the amount back. */
export function exactly(measure: string, amount: number): Written {
  const units = EVERYDAY.filter((unit) => unit.measure === measure);
  const everyday = units.find(({ size }) => amount >= size && (amount * 10) % size === 0) ?? units.at(-1);
  const plain = { count: amount / (everyday?.size ?? 1), unit: everyday };
  if (isShort(plain.count)) return plain;
  const unit = CONVERTED.find((each) => each.measure === measure && isWhole(amount / each.size));
  return unit ? { count: Math.round(amount / unit.size), unit } : plain;
}

/** As a person would write it: exact where that takes few digits, and otherwise rounded, in the largest unit that fits. */
export function roughly(measure: string, amount: number): Written {
  const exact = exactly(measure, amount);
  if (isShort(exact.count) || (!exact.unit && isWhole(amount))) return exact;
  const units = EVERYDAY.filter((unit) => unit.measure === measure);
  const unit = units.find(({ size }) => amount >= size) ?? units.at(-1);
  return { count: shortened(amount / (unit?.size ?? 1)), unit };
}

/** Whether an amount is what another is shown as. */
export function isShownAs(measure: string, amount: number, shown: number): boolean {
  const { count, unit } = roughly(measure, amount);
  return isClose(count * (unit?.size ?? 1), shown);
}

export function unitNamed(name: UnitName): Unit<UnitName> {
  const unit = UNITS.find((each) => each.name === name);
  if (!unit) throw new Error(`${name} is no unit`);
  return unit;
}

function unitsNamed(...names: UnitName[]): Unit<UnitName>[] {
  return names.map(unitNamed);
}

function shortened(number: number): number {
  return Number(number.toPrecision(SHOWN_DIGITS));
}

function isShort(number: number): boolean {
  return isClose(number, shortened(number));
}

function isWhole(number: number): boolean {
  return isClose(number, Math.round(number));
}

/** Equal, but for the error of floating-point arithmetic. */
function isClose(one: number, other: number): boolean {
  return Math.abs(one - other) <= Math.abs(one) * 1e-14;
}
