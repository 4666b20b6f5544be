import { type Clock, type Moment, remaining, type Span } from "./clock.ts";
import { EVERYONE, type Secrecy } from "./secrets.ts";

export const CONDITIONS = ["stunned", "unconscious", "dead"] as const;
export type Condition = (typeof CONDITIONS)[number];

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
export interface Effect extends Secrecy {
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
  /** An effect replaces an earlier one of the same subject on its actor. Those with none add up. */
  readonly subject: string;
  /** The player's own words for it, such as the order that was given. */
  readonly note: string;
  /** Its bearer does not know who keeps it: the keeper was hidden, or made them forget. */
  readonly anonymous: boolean;
  readonly modifiers: readonly Modifier[];
  readonly conditions: readonly Condition[];
  readonly concentration: boolean;
  /** It lasts only while its keeper has an effect of the same card. */
  readonly tethered: boolean;
  readonly start: Moment;
  readonly lasts: Span;
  readonly upkeep: Upkeep | null;
}

export type EffectDraft = Pick<Effect, "kind" | "keeper" | "start" | "lasts"> & Partial<Effect>;

/** It gets its id and its card from the step that carries it, and a name and an image where it has none. */
export function effectFrom(draft: EffectDraft): Effect {
  const blank = { id: "", card: "", name: "", img: "", subject: "", note: "", anonymous: false, tethered: false };
  return {
    ...blank,
    ...EVERYONE,
    targets: [],
    modifiers: [],
    conditions: [],
    concentration: false,
    upkeep: null,
    ...draft,
  };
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

/** Effects of data format 1 have no subject, and are known by their keeper and their name. */
export function replaces(effect: Effect, earlier: Effect): boolean {
  if (!effect.subject || effect.id === earlier.id) return false;
  if (earlier.subject) return plain(effect.subject) === plain(earlier.subject);
  return effect.kind === earlier.kind && effect.keeper === earlier.keeper && effect.name === earlier.name;
}

/** A subject can end in a player's words, and "let us through!" is the same order as "Let us through". */
function plain(subject: string): string {
  return subject.toLowerCase().replace(/[\s,.!]/g, "");
}
