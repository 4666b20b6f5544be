/**
 * What the actors should hold: what they held before, and the sum of what the open cards say. It shares no code with
 * the system and reads no ledger. Of a stored message it reads only which step it is for, and at which revision, since
 * that decides which of two rival clicks came first.
 */

import type { Write } from "../../../tools/table/shared/protocol.ts";

export interface Effect {
  readonly kind: string;
  readonly since?: number;
  readonly seconds?: number;
  /** What it adds to the size of the pool. */
  readonly pool?: number;
  /** The kind of effect that follows when it ends. */
  readonly leaves?: string;
}

/** What a card does to one actor. */
export interface Part {
  readonly actor: string;
  readonly deltas?: Record<string, number>;
  readonly effects?: readonly Effect[];
}

/** An answer's dice, and what its giver's screen showed at the time. */
export interface Answer {
  readonly roll: number;
  readonly time: number;
  readonly effects: readonly string[];
  /** Trinity's wounds, as the tab that answered saw them. */
  readonly health: { readonly bashing: number; readonly lethal: number };
}

export interface Declared {
  readonly name: string;
  readonly caster: string;
  readonly targets: readonly string[];
  readonly dice: readonly number[];
  readonly time: number;
  /** The game's rules for it, as the test has them. */
  parts(card: Card): Part[];
}

export class Card {
  targets: readonly string[];
  overrides: Record<string, readonly number[]> = {};
  readonly answers = new Map<string, Answer>();
  readonly undone = new Set<string>();
  readonly revisions = new Map<string, number>();

  constructor(
    readonly id: string,
    readonly declared: Declared,
  ) {
    this.targets = declared.targets;
  }

  get isUndone() {
    return this.undone.has(slot("own", this.declared.caster));
  }

  /** Dice stand even when their step has been undone. */
  rolled(step: string, actor: string) {
    return this.answers.get(slot(step, actor));
  }

  taken(step: string, actor: string) {
    return this.undone.has(slot(step, actor)) ? undefined : this.rolled(step, actor);
  }
}

interface Held {
  meters: Record<string, number>;
  effects: (Effect & { readonly card: string })[];
}

/** What a user meant by an action. One that has none of these must change nothing by itself. */
export interface Intent {
  readonly name?: string;
  readonly posts?: Declared;
  readonly card?: Card;
  readonly answers?: Answer;
  readonly undoes?: boolean;
  readonly overrides?: Card["overrides"];
  readonly targets?: readonly string[];
  readonly ends?: { readonly actor: string; readonly card: string; readonly kind: string };
  /** For what is no card's doing. It is given the id of the document that was written, and the server's time. */
  readonly stored?: (id: string, at: number) => unknown;
}

const slot = (step: string, actor: string) => `${step} ${actor}`;

export class Oracle {
  accepted = 0;
  time = 0;
  /** The cards that can still change, oldest first. */
  cards: Card[] = [];
  /** By actor, what the cards that are over have left. */
  readonly held = new Map<string, Held>();
  readonly met: Record<string, number> = {};

  hear(intent: Intent | undefined, { type, action, data }: Write, at: number) {
    if (intent) this.#accept(intent, data[0], at);
    if (type !== "ChatMessage" || action !== "create") return;
    for (const { _id, type: subtype, system } of data) {
      const { card, name, actor, revision = 0 } = system.step;
      const revisions = this.cards.find(({ id }) => id === (card || _id))?.revisions;
      if (revisions && subtype !== "amendment")
        revisions.set(slot(name, actor), Math.max(revision, revisions.get(slot(name, actor)) ?? 0));
    }
  }

  expected(actor: string): Held {
    const { meters, effects } = structuredClone(this.held.get(actor));
    for (const card of this.cards.filter(({ isUndone }) => !isUndone)) {
      for (const part of card.declared.parts(card).filter((each) => each.actor === actor)) {
        for (const [meter, amount] of Object.entries(part.deltas ?? {})) meters[meter] += amount;
        effects.push(...(part.effects ?? []).map((effect) => ({ ...effect, card: card.id })));
      }
    }
    return { meters, effects: this.#running(effects) };
  }

  /** Nobody will touch the cards so far again. */
  closeCards() {
    for (const actor of this.held.keys()) this.held.set(actor, this.expected(actor));
    this.cards = [];
  }

  #accept({ name, posts, card, answers, undoes, overrides, targets, ends, stored }: Intent, written, at: number) {
    this.accepted++;
    if (name) this.#count(name);
    stored?.(written._id, at);
    if (posts) this.cards.push(new Card(written._id, posts));
    if (overrides) card.overrides = overrides;
    if (targets) card.targets = targets;
    if (ends) {
      const held = this.held.get(ends.actor);
      const isMeant = (effect) => effect.card === ends.card && effect.kind === ends.kind;
      held.effects = this.#running(held.effects).flatMap((effect) => (isMeant(effect) ? after(effect) : effect));
    }
    if (!answers && undoes === undefined) return;

    const { name: step, actor, revision = 0 } = written.system.step;
    const key = slot(step, actor);
    if (revision <= (card.revisions.get(key) ?? -1)) return this.#count("rival");
    if (answers) card.answers.set(key, answers);
    // Undoing one step just as its whole card is undone is part of that, and Redo brings both back.
    if (undoes && !card.isUndone) card.undone.add(key);
    else if (!undoes) card.undone.delete(key);
  }

  #running(effects: Held["effects"]) {
    return effects.flatMap((effect) => (effect.since + effect.seconds <= this.time ? after(effect) : effect));
  }

  #count(name: string) {
    this.met[name] = (this.met[name] ?? 0) + 1;
  }
}

function after({ card, leaves }: Held["effects"][number]) {
  return leaves ? [{ card, kind: leaves }] : [];
}
