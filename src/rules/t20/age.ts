import { DAY } from "../clock.ts";

export const YEAR = 365 * DAY;

/** A stretch of world time in which a character does not age. */
export interface Pause {
  readonly from: number;
  readonly to: number;
}

/** The age at `now` of somebody who was `years` old at `since`. Pauses that overlap count once. */
export function ageAt(now: number, years: number, since: number, pauses: readonly Pause[]): number {
  let [lived, counted] = [now - since, since];
  for (const { from, to } of pauses.toSorted((one, other) => one.from - other.from)) {
    const [start, end] = [Math.max(from, counted), Math.min(to, now)];
    if (end <= start) continue;
    lived -= end - start;
    counted = end;
  }
  // A calendar that is turned back makes nobody younger than was typed in.
  return years + Math.floor(Math.max(lived, 0) / YEAR);
}

/** The seconds for which ageing is still halted. */
export function pausedFor(now: number, pauses: readonly Pause[]): number {
  return Math.max(0, ...pauses.map(({ from, to }) => (from <= now ? to - now : 0)));
}
