import { findPsion } from "../documents/actor.ts";
import { timeOf } from "../documents/message-time.ts";
import type { MessageOf } from "../documents/message.ts";
import { SYSTEM } from "../platform/system.ts";
import { changesNothing } from "../rules/changes.ts";
import { entryFor } from "../rules/ledger/state.ts";

/**
 * A message counts if its author owned its actor when it was posted. The server vouches for the author and for nothing
 * else, and keeps no history of ownership, so a refusal is written on the message and an acceptance is in the ledger.
 */

/** The refusals that this client has seen, until a GM has marked them. */
const refused = new Map<string, MessageOf>();

/** Whether a message may change its actor now. An actor who is gone cannot be harmed. */
export function isAuthorised(message: MessageOf): boolean {
  const { author, system } = message;
  if (isRefused(message)) return false;
  if (author?.isGM) return true;
  // Only a GM can correct a card that no actor cast.
  if (system.step.actor === "") return false;
  const actor = findPsion(system.step.actor);
  return !actor || (!!author && actor.testUserPermission(author, "OWNER"));
}

export function isRefused(message: MessageOf): boolean {
  return refused.has(message.id) || message.getFlag(SYSTEM, "refused") === true;
}

/** Whether a message counted when it was posted, although its author has since been removed or has lost the actor. */
export function wasAccepted(message: MessageOf): boolean {
  const { step } = message.system;
  const held = findPsion(step.actor)?.system.books;
  if (!held || isRefused(message)) return false;
  const entry = entryFor({ ...step, card: step.card || message.id }, held.ledger);
  if (entry) return entry.revision >= step.revision;
  return !message.author || timeOf(message) <= held.closedAt;
}

/** Refuses a message for good if it asks for a change that its author may not make. */
export function refuseIfUnauthorised(message: MessageOf): void {
  const { author, system } = message;
  if (system.step.revision === 0 && changesNothing(system.step.changes)) return;
  // Asking the base actor first saves building a token's actor for each message at load.
  const base = game.actors.get(system.step.actor.split(".").at(-1) ?? "");
  if (isRefused(message) || (author && base?.testUserPermission(author, "OWNER"))) return;
  if (!isAuthorised(message) && !wasAccepted(message)) refused.set(message.id, message);
}

/** Only a GM can give ownership, and one GM's client marks every refusal as soon as it is there. */
export function markRefusals(): void {
  if (!game.users.activeGM?.isSelf) return;
  for (const [id, message] of refused) {
    if (!game.messages.has(id) || message.getFlag(SYSTEM, "refused")) refused.delete(id);
    else void message.setFlag(SYSTEM, "refused", true).catch(console.warn);
  }
}
