import { AmendmentModel, ReplyModel } from "../data/messages.ts";
import { noteTime, timeOf } from "../documents/message-time.ts";
import { isMessageOf, type MessageOf } from "../documents/message.ts";
import { changesNothing } from "../rules/changes.ts";
import { keyOf, type Step } from "../rules/ledger/state.ts";
import { isAuthorised, refuseIfUnauthorised, wasAccepted } from "./authority.ts";

/** The chat log, indexed so that no work grows with its length. Each list is in the order of `timeOf`. */

type Index = Map<string, MessageOf[]>;

const byCard: Index = new Map();
const byActor: Index = new Map();
/** By actor, the steps that leave an entry. Settling never visits the others, such as skill rolls. */
const changing: Index = new Map();
/** By the step's key, the answers that change nothing. They leave no entry, but still shut out a second answer. */
const unchanging: Index = new Map();

/** Where each message was filed, since its author can edit it afterwards. */
const filed = new Map<string, readonly (readonly [Index, string])[]>();

export function indexMessage(message: ChatMessage.Implementation): void {
  if (!isMessageOf(message, ReplyModel)) return;
  unindexMessage(message);
  const { actor, revision, changes } = message.system.step;
  const places: [Index, string][] = [
    [byCard, cardIdOf(message)],
    [byActor, actor],
  ];
  if (!(message.system instanceof AmendmentModel)) {
    places.push(revision === 0 && changesNothing(changes) ? [unchanging, stepKey(message)] : [changing, actor]);
  }
  for (const [index, key] of places) insert(index, key, message);
  filed.set(message.id, places);
  noteTime(timeOf(message));
  refuseIfUnauthorised(message);
}

export function unindexMessage({ id }: ChatMessage.Implementation): void {
  if (!id) return;
  for (const [index, key] of filed.get(id) ?? []) remove(index, key, id);
  filed.delete(id);
}

export function cardIdOf(message: MessageOf): string {
  return message.system.step.card || message.id;
}

/** A card's own message and its replies, oldest first, without those that their author had no right to post. */
export function messagesOfCard(card: string): MessageOf[] {
  const messages = byCard.get(card) ?? [];
  return messages.filter((message) => message.id === card || counts(message, messages));
}

/** The steps asked of an actor by messages newer than `closedAt`, oldest first. */
export function stepsFor(actor: string, closedAt: number): Step[] {
  return openMessages(actor, closedAt)
    .filter((message) => !cameSecond(message) && isAuthorised(message))
    .map(stepOf);
}

/** The messages newer than `closedAt` that ask for a change, whoever wrote them. It builds no actor. */
export function openMessages(actor: string, closedAt: number): MessageOf[] {
  const messages = changing.get(actor) ?? [];
  return messages.slice(messages.findLastIndex((message) => timeOf(message) <= closedAt) + 1);
}

/** The time of the newest message that asks an actor for a change, or 0. */
export function lastAsked(actor: string): number {
  const last = changing.get(actor)?.at(-1);
  return last ? timeOf(last) : 0;
}

export function newestMessagesOf(actor: string, count: number): MessageOf[] {
  return (byActor.get(actor) ?? []).slice(-count);
}

export function newestCardsOf(actor: string, messages: number): string[] {
  return newestMessagesOf(actor, messages).map(cardIdOf);
}

/** Effects are named after their step here, since a card's id is not known until it has been stored. */
export function stepOf(message: MessageOf): Step {
  const { step } = message.system;
  const card = cardIdOf(message);
  const start = step.changes.start.map((effect, index) => ({ ...effect, card, id: `${card}.${step.name}.${index}` }));
  const opened = Math.min(step.opened || Infinity, timeOf(message));
  return { ...step, card, opened, changes: { ...step.changes, start } };
}

/** The ledger does not say which of two rivals it took, so an owner's message goes before a former owner's. */
function counts(message: MessageOf, ofCard: readonly MessageOf[]): boolean {
  if (isAuthorised(message)) return true;
  const isRival = (other: MessageOf): boolean =>
    stepKey(other) === stepKey(message) &&
    other.system.step.revision === message.system.step.revision &&
    !(other.system instanceof AmendmentModel);
  return wasAccepted(message) && (!message.author || !ofCard.some((other) => isRival(other) && isAuthorised(other)));
}

function cameSecond(message: MessageOf): boolean {
  const rivals = message.system.step.revision === 0 ? (unchanging.get(stepKey(message)) ?? []) : [];
  return rivals.some((rival) => isBefore(rival, message) && (!rival.author || isAuthorised(rival)));
}

function stepKey(message: MessageOf): string {
  const { name, actor } = message.system.step;
  return keyOf({ card: cardIdOf(message), name, actor });
}

/** Ties go by id, so that every client agrees on which answer came first. */
function isBefore(one: MessageOf, other: MessageOf): boolean {
  const later = timeOf(other) - timeOf(one);
  return later === 0 ? one.id < other.id : later > 0;
}

function insert(index: Index, key: string, message: MessageOf): void {
  const list = index.get(key) ?? [];
  list.splice(list.findLastIndex((other) => isBefore(other, message)) + 1, 0, message);
  index.set(key, list);
}

function remove(index: Index, key: string, id: string): void {
  const list = index.get(key) ?? [];
  // From the front, which is where a log that is being cleared loses its messages.
  const place = list.findIndex((message) => message.id === id);
  list.splice(place, 1);
  if (list.length === 0) index.delete(key);
}
