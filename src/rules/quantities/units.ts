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

const SHOWN = new Set<UnitName>(["km", "m", "tonne", "kg", "kmh", "year", "week", "day", "hour", "minute", "second"]);

/** The largest everyday unit that says an amount exactly, so that reading it gives the amount back. A count has none. */
export function unitFor(measure: string, amount: number): Unit<UnitName> | undefined {
  const units = UNITS.filter((unit) => unit.measure === measure && SHOWN.has(unit.name));
  return units.find(({ size }) => amount >= size && (amount * 10) % size === 0) ?? units.at(-1);
}
