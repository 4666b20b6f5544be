import { DAY, HOUR, MINUTE, rounds, seconds, type Span, UNTIL_ENDED } from "../clock.ts";
import { RulesError } from "../errors.ts";
import { oneOf, whole } from "../input.ts";
import type { EffectKind } from "./kinds.ts";
import type { Pair, Range, Sense } from "./tables.ts";
import type { Discipline } from "./talents.ts";

export const PRICE_KINDS = [
  "base",
  "range",
  "senses",
  "mass",
  "force",
  "load",
  "time",
  "extraTime",
  "senseTime",
  "targets",
  "amount",
  "bypass",
  "targetWill",
  "targetWis",
] as const;
export type PriceKind = (typeof PRICE_KINDS)[number];

/** One term of a price. The kinds that read a table or the target ignore `dc` and `cost`. */
export interface PricePart extends Pair {
  readonly kind: PriceKind;
}

export const DURATION_UNITS = ["instant", "rounds", "minutes", "hours", "days", "bought", "untilEnded"] as const;

export interface Duration {
  readonly unit: (typeof DURATION_UNITS)[number];
  readonly count: number;
  /** Whether paying again buys another `count` units. */
  readonly upkeep: boolean;
  readonly concentration: boolean;
}

/** The choice that picks a variant: `tier` by its place from 1, the others by key. Only `variant` may be left out. */
export const VARIANT_CHOICES = ["variant", "tier", "shift"] as const;

/** One way to use a usage, which adds to its price and replaces its duration. */
export interface Variant extends Pair {
  readonly key: string;
  readonly duration: Duration;
}

/** What a usage touches, which decides what a shield does about it. */
export const CONTACTS = ["none", "body", "blow", "feeling", "mind", "assault"] as const;
export type Contact = (typeof CONTACTS)[number];

/** What a row of effects can hold. Its kind says which of these it reads, and what they mean. */
export interface Parameters {
  readonly dice: string;
  readonly amount: number;
  readonly other: number;
  /** An ability's key. */
  readonly stat: string;
}

/** One thing that a success does. */
export interface EffectPart extends Parameters {
  readonly kind: EffectKind;
}

/** Everything that the rules know of a usage. A usage Item's `system` is one. */
export interface Usage {
  readonly discipline: Discipline;
  readonly price: readonly PricePart[];
  readonly nearest: Range;
  readonly farthest: Range;
  readonly variantChoice: (typeof VARIANT_CHOICES)[number];
  readonly variants: readonly Variant[];
  readonly duration: Duration;
  readonly contact: Contact;
  readonly effects: readonly EffectPart[];
  /** Rolled blind unless the player says otherwise. */
  readonly blind: boolean;
}

export interface Focus {
  /** Hours spent on lowering the DC. */
  readonly dc?: number;
  /** Hours spent on lowering the cost. */
  readonly cost?: number;
}

export interface Choices {
  readonly range?: Range;
  readonly kg?: number;
  readonly days?: number;
  readonly when?: "past" | "future";
  /** The victim of an order is made to forget who gave it. */
  readonly forget?: boolean;
  readonly senses?: readonly Sense[];
  readonly targets?: number;
  readonly speed?: number;
  readonly bypassArmour?: boolean;
  readonly tier?: number;
  readonly shift?: string;
  readonly variant?: string;
  readonly amount?: number;
  readonly targetBonus?: number;
  readonly focus?: Focus;
}

export function does(kind: EffectKind, parameters: Partial<Parameters> = {}): EffectPart {
  return { kind, dice: "", amount: 0, other: 0, stat: "", ...parameters };
}

export function lasts(unit: Duration["unit"], count = 0, keeping: Partial<Duration> = {}): Duration {
  return { unit, count, upkeep: false, concentration: false, ...keeping };
}

/** Whether a duration in this unit reads its `count`. */
export function isCounted(unit: Duration["unit"]): boolean {
  return unit !== "instant" && unit !== "bought" && unit !== "untilEnded";
}

export function variantOf({ variantChoice, variants }: Usage, choices: Choices): Variant | undefined {
  const [first] = variants;
  if (!first) return undefined;
  if (variantChoice === "tier") return variants[whole("tier", choices.tier, { min: 1, max: variants.length }) - 1];
  const { shift, variant = first.key } = choices;
  const keys = variants.map(({ key }) => key);
  if (keys.includes("")) throw new RulesError("variants", "blank");
  return variants[keys.indexOf(oneOf(variantChoice, variantChoice === "shift" ? shift : variant, keys))];
}

export function durationOf(usage: Usage, choices: Choices): Duration {
  return variantOf(usage, choices)?.duration ?? usage.duration;
}

/** How long one payment lasts, or null for an instant. */
export function spanOf({ unit, count }: Duration, { days = 1 }: Choices): Span | null {
  return {
    instant: null,
    rounds: rounds(count),
    minutes: seconds(count * MINUTE),
    hours: seconds(count * HOUR),
    days: seconds(count * DAY),
    bought: seconds(Math.ceil(days * DAY)),
    untilEnded: UNTIL_ENDED,
  }[unit];
}
