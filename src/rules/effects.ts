import { type Clock, type Moment, remaining, type Span } from "./clock.ts";

export const CONDITIONS = ["stunned", "unconscious", "dead"] as const;
export type Condition = (typeof CONDITIONS)[number];

/** Who may know of something, from the widest audience to the narrowest. */
export const AUDIENCES = ["all", "owners", "gm"] as const;
export type Audience = (typeof AUDIENCES)[number];

/** Each game names its own stats, such as "soak" or "abilities.str". */
export interface Modifier {
  readonly stat: string;
  readonly amount: number;
}

export interface Upkeep {
  /** Psi for each period. It may be 0, where the keeper only has to say that they carry on. */
  readonly cost: number;
  readonly every: Span;
  /** Periods paid for, the first of them by the casting. */
  readonly paid: number;
}

/** A running effect: a record on the actor that outlives the card it came from. */
export interface Effect {
  /** Unique on its actor. */
  readonly id: string;
  /** The id of the card that started it. */
  readonly card: string;
  /** The game's own word for it, such as "personalShield", by which the game finds it again. */
  readonly kind: string;
  readonly name: string;
  readonly img: string;
  /** The UUID of the actor who keeps it up. */
  readonly keeper: string;
  /** The UUIDs of others whom it covers or holds. */
  readonly targets: readonly string[];
  readonly audience: Audience;
  readonly modifiers: readonly Modifier[];
  readonly conditions: readonly Condition[];
  readonly concentration: boolean;
  readonly start: Moment;
  readonly lasts: Span;
  readonly upkeep: Upkeep | null;
}

export function modifierTo(stat: string, effects: readonly Effect[]): number {
  return effects
    .flatMap(({ modifiers }) => modifiers)
    .reduce((sum, modifier) => (modifier.stat === stat ? sum + modifier.amount : sum), 0);
}

export function hasExpired({ start, lasts }: Effect, clock: Clock): boolean {
  return remaining(start, lasts, clock) <= 0;
}

/** What has been paid for, as one span from the effect's start. */
function paidSpan({ every, paid }: Upkeep): Span {
  return { unit: every.unit, count: every.count * paid };
}

/** Periods that have begun and are unpaid. More than 1 only after time has jumped. */
export function periodsOwed({ start, upkeep }: Effect, clock: Clock): number {
  if (!upkeep) return 0;
  const left = remaining(start, paidSpan(upkeep), clock);
  return left > 0 ? 0 : 1 + Math.floor(-left / Math.max(upkeep.every.count, 1));
}

export function narrowest(one: Audience, other: Audience): Audience {
  return AUDIENCES.indexOf(one) > AUDIENCES.indexOf(other) ? one : other;
}
