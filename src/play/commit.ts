import { CardModel, ReplyModel } from "../data/messages.ts";
import { findPsion } from "../documents/actor.ts";
import { createMessages } from "../documents/edits.ts";
import { isMessageOf, type MessageOf, PsionicsMessage } from "../documents/message.ts";
import type { Privacy } from "../platform/generation.ts";
import { isKeeping } from "../rules/cards/thread.ts";
import { keyOf, type Step } from "../rules/ledger/state.ts";
import { Card } from "./card.ts";
import { now } from "./clock.ts";
import type { AnyRoll } from "./dice.ts";
import { mayKnow } from "./secrets.ts";

/**
 * The one way in which cards change actors. Posting, answering, overriding, retargeting, undoing and redoing each add
 * messages to a card's record. They go out in one request with the steps that bring this user's actors into line.
 */

/** A message that has yet to be posted. What its step changes is for the outcome to say. */
export interface Addition extends Partial<Privacy> {
  readonly _id?: string;
  readonly type: string;
  readonly system: { readonly step: Pick<Step, "name" | "actor"> & Partial<Step> };
  readonly rolls?: readonly AnyRoll[];
}

/** Without a `card`, the first addition is a new card. `only` keeps the steps that follow to one actor. */
export async function commit(
  card: Card | null,
  additions: readonly Addition[],
  { only }: { readonly only?: string } = {},
): Promise<ChatMessage.Implementation[]> {
  // Messages that are stored together share a time, and ties go by id.
  const stem = foundry.utils.randomID(13);
  const idAt = (index: number): string => stem + index.toString(36).padStart(3, "0");

  const unsaved = additions.map((addition, index) => unsavedMessage(stamped(addition, idAt(index), 0)));
  const [first, ...replies] = unsaved;
  const after = card ? new Card(card.message, unsaved) : isMessageOf(first, CardModel) && new Card(first, replies);
  if (!after) throw new Error("A commit needs a card");

  const due = new Map(after.due.map((step) => [keyOf(step), step]));
  const added = additions.map((addition) => {
    const key = keyOf({ ...addition.system.step, card: after.id });
    const step = addition.type === "amendment" ? undefined : due.get(key);
    if (!step) return addition;
    due.delete(key);
    const { changes, audience, secretOf } = step;
    return {
      ...addition,
      system: { ...addition.system, step: { ...addition.system.step, changes, audience, secretOf } },
    };
  });
  const made = [...due.values()].filter((step) => mayMake(step, after) && step.actor === (only ?? step.actor));

  const isFinished = made.length === due.size && after.outcome.awaits.every(({ actor }) => !findPsion(actor));
  const completes = isFinished ? after.thread.length + made.filter((step) => !isKeeping(step)).length : 0;
  const messages = [...added, ...made.map((step) => ({ type: "reply", system: { step, follows: true } }))];
  // Only the last message marks the card as finished. On an earlier one, somebody else's simultaneous reply could
  // make up the count, and the card would be frozen with steps missing.
  const last = messages.length - 1;
  return createMessages(messages.map((each, index) => stamped(each, idAt(index), index === last ? completes : 0)));
}

/** Whether this user can make a step that is due. One that is secret from its actor's owners waits for a GM. */
export function mayMake(step: Step, card: Card): boolean {
  const actor = findPsion(step.actor);
  return !!actor?.isOwner && (actor === card.caster || mayKnow(step, actor));
}

/** Passes through the model, so that the rules read a draft exactly as they will read the stored message. */
export function unsavedMessage({ rolls: _rolls, ...addition }: Addition): MessageOf {
  const source: object = { _id: foundry.utils.randomID(), ...addition, author: game.user.id };
  const message = new PsionicsMessage(foundry.utils.deepClone(source));
  if (!isMessageOf(message, ReplyModel)) throw new Error(`${addition.type} is no subtype of card or reply`);
  return message;
}

function stamped(addition: Addition, _id: string, completes: number): Addition {
  const system = { ...addition.system, at: now(addition.system.step.actor), completes };
  return { ...addition, _id, system };
}
