import { AmendmentModel, ReplyModel } from "../data/messages.ts";
import { findPsion } from "../documents/actor.ts";
import { isMessageOf, type MessageOf } from "../documents/message.ts";
import type { Step } from "../rules/ledger/state.ts";

/** The chat log indexed by actor and by card, so that no work grows with its length. */

/** Each list is in the order that the server stored the messages. */
const byActor = new Map<string, MessageOf[]>();
const byCard = new Map<string, MessageOf[]>();
/** Where each message was filed, since its author can edit it afterwards. */
const filed = new Map<string, { readonly actor: string; readonly card: string }>();

export function indexMessage(message: ChatMessage.Implementation): void {
  if (!isMessageOf(message, ReplyModel)) return;
  unindexMessage(message);
  const place = { actor: message.system.step.actor, card: cardIdOf(message) };
  filed.set(message.id, place);
  insert(byActor, place.actor, message);
  insert(byCard, place.card, message);
}

export function unindexMessage({ id }: ChatMessage.Implementation): void {
  const place = filed.get(id ?? "");
  if (!id || !place) return;
  filed.delete(id);
  remove(byActor, place.actor, id);
  remove(byCard, place.card, id);
}

export function cardIdOf(message: MessageOf): string {
  return message.system.step.card || message.id;
}

/** A card's own message and its replies, oldest first, without those that their author had no right to post. */
export function messagesOfCard(card: string): MessageOf[] {
  return (byCard.get(card) ?? []).filter((message) => message.id === card || isAuthorised(message));
}

/** The steps asked of an actor by messages newer than `closedAt`, oldest first. */
export function stepsFor(actor: string, closedAt: number): Step[] {
  const messages = byActor.get(actor) ?? [];
  const open = messages.slice(messages.findLastIndex((message) => storedAt(message) <= closedAt) + 1);
  return open.filter((message) => !(message.system instanceof AmendmentModel) && isAuthorised(message)).map(stepOf);
}

export function newestCardsOf(actor: string, messages: number): string[] {
  return (byActor.get(actor) ?? []).slice(-messages).map(cardIdOf);
}

/** Effects are named after their step here, since a card's id is not known until it has been stored. */
export function stepOf(message: MessageOf): Step {
  const { step } = message.system;
  const card = cardIdOf(message);
  const start = step.changes.start.map((effect, index) => ({ ...effect, card, id: `${card}.${step.name}.${index}` }));
  const opened = Math.min(step.opened || Infinity, storedAt(message));
  return { ...step, card, opened, changes: { ...step.changes, start } };
}

/** The server vouches for a message's author, and for nothing else in it. An actor who is gone cannot be harmed. */
export function isAuthorised({ author, system }: MessageOf): boolean {
  const actor = findPsion(system.step.actor);
  return !actor || (!!author && actor.testUserPermission(author, "OWNER"));
}

function storedAt(message: MessageOf): number {
  return message._stats.createdTime ?? 0;
}

function insert(index: Map<string, MessageOf[]>, key: string, message: MessageOf): void {
  const list = index.get(key) ?? [];
  // Ties go by id, so that every client agrees on which answer came first.
  const isBefore = (other: MessageOf): boolean =>
    storedAt(other) === storedAt(message) ? other.id < message.id : storedAt(other) < storedAt(message);
  list.splice(list.findLastIndex(isBefore) + 1, 0, message);
  index.set(key, list);
}

function remove(index: Map<string, MessageOf[]>, key: string, id: string): void {
  const list = index.get(key) ?? [];
  list.splice(
    list.findLastIndex((message) => message.id === id),
    1,
  );
  if (list.length === 0) index.delete(key);
}
