import { ReplyModel } from "../data/messages.ts";
import { isMessageOf } from "../documents/message.ts";
import { Card } from "./card.ts";
import { cardIdOf, isAuthorised } from "./chat-index.ts";
import { commit } from "./commit.ts";
import { settlerOf } from "./settle.ts";

/**
 * A target's answer can change the caster's steps, as when nobody is left for an effect to hold. The target's owner
 * may not write those, so the client that settles the caster does, with no click.
 */
export function followAnswers(): void {
  const answered = new Set<string>();
  Hooks.on("createChatMessage", (message) => {
    if (!isMessageOf(message, ReplyModel) || message.author?.isSelf) return;
    const id = cardIdOf(message);
    if (answered.has(id)) return;
    answered.add(id);
    // The rest of the same request is indexed first, since it may bring the revisions itself.
    queueMicrotask(() => {
      answered.delete(id);
      follow(id).catch(console.warn);
    });
  });
}

async function follow(id: string): Promise<void> {
  const card = Card.find(id);
  // This client may be a GM's, whose rights must not be lent to a hand-made card or reach any other actor.
  if (!card?.caster || !isAuthorised(card.message) || !settlerOf(card.caster)?.isSelf) return;
  await commit(card, [], { only: card.casterUuid });
}
