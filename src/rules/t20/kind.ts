import type { Changes } from "../changes.ts";
import type { Span } from "../clock.ts";
import type { Effect } from "../effects.ts";
import type { Contact, MindState } from "../minds.ts";
import type { Secrecy } from "../secrets.ts";
import type { Save } from "./abilities.ts";
import type { Hit } from "./blow.ts";
import type { Facts } from "./facts.ts";
import type { Choices, Parameters } from "./usage.ts";

/**
 * A kind of effect: one thing that a usage, a weapon, a drug or an amplifier can do. Each has a file in `kinds`, and
 * the editor, the dialog and the card are built from it. `Term` names its numbers, as `T20.Term` in the texts does.
 */
export interface Kind<Term extends string = never> {
  /** "target" and "other" allow one. "other" and "others" leave the user out. */
  readonly touches: "user" | "target" | "targets" | "other" | "others";
  /** What an editor asks for. */
  readonly parameters?: { readonly [Name in keyof Parameters]?: Term };
  /** What a new row holds, where 1d6, 1 and 0 would not do. */
  readonly example?: Partial<Parameters>;
  /** Dice that are not typed in. */
  readonly rolls?: { readonly term: Term; formula(this: void, choices: Choices): string };
  /** How many attack rolls it needs against a person. */
  attacks?(this: void, choices: Choices): number;
  /** What a target has to answer before it lands: taking the hit, a Fortitude save too, or dice that a GM sets. */
  readonly asks?: "hit" | "save" | "dice";

  /** What it does at once to whom it touches. */
  changes?(this: void, use: Use<Term>): Partial<Changes>;
  /** What it adds to the one running effect, named after the Item, on whom it touches. */
  adds?(this: void, use: Use<Term>): Partial<Effect>;
  /** A running effect of its own kind, which the user keeps up and which names those whom it touches. */
  keeps?(this: void, use: Use<Term>): Partial<Effect>;
  /** How the running effects that it starts behave, by their kind. */
  readonly running?: Readonly<Record<string, Traits>>;
  /** What passes between the user's mind and that of whom it touches. */
  contacts?(this: void, use: Use<Term>): Omit<Contact, "mind">;
  /** Whether a target knows that their mind is being read, so that their own player may answer. */
  isNoticedBy?(this: void, target: Facts): boolean;
  /** With no target, it reaches whoever is there to hear. */
  readonly broadcasts?: true;
  /** What the card says of it, or null for nothing. The words are `T20.Kind.<kind>.happens`. */
  tells?(this: void, use: Use<Term>): Telling | null;

  /** It happens when the check fails, too. */
  readonly evenOnFailure?: true;
  /** Its running effects add up, where others renew. */
  readonly stacks?: true;
  /** It works on a mind, so a shield ought to have a say. */
  readonly isMental?: true;
  /** It lets a GM end the simple Veils that are on a target. */
  readonly liftsVeils?: true;
  readonly boostsPsi?: true;
  /** Gear can have it as well as usages. "only" keeps it out of usages. */
  readonly inGear?: true | "only";
  /** It counts the time that the Item runs for, so rounds and "until ended" give it nothing to count. */
  readonly needsClock?: true;
  /** An opponent's roll for it starts as private. */
  readonly startsSecret?: true;
  /** What the dialog calls the player's own words. */
  readonly intent?: "order" | "illusion" | "message" | "feeling" | "question";
  /** What the dialog offers as its subject. */
  readonly raises?: "abilities" | "skills";
  /** Whether a target this many metres away counts towards the mass that is paid for. */
  lifts?(this: void, metres: number | null): boolean;
  /** The tokens that it moves, each to the side of another. */
  moves?(this: void, user: string, targets: readonly { actor: string; isLifted: boolean }[]): Move[];
  /** Its targets are a destination and passengers, so the card never says that it is used on them. */
  readonly isJourney?: true;
  /** Dice that the user can deal to a target again and again while it lasts, or null. */
  slams?(this: void, choices: Choices, user: Facts, target: Facts): string | null;
}

/** One row of effects as it lands on one actor. */
export interface Use<Term extends string = never> {
  readonly part: Parameters;
  readonly faces: readonly number[];
  /** The flat part of its formula. `total` adds the faces to it. */
  readonly bonus: number;
  readonly total: number;
  readonly choices: Choices;
  /** The stat that the player chose to raise. */
  readonly subject: string;
  /** What the Item is known by, whatever it is called. */
  readonly source: string;
  /** The player's own words. */
  readonly intent: string;
  readonly user: string;
  /** Whether the table knows the user's business: they are a player's, or a GM has revealed the card. */
  readonly isOpen: boolean;
  readonly isRevealed: boolean;
  /** Whom it lands on, and what was noted of them. */
  readonly actor: string;
  readonly facts: Facts;
  readonly hit: Hit;
  readonly isLifted: boolean;
  readonly time: number;
  readonly lasts: Span;
  /** `computed`, unless a GM has overridden it. */
  figure(term: Term, computed: number, min?: number): number;
  /** A running effect on `actor` that starts now and that `actor` keeps, unless the draft says otherwise. */
  effect(draft: Pick<Effect, "kind" | "lasts"> & Partial<Effect>): Effect;
  /** A running effect on `actor` that lasts only while the user keeps the power up. */
  borne(draft: Pick<Effect, "kind"> & Partial<Effect>): Effect;
}

export interface Traits {
  /** Only a GM can end it. */
  readonly isPenalty?: true;
  /** It only keeps a count or a wait, so a sheet lists it last. */
  readonly isReminder?: true;
  readonly needsWaking?: true;
  /** It is a state of the body, which a copy of the actor shares. */
  readonly isOfTheBody?: true;
  /** What it is to a power that meets it. */
  readonly barrier?: "shield" | "mirror";
  /** How the Mind tab and the GM panel list it. */
  readonly onMind?: MindState;
}

/** What fills the slots of a kind's sentence. */
export interface Telling {
  readonly amount?: number;
  readonly other?: number;
  readonly stat?: string;
  readonly lasts?: Span;
  /** A save that the kind rolled for itself. */
  readonly roll?: {
    readonly term: Save;
    readonly against: "addiction";
    readonly faces: readonly number[];
    readonly bonus: number;
    readonly dc: number;
  };
  /** It did not happen after all, so only its roll is shown. */
  readonly isAverted?: boolean;
  /** A remark below the story, rather than a part of it. */
  readonly isAside?: true;
  readonly secrecy?: Secrecy;
}

export interface Move {
  readonly actor: string;
  readonly beside: string;
}

/** Lets the compiler gather a kind's terms. */
export function kind<const Term extends string = never>(definition: Kind<Term>): Kind<Term> {
  return definition;
}
