import type { Effect } from "./effects.ts";

/** The meter that holds every actor's psi. A meter is a stored number, named by its path under `system`. */
export const POOL = "pool.value";

export interface Delta {
  readonly meter: string;
  readonly amount: number;
}

/** Upkeep for `periods` more, which holds only while exactly `from` periods have been paid. */
export interface Renewal {
  readonly effect: string;
  readonly from: number;
  readonly periods: number;
}

/** What one step does to one actor. */
export interface Changes {
  readonly deltas: readonly Delta[];
  readonly start: readonly Effect[];
  /** The ids of effects to end. */
  readonly end: readonly string[];
  readonly renew: readonly Renewal[];
}

export const NO_CHANGES: Changes = { deltas: [], start: [], end: [], renew: [] };

export function combine(...parts: readonly Partial<Changes>[]): Changes {
  return {
    deltas: parts.flatMap(({ deltas = [] }) => deltas).filter(({ amount }) => amount !== 0),
    start: parts.flatMap(({ start = [] }) => start),
    end: parts.flatMap(({ end = [] }) => end),
    renew: parts.flatMap(({ renew = [] }) => renew),
  };
}

export function gain(meter: string, amount: number): Partial<Changes> {
  return { deltas: [{ meter, amount }] };
}

export function lose(meter: string, amount: number): Partial<Changes> {
  return gain(meter, -amount);
}

export function changesNothing({ deltas, start, end, renew }: Changes): boolean {
  return deltas.length + start.length + end.length + renew.length === 0;
}

/** One delta for each meter that has moved. */
export function summed(deltas: readonly Delta[]): Delta[] {
  const sums = new Map<string, number>();
  for (const { meter, amount } of deltas) sums.set(meter, (sums.get(meter) ?? 0) + amount);
  return [...sums].flatMap(([meter, amount]) => (amount === 0 ? [] : { meter, amount }));
}
