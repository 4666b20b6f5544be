import { AmendmentModel, CardModel, type ReplyModel } from "../data/messages.ts";
import { findPsion, type PsionActor } from "../documents/actor.ts";
import { isMessageOf, type MessageOf } from "../documents/message.ts";
import { t } from "../platform/i18n.ts";
import { align } from "../rules/cards/align.ts";
import type { Overrides } from "../rules/cards/figures.ts";
import { type CardRecord, type Outcome, OWN_STEP, type Target } from "../rules/cards/record.ts";
import { type Post, readThread, type Taken, type Thread } from "../rules/cards/thread.ts";
import { NO_CHANGES } from "../rules/changes.ts";
import type { Bounds } from "../rules/input.ts";
import { type Entry, entryFor, keyOf, type Step } from "../rules/ledger/state.ts";
import { EVERYONE, GM_ONLY, ownersOf, type Secrecy } from "../rules/secrets.ts";
import { CARD_RULES, type CardRules, RESTATES } from "./card-rules.ts";
import { messagesOfCard, stepOf } from "./chat-index.ts";
import { now } from "./clock.ts";
import { knows, mayKnow, secrecyOf } from "./secrets.ts";
import { targetName } from "./targets.ts";

export { OWN_STEP }; // PORTING

/** PORTING: goes when both games have resolvers. */
export interface Answer<Data extends ReplyModel> {
  readonly data: Data;
  readonly undone: boolean;
  readonly showsOutcome: boolean;
  readonly showsNumbers: boolean;
}

/** A card read together with its replies, as they stand at this instant. Make a new one after every await. */
export class Card<Data extends CardModel = CardModel> {
  readonly message: MessageOf<Data>;
  readonly caster: PsionActor | null;
  readonly thread: Thread;
  #outcome: Outcome | undefined;

