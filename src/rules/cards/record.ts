import type { Changes } from "../changes.ts";
import type { Moment } from "../clock.ts";
import type { Contact } from "../minds.ts";
import type { Secrecy } from "../secrets.ts";
import type { Figure, Overrides } from "./figures.ts";

/** What goes into a card's `resolve`, and what comes out. */

/** The name of the step that a card's own message takes, on the caster. Undoing it undoes the card. */
export const OWN_STEP = "own";

export interface Target {
  readonly actor: string;
  readonly name: string;
  /** Its token was hidden. */
  readonly concealed: boolean;
  /** Metres from the caster when it was targeted, or null where that could not be measured. */
  readonly distance: number | null;
  /** What the game noted of it when it was targeted, such as a shield. Cards of data format 1 noted nothing. */
  readonly facts: Readonly<Record<string, number>>;
}

/** The fields of each subtype of reply. A game adds its own, with `declare module`. */
export interface ReplyData {
  reply: object;
}

/** A step that somebody has taken on a card, with the dice and the numbers that it was taken with. */
export interface Answer<Data = object> {
  readonly name: string;
  readonly actor: string;
  readonly type: string;
  readonly data: Data;
  /** Undone by itself, rather than with its card. It keeps its dice and can only be redone, so undo is no second roll. */
  readonly undone: boolean;
  readonly byGm: boolean;
  /** Who may see how it came out. Whatever follows from it has to be as secret. */
  readonly secrecy: Secrecy;
  readonly at: Moment;
}

export interface CardRecord<Data = object, World = undefined> {
  readonly id: string;
  readonly caster: string;
  readonly title: string;
  /** What the player said that it is for. */
  readonly intent: string;
  /** The declaration, the rulings in force and the dice. */
  readonly data: Data;
  /** A target that has been deleted is asked nothing more. */
  readonly targets: readonly (Target & { readonly isGone: boolean })[];
  /** Oldest first. */
  readonly answers: readonly Answer[];
  readonly overrides: Overrides;
  readonly at: Moment;
  /** When the server stored the card. Infinity until it has. */
  readonly opened: number;
  /** Who may read the card. Every step is kept as secret, whatever the outcome says. */
  readonly secrecy: Secrecy;
  /** A GM has revealed it, which lifts the secrets that its own rules keep, such as a Veil. */
  readonly revealed: boolean;
  /** What the game has looked up just now, to tell what is still to be answered. Answers copy what they need of it. */
  readonly world: World;
}

/** An answer, by the name of its step and the actor who gives it. */
export interface Question {
  readonly name: string;
  readonly actor: string;
}

/** The changes that an actor should have from a card, under one name. */
export interface WantedStep extends Question {
  readonly changes: Changes;
  /** A step for the GM alone is made by a GM, unless it is on the caster. */
  readonly secrecy?: Secrecy;
}

export interface Outcome<Result = unknown> {
  /** Every number that a GM can override. */
  readonly figures: readonly Figure[];
  /** A step that is left out changes nothing, and one that has been taken is taken back. */
  readonly steps: readonly WantedStep[];
  /** The answers without which the card is not finished. */
  readonly awaits: readonly Question[];
  /** The minds that it has got through to. The frame asks for their answers, and shows them. */
  readonly contacts?: readonly Contact[];
  /** A GM has let its user learn something, other than by a reading. Only a GM can then undo or retarget it. */
  readonly hasTold?: boolean;
  /** What happened, for the card to tell: plain data, with `secret` around whatever is not for everybody. */
  readonly result: Result;
}

/** The answers of one subtype, oldest first. */
export function answersOf<Type extends keyof ReplyData>(
  { answers }: Pick<CardRecord, "answers">,
  type: Type,
): Answer<ReplyData[Type]>[] {
  return answers.filter((answer): answer is Answer<ReplyData[Type]> => answer.type === type);
}

export function answerTo<Type extends keyof ReplyData = "reply">(
  record: Pick<CardRecord, "answers">,
  name: string,
  actor: string,
  type?: Type,
): Answer<ReplyData[Type]> | undefined;
export function answerTo(
  { answers }: Pick<CardRecord, "answers">,
  name: string,
  actor: string,
  type?: string,
): unknown {
  return answers.find(
    (answer) => answer.name === name && answer.actor === actor && answer.type === (type ?? answer.type),
  );
}
