import { AmendmentModel, CardModel, type ReplyModel, type Target } from "../data/messages.ts";
import { findPsion, type PsionActor } from "../documents/actor.ts";
import { isMessageOf, type MessageOf } from "../documents/message.ts";
import type { Bounds } from "../rules/input.ts";
import { type Entry, entryFor, keyOf, type Step } from "../rules/ledger/state.ts";
import { messagesOfCard, stepOf } from "./chat-index.ts";
import { knows } from "./secrets.ts";

/** The name of the step that a card's own message takes, on the caster. */
export const OWN_STEP = "own";

export type Overrides = ReadonlyMap<string, readonly number[]>;

/** A number or some dice on a card, which a GM may override. */
export interface Overridable extends Bounds {
  readonly key: string;
  readonly label: string;
  readonly computed: readonly number[];
  /** Set for dice. */
  readonly sides?: number;
}

/** A step that has been taken, with the messages that took and revised it, oldest first. */
export interface Taken {
  readonly step: Step;
  readonly messages: readonly [MessageOf, ...MessageOf[]];
}

export interface Answer<Data extends ReplyModel> {
  readonly data: Data;
  /** An undone step keeps its dice and can be redone. It is never answered anew, so undo is no second roll. */
  readonly undone: boolean;
  /** Whether this user may see how it came out. What follows from it has to be hidden with it. */
  readonly showsOutcome: boolean;
  /** Whether this user may see its dice, bonuses and margins. */
  readonly showsNumbers: boolean;
}

/** A card read together with its replies, as they stand at this instant. Make a new one after every await. */
export class Card<Data extends CardModel = CardModel> {
  readonly message: MessageOf<Data>;
  readonly caster: PsionActor | null;
  readonly overrides: Overrides;
  readonly targets: readonly Target[];
  /** Filled as `figure` and `dice` are called, so that drawing a card also lists what can be overridden. */
  readonly overridables = new Map<string, Overridable>();
  readonly #taken = new Map<string, Taken>();

  /** `overrides` stands in for the stored ones, to see what a change would do before it is posted. */
  constructor(message: MessageOf<Data>, overrides?: Overrides) {
    this.message = message;
    this.caster = findPsion(this.casterUuid);

    const amendments: MessageOf<AmendmentModel>[] = [];
    for (const reply of [message, ...messagesOfCard(message.id).filter(({ id }) => id !== message.id)]) {
      if (!isMessageOf(reply, AmendmentModel)) this.#take(reply);
      else if (reply.system.step.actor === this.casterUuid) amendments.push(reply);
    }
    const byGm = amendments.filter(({ author }) => author?.isGM).flatMap(({ system }) => system.overrides);
    const latest = new Map(byGm.map(({ key, values }) => [key, values]));
    this.overrides = overrides ?? new Map([...latest].filter(([, values]) => values.length > 0));
    this.targets = (amendments.findLast(({ system }) => system.retarget)?.system.retarget ?? this.data).targets;
  }

  static find(id: string): Card | null {
    const message = game.messages.get(id);
    return isMessageOf(message, CardModel) ? new Card(message) : null;
  }

  get id(): string {
    return this.message.id;
  }

  get data(): Data {
    return this.message.system;
  }

  get casterUuid(): string {
    return this.data.step.actor;
  }

  /** Whether the caster's own step has been undone. An undone casting takes no more answers. */
  get undone(): boolean {
    return !this.stands(OWN_STEP, this.casterUuid);
  }

  get steps(): Taken[] {
    return [...this.#taken.values()];
  }

  /** Reads the same card again, with the replies that have come since. */
  fresh(): Card<Data> {
    return new Card(this.message);
  }

  taken(name: string, actor: string): Taken | undefined {
    return this.#taken.get(keyOf({ card: this.id, name, actor }));
  }

  /** Whether a step has been taken and not undone. */
  stands(name: string, actor: string): boolean {
    return this.taken(name, actor)?.step.undone === false;
  }

  /** The reply that took a step, with the game's own data. */
  answer<Reply extends ReplyModel>(
    name: string,
    actor: string,
    model: abstract new (...args: never) => Reply,
  ): Answer<Reply> | undefined {
    const taken = this.taken(name, actor);
    const reply = taken?.messages.findLast((message) => isMessageOf(message, model));
    if (!taken || !isMessageOf(reply, model)) return undefined;
    return {
      data: reply.system,
      undone: taken.step.undone,
      showsOutcome: reply.system.open || reply.isReadable,
      showsNumbers: reply.isReadable && knows(findPsion(actor)),
    };
  }

  /** What a step really did, once it has been settled. */
  entry(name: string, actor: string): Entry | undefined {
    return entryFor({ card: this.id, name, actor }, findPsion(actor)?.system.books.ledger ?? []);
  }

  /** Whether this user can take a step for an actor now. */
  canAnswer(name: string, actor: string): boolean {
    return findPsion(actor)?.isOwner === true && !this.undone && !this.taken(name, actor) && !this.isClosedFor(actor);
  }

  isClosedFor(actor: string): boolean {
    return stepOf(this.message).opened <= (findPsion(actor)?.system.books.closedAt ?? 0);
  }

  /** `computed`, unless a GM has overridden it. Every number on a card should pass through here. */
  figure(key: string, label: string, computed: number, bounds: Bounds = {}): number {
    this.overridables.set(key, { key, label, computed: [computed], ...bounds });
    return this.overrides.get(key)?.[0] ?? computed;
  }

  /** The faces rolled, unless a GM has entered others. */
  dice(key: string, label: string, faces: readonly number[], sides: number): readonly number[] {
    if (faces.length > 0) this.overridables.set(key, { key, label, computed: faces, sides });
    const entered = this.overrides.get(key);
    return entered?.length === faces.length ? entered : faces;
  }

  /** Of rival answers at one revision the first stands, exactly as in the ledger. */
  #take(message: MessageOf): void {
    const step = stepOf(message);
    const earlier = this.#taken.get(keyOf(step));
    if (earlier && earlier.step.revision >= step.revision) return;
    this.#taken.set(keyOf(step), { step, messages: earlier ? [...earlier.messages, message] : [message] });
  }
}