  /** `unsaved` replies are read after the stored ones, to see what they would do before they are posted. */
  constructor(message: MessageOf<Data>, unsaved: readonly MessageOf[] = []) {
    this.message = message;
    this.caster = findPsion(this.casterUuid);
    const replies = messagesOfCard(message.id).filter(({ id }) => id !== message.id);
    this.thread = readThread([message, ...replies, ...unsaved].map(postOf), message.system.targets);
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

  get targets(): readonly Target[] {
    return this.thread.targets;
  }

  /** An undone card takes no more answers. */
  get undone(): boolean {
    return this.thread.undone;
  }

  get steps(): Taken[] {
    return [...this.thread.taken.values()];
  }

  get secrecy(): Secrecy {
    return secrecyOf(this.message, this.casterUuid);
  }

  /** When the server stored it. Infinity until it has. */
  get opened(): number {
    return stepOf(this.message).opened || Infinity;
  }

  /** All that the rules are told, but for what a game looks up. */
  get record(): CardRecord<Data> {
    const { id, data, casterUuid: caster, opened, secrecy, thread } = this;
    const targets = thread.targets.map((target) => ({ ...target, isGone: !findPsion(target.actor) }));
    const { title, intent, at } = data;
    const { overrides, revealed } = thread;
    const answers = this.steps.map(({ answer }) => answer);
    const known = { id, caster, title, intent, data, targets, answers, overrides, opened, secrecy, revealed };
    return { ...known, at: at ?? now(), world: undefined };
  }

  /** The whole truth, for an action. A view is handed its result through the gate for secrets. */
  resolve<Result, World>(rules: CardRules<Data, Result, World>): Outcome<Result> {
    const { record } = this;
    return rules.resolve({ ...record, world: rules.world(record) });
  }

  get outcome(): Outcome {
    const rules = CARD_RULES.get(this.message.type);
    return (this.#outcome ??= rules ? this.resolve(rules) : this.#restated());
  }

  /** The revisions that would bring the actors into line with the outcome. Nothing can be done to one who is gone. */
  get due(): Step[] {
    const steps = align(this.thread, this.outcome, {
      own: stepOf(this.message),
      secrecy: this.secrecy,
      concealed: this.data.concealed,
    });
    return steps.filter(({ actor }) => findPsion(actor) && !this.isClosedFor(actor));
  }

  /** Reads the same card again, with the replies that have come since. */
  fresh(): Card<Data> {
    return new Card(this.message);
  }

  taken(name: string, actor: string): (Taken & { readonly messages: [MessageOf, ...MessageOf[]] }) | undefined {
    const taken = this.thread.taken.get(keyOf({ card: this.id, name, actor }));
    const all = messagesOfCard(this.id).filter((each) => !(each.system instanceof AmendmentModel));
    const [first = this.message, ...rest] = all.filter(
      ({ system: { step } }) => step.name === name && step.actor === actor,
    );
    return taken && { ...taken, messages: [first, ...rest] }; // PORTING: without `messages`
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
    return this.opened <= (findPsion(actor)?.system.books.closedAt ?? 0);
  }

  /** An actor's name as this user may know it. One who is neither caster nor target is named only to those who know them. */
  nameOf(actor: string): string {
    const target = [...this.targets, ...this.data.targets].find((each) => each.actor === actor);
    if (target) return targetName(target);
    const known = findPsion(actor);
    const own = known && (knows(known) || known.hasPlayerOwner) ? (known.token?.name ?? known.name) : "";
    const spoken = actor === this.casterUuid && !this.data.concealed && this.message.speaker.alias;
    return spoken || own || t("Card.someone");
  }

  /** Whether a sentence should call this actor "you". A GM owns everybody, and so is nobody. */
  isReader(actor: string): boolean {
    return !game.user.isGM && findPsion(actor)?.isOwner === true;
  }

  // PORTING: everything below goes when both games have resolvers.
  readonly overridables = new Map<
    string,
    Bounds & { key: string; label: string; computed: readonly number[]; sides?: number }
  >();

  get overrides(): Overrides {
    return this.thread.overrides;
  }

  stands(name: string, actor: string): boolean {
    return this.taken(name, actor)?.answer.undone === false && !this.undone;
  }

  answer<Reply extends ReplyModel>(
    name: string,
    actor: string,
    model: abstract new (...args: never) => Reply,
  ): Answer<Reply> | undefined {
    const answer = this.thread.taken.get(keyOf({ card: this.id, name, actor }))?.answer;
    if (!(answer?.data instanceof model)) return undefined;
    const showsOutcome = mayKnow(answer.secrecy, { uuid: actor });
    return {
      data: answer.data,
      undone: answer.undone,
      showsOutcome,
      showsNumbers: showsOutcome && knows(findPsion(actor)),
    };
  }

  figure(key: string, label: string, computed: number, bounds: Bounds = {}): number {
    this.overridables.set(key, { key, label, computed: [computed], ...bounds });
    return this.overrides.get(key)?.[0] ?? computed;
  }

  dice(key: string, label: string, faces: readonly number[], sides: number): readonly number[] {
    if (faces.length > 0) this.overridables.set(key, { key, label, computed: faces, sides });
    const entered = this.overrides.get(key);
    return entered?.length === faces.length ? entered : faces;
  }

  #restated(): Outcome {
    const restate = RESTATES.get(this.message.type);
    const steps = this.steps.map(({ step: { name, actor, changes, revision } }) => {
      const isDropped =
        actor !== this.casterUuid &&
        this.data.targets.some((each) => each.actor === actor) &&
        !this.targets.some((each) => each.actor === actor);
      const isNew =
        revision === 0 &&
        !messagesOfCard(this.id).some(({ system: { step } }) => step.name === name && step.actor === actor);
      return {
        name,
        actor,
        changes: isDropped ? NO_CHANGES : isNew ? changes : (restate?.(this, name, actor) ?? changes),
      };
    });
    return { figures: [], steps, awaits: [], result: null };
  }
}

function postOf(message: MessageOf): Post {
  const { type, system, author, blind } = message;
  const byGm = author?.isGM === true;
  const kept = blind || byGm ? GM_ONLY : ownersOf(system.step.actor);
  return {
    type,
    data: system,
    step: stepOf(message),
    amendment: system instanceof AmendmentModel ? system : null,
    byGm,
    secrecy: system.open ? EVERYONE : kept,
    at: system.at ?? now(),
    completes: system.completes,
  };
}
