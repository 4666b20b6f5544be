import { AmendmentModel, CardModel } from "../data/messages.ts";
import { findPsion, type PsionActor, shownName } from "../documents/actor.ts";
import { isMessageOf, type MessageOf } from "../documents/message.ts";
import { t } from "../platform/i18n.ts";
import { icon } from "../platform/system.ts";
import { align } from "../rules/cards/align.ts";
import { type CardRecord, type Outcome, type Target } from "../rules/cards/record.ts";
import { type Post, readThread, type Taken, type Thread } from "../rules/cards/thread.ts";
import { type Entry, entryFor, keyOf, type Step } from "../rules/ledger/state.ts";
import { EVERYONE, GM_ONLY, ownersOf, partyOf, type Secrecy } from "../rules/secrets.ts";
import { isAuthorised, isRefused } from "./authority.ts";
import { CARD_RULES, type CardRules, NO_RULES } from "./card-rules.ts";
import { messagesOfCard, stepOf } from "./chat-index.ts";
import { now } from "./clock.ts";
import { mayKnow, secrecyOf } from "./secrets.ts";
import { targetName } from "./targets.ts";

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
    const message: ChatMessage.Implementation | undefined = game.messages.get(id);
    return isMessageOf(message, CardModel) ? new Card<CardModel>(message) : null;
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

  /** Whether this user decides over the whole card: the caster's owner, or a GM where it is aimed and nobody cast it. */
  get isLed(): boolean {
    return this.casterUuid ? this.caster?.isOwner === true : game.user.isGM && this.targets.length > 0;
  }

  /** False for a card that was made by hand in another's name. One that its caster has taken a step of outlives its author. */
  get isGenuine(): boolean {
    if (isAuthorised(this.message)) return true;
    return !isRefused(this.message) && !!this.caster?.system.books.ledger.some(({ card }) => card === this.id);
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
    return (this.#outcome ??= this.resolve(CARD_RULES.get(this.message.type) ?? NO_RULES));
  }

  /** The revisions that would bring the actors into line with the outcome. Nothing can be done to one who is gone. */
  get due(): Step[] {
    const steps = align(this.thread, this.outcome, {
      own: stepOf(this.message),
      secrecy: this.secrecy,
      concealed: this.data.concealed,
    });
    return steps
      .filter(({ actor }) => findPsion(actor) && !this.isClosedFor(actor))
      .map((step) => this.#described(step));
  }

  /** The rules know no texts, so the effects that they start get their names and images here. */
  #described(step: Step): Step {
    const rules = CARD_RULES.get(this.message.type);
    const start = step.changes.start.map((effect) => {
      const { name = this.data.title, img = this.data.img } = rules?.describe?.(effect, this.record) ?? {};
      return { ...effect, name: effect.name || name, img: effect.img || img || icon("shared/effect") };
    });
    return { ...step, changes: { ...step.changes, start } };
  }

  /** Reads the same card again, with the replies that have come since. */
  fresh(): Card<Data> {
    return new Card(this.message);
  }

  taken(name: string, actor: string): Taken | undefined {
    return this.thread.taken.get(keyOf({ card: this.id, name, actor }));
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
    const own = known && mayKnow(partyOf(actor)) ? shownName(known) : "";
    const spoken = actor === this.casterUuid && !this.data.concealed && this.message.speaker.alias;
    return spoken || own || t("Card.someone");
  }

  /** Whether a sentence should call this actor "you". A GM owns everybody, and so is nobody. */
  isReader(actor: string): boolean {
    return !game.user.isGM && findPsion(actor)?.isOwner === true;
  }
}

function postOf(message: MessageOf): Post {
  const { type, system, author, blind, whisper } = message;
  const byGm = author?.isGM === true;
  const isSelfRoll = whisper.length === 1 && whisper[0] === author?.id;
  const kept = blind || (byGm && !system.forOwners) ? GM_ONLY : { ...ownersOf(system.step.actor), isSelfRoll };
  return {
    type,
    data: system,
    step: stepOf(message),
    amendment: system instanceof AmendmentModel ? system : null,
    byGm,
    secrecy: system.open ? EVERYONE : kept,
    at: system.at ?? now(),
    completes: system.completes,
    follows: system.follows,
  };
}
