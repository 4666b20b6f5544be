import { ReplyModel } from "../data/messages.ts";
import { isMessageOf } from "../documents/message.ts";
import { Card } from "./card.ts";
import { cardIdOf } from "./chat-index.ts";
import { commit } from "./commit.ts";
import { settlerOf } from "./settlers.ts";

/**
 * A target's answer can change the caster's steps, as when nobody is left for an effect to hold. The target's owner
 * may not write those, so the client that settles the caster does, with no click.
 */
export function followAnswers(): void {
  onCardChange("others", async (card) => {
    // This client may be a GM's, whose rights must not be lent to a hand-made card or reach any other actor.
    if (!card.caster || !card.isGenuine || !settlerOf(card.caster)?.isSelf) return;
    await commit(card, [], { only: card.casterUuid });
  });
}

/** Calls back once for each request that adds to a card, when all of its messages have been indexed. */
export function onCardChange(by: "self" | "others", listener: (card: Card) => Promise<unknown>): void {
  const changed = new Set<string>();
  Hooks.on("createChatMessage", (message) => {
    if (!isMessageOf(message, ReplyModel) || !!message.author?.isSelf !== (by === "self")) return;
    const id = cardIdOf(message);
    if (changed.has(id)) return;
    changed.add(id);
    queueMicrotask(() => {
      changed.delete(id);
      const card = Card.find(id);
      // Anybody can post a hand-made card that its rules cannot read.
      if (card) listener(card).catch(console.warn);
    });
  });
}
