import type { Changes } from "../changes.ts";
import type { Span } from "../clock.ts";
import type { Modifier } from "../effects.ts";
import type { MindState } from "../minds.ts";
import type { Scoring } from "./dice.ts";
import type { Wounds } from "./health.ts";
import type { DamageType, Power } from "./result-tables.ts";
import type { DAMAGE_LEFT, Rulings } from "./rulings.ts";

/** One kind of effect. The dialog, the effect's sheet and the card know of kinds only what this says. */
export interface Kind<
  Key extends string = string,
  Result extends string = string,
  Step extends string = never,
  Grade extends string = never,
> {
  /** Its words are under `Trinity.Kind.<key>`. */
  readonly key: Key;
  /** Its place in the dialog's list of results. Kinds that have none come last. */
  readonly order?: number;
  /** The result tables that make an effect of this kind. Their words are under `Trinity.Table` and `Trinity.Result`. */
  readonly results: readonly Result[];
  /** What the psion chooses beside the result. */
  readonly parameters: readonly "stat"[];
  /** How a result is said: "4 lethal", "+3 Soak", by one of its `grades`, or as a row of a parameter table. */
  readonly shownAs: "levels" | "bonus" | "grade" | "row";
  /** The names of its results from 1 up, which a typed aim can use too. Their words are under `Trinity.Grade`. */
  readonly grades?: readonly Grade[];
  /** For a kind that wounds or heals: which health levels a result counts. */
  woundType?(result: string): DamageType;
  read(result: string, dots: number, power: Power, rulings: Rulings): number;
  /** Resistance comes off the dots, unless this says that it comes off the result. */
  resistsByLevel?(rulings: Rulings): boolean;

  /** Nobody means to harm or command themselves, so such a kind is never on the psion by default. */
  readonly isHostile?: boolean;
  /** Its targets are taken to be willing, unless they choose to resist. */
  readonly isWelcome?: boolean;
  /** A target can throw it off for a point of Willpower. */
  readonly canBeDefied?: boolean;
  /** With a Mode that reads minds or senses, it does the reading. */
  readonly perceives?: boolean;
  /** For a kind that changes meters, which takes an answer from the target's owner. */
  readonly taking?: Taking<Step>;
  /** For a kind that can last. */
  readonly lasting?: Lasting;
}

/** An effect as it arrives, after resistance. */
export interface Landing {
  readonly result: string;
  readonly amount: number;
  readonly stat: string;
  /** In metres. */
  readonly range: number;
  readonly rulings: DamageRulings;
}

export interface DamageRulings extends Scoring {
  readonly damageLeft: (typeof DAMAGE_LEFT)[number];
}

/** A target as its owner found it when they answered, so that armour put on later changes nothing. */
export interface Body {
  readonly soak: number;
  /** False where the GM has waived the minimum of one level. */
  readonly minimum: boolean;
  readonly dice: readonly number[];
  readonly wounds: Wounds;
}

/** Passes a number or some dice by the GM, who may have overridden it. */
export interface Overrides {
  figure(key: "soak" | "levels", computed: number): number;
  dice(key: "damage", faces: readonly number[]): readonly number[];
}

export interface Taken {
  /** The health levels lost or regained. */
  readonly levels: number;
  readonly changes: Changes;
  /** Set where soak played a part. */
  readonly soaked?: { readonly soak: number; readonly isMinimum: boolean; readonly dice: readonly number[] };
}

export interface Taking<Step extends string = string> {
  /** The name of the answer and of its step. Its words are under `Trinity.Taking.<step>`. */
  readonly step: Step;
  /** What the owner sends with the answer: the soak that counts, and how many dice to roll. */
  prepare(landing: Landing, soak: Wounds, minimum: boolean): { readonly soak: number; readonly dice: number };
  take(landing: Landing, body: Body, overrides: Overrides): Taken;
}

export interface Lasting {
  /** The running effect's own kind, by which sheets and the GM panel find it. */
  readonly kind: string;
  /** Who carries it: each target that it reached, only the psion who keeps it on them, or the psion as a weapon. */
  readonly bearer: "target" | "caster" | "wielder";
  /** A target bears it only once their owner has said so. */
  readonly needsAccepting?: boolean;
  /** What it is to the mind of its bearer, who knows its words and cannot simply end it. */
  readonly mindState?: MindState;
  /** `offered` is what the Duration dots give. `isAsked` is false where base dots gave them unasked. */
  span(offered: Span | null, isAsked: boolean): Span | null;
  modifiers(landing: Landing): Modifier[];
}
