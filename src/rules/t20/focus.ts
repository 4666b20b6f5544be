import { HOUR } from "../clock.ts";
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
