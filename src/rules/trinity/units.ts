import { DAY, HOUR, MINUTE } from "../clock.ts";
import type { Measure } from "./tables.ts";
import { TURN_SECONDS } from "./traits.ts";

/** Largest first. Those that are not `shown` are only read. */
export const UNITS = [
  { unit: "km", measure: "distance", size: 1000, shown: true },
  { unit: "m", measure: "distance", size: 1, shown: true },
  { unit: "mile", measure: "distance", size: 1609.344, shown: false },
  { unit: "foot", measure: "distance", size: 0.3048, shown: false },
  { unit: "tonne", measure: "mass", size: 1000, shown: true },
  { unit: "kg", measure: "mass", size: 1, shown: true },
  { unit: "kmh", measure: "speed", size: 1, shown: true },
  { unit: "year", measure: "time", size: 365 * DAY, shown: true },
  { unit: "week", measure: "time", size: 7 * DAY, shown: true },
  { unit: "day", measure: "time", size: DAY, shown: true },
  { unit: "hour", measure: "time", size: HOUR, shown: true },
  { unit: "minute", measure: "time", size: MINUTE, shown: true },
  { unit: "turn", measure: "time", size: TURN_SECONDS, shown: false },
  { unit: "second", measure: "time", size: 1, shown: true },
  { unit: "head", measure: "count", size: 1, shown: false },
] as const;

export type Unit = (typeof UNITS)[number];

/** The largest unit that says an amount exactly, so that reading it gives the amount back. A count has none. */
export function unitFor(measure: Measure, amount: number): Unit | undefined {
  const units = UNITS.filter((unit) => unit.measure === measure && unit.shown);
  return units.find(({ size }) => amount >= size && (amount * 10) % size === 0) ?? units.at(-1);
}
