import type { CardRecord, Outcome } from "./cards/record.ts";
import { type Changes, combine, gain } from "./changes.ts";
import { DAY, HOUR } from "./clock.ts";
import type { Meter } from "./ledger/state.ts";
import { LIMITS } from "./limits.ts";
import { ownersOf, type Secret, secret } from "./secrets.ts";

/** The name of the step by which an actor rests. */
export const REST_STEP = "rest";

const NIGHT = 8 * HOUR;
export const MAX_REST_DAYS = 3650;

/** The meter that adds up days of rest, so that three days and then four heal as a week does. */
export const DAYS_RESTED = "daysRested";

/** The days count toward the wounds that there are. Once those are healed in any way, none is left for the next. */
export function daysRestedBounds(wounds: number): Meter {
  return { min: 0, max: wounds > 0 ? LIMITS.magnitude : 0 };
}

export interface Rest {
  /** 0 is a night's sleep. */
  readonly days: number;
  readonly inHospital: boolean;
}

export function secondsOf({ days }: Rest): number {
  return days === 0 ? NIGHT : days * DAY;
}

/**
 * Asks for a rest, and not for what it heals, which is worked out as the step is taken. So a rest on top of a rest
 * finds nothing left to do. No actor has these three meters.
 */
export function resting({ days, inHospital }: Rest): Changes {
  return combine(gain("rest", 1), gain("rest.days", days), gain("rest.hospital", Number(inHospital)));
}

export function restIn({ deltas }: Changes): Rest | null {
  const amount = (name: string): number => deltas.find(({ meter }) => meter === name)?.amount ?? 0;
  return amount("rest") > 0
    ? { days: Math.max(amount("rest.days"), 0), inHospital: amount("rest.hospital") > 0 }
    : null;
}

/** A rest's card. What has changed for a character is for those who know their numbers. */
export function resolveRest<Rested extends { readonly actor: string }>({
  data,
}: Pick<CardRecord<Rest & { readonly rested: readonly Rested[] }>, "data">): Outcome<Secret<Rested>[]> {
  const steps = data.rested.map(({ actor }) => ({ name: REST_STEP, actor, changes: resting(data) }));
  return { figures: [], steps, awaits: [], result: data.rested.map((each) => secret(each, ownersOf(each.actor))) };
}

interface Mending {
  readonly wounds: number;
  /** Days of rest so far that have not yet healed anything. */
  readonly daysRested: number;
  /** The days of rest that heal one wound. With 0, rest heals none. */
  readonly daysForEach: number;
}

/** What slow healing mends, and the change to the days that are carried over to the next rest. */
export function mend({ wounds, daysRested, daysForEach }: Mending, days: number): { healed: number; carried: Changes } {
  const total = daysForEach > 0 ? daysRested + days : 0;
  const healed = Math.min(Math.max(wounds, 0), Math.floor(total / Math.max(daysForEach, 1)));
  const left = healed < wounds ? total - healed * daysForEach : 0;
  return { healed, carried: combine(gain(DAYS_RESTED, left - daysRested)) };
}
