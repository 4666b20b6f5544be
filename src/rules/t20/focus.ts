import { type Clock, HOUR } from "../clock.ts";
import { type Effect, hasExpired, periodsOwed } from "../effects.ts";
import { chanceToMeet } from "./checks.ts";
import type { Focus } from "./usage.ts";

/** The rest that a failed hour calls for before long focus can be tried again. */
export const FOCUS_REST = 8 * HOUR;

/** The most hours that the dialog takes for the DC, and for the cost. The 24th needs Concentration at DC 61. */
export const MOST_HOURS = 24;

export function focusHours({ dc = 0, cost = 0 }: Focus = {}): number {
  return dc + cost;
}

/** The Concentration DC of each hour. */
export function focusDcs(hours: number, goodSurroundings: boolean): number[] {
  return Array.from({ length: hours }, (_, earlier) => (goodSurroundings ? 10 : 15) + 2 * earlier);
}

export function chanceToFocus(concentration: number, dcs: readonly number[]): number {
  return dcs.reduce((chance, dc) => chance * chanceToMeet(concentration, dc), 1);
}

/** Whether an effect is over by the time that the focus is: it runs out, or its upkeep is more than the pool holds. */
export function endsDuringFocus(effect: Effect, hours: number, clock: Clock, pool: number): boolean {
  if (hours === 0) return false;
  const isByRounds = effect.lasts.unit === "rounds" || effect.upkeep?.every.unit === "rounds";
  return isByRounds || hasExpired(effect, after(hours, clock)) || upkeepDuringFocus(effect, hours, clock) > pool;
}

export function upkeepDuringFocus(effect: Effect, hours: number, clock: Clock): number {
  return periodsOwed(effect, after(hours, clock)) * (effect.upkeep?.cost ?? 0);
}

function after(hours: number, clock: Clock): Clock {
  return { ...clock, time: clock.time + hours * HOUR };
}
