import { edit } from "../documents/edits.ts";
import { requireGm } from "../platform/refusal.ts";
import { Card } from "./card.ts";
import { newestCardsOf } from "./chat-index.ts";
import { commit } from "./commit.ts";
import { amendment } from "./revise.ts";
import { tokenOf } from "./targets.ts";

/** Making a card public, or private again. Its replies, steps and effects follow it. */

/** How far back the cards of a token that has been shown are looked for. */
const RECENT_MESSAGES = 100;

/** Tells the players everything: the card, its secret parts, and who cast it. */
export async function reveal(card: Card): Promise<void> {
  requireGm();
  await nameCaster(card);
  if (card.secrecy.audience === "all") await followPrivacy(card);
  else await card.message.update({ whisper: [], blind: false });
}

/** Foundry's own "Reveal to Everyone" and "Make Private" change one message, and know nothing of the rest. */
export function watchReveals(): void {
  Hooks.on("updateChatMessage", ({ id }, changes, _options, user) => {
    const card = user === game.user.id && ("whisper" in changes || "blind" in changes) && Card.find(id ?? "");
    if (card && card.isLed) void followPrivacy(card).then(() => nameIfShown(card.fresh()));
  });
  Hooks.on("updateToken", (token, changes, _options, user) => {
    if (user !== game.user.id || changes.hidden !== false || !token.actor) return;
    for (const id of new Set(newestCardsOf(token.actor.uuid, RECENT_MESSAGES))) void nameIfShown(Card.find(id));
  });
}

async function followPrivacy(card: Card): Promise<void> {
  await commit(card, [amendment(card, { reveal: card.secrecy.audience === "all" ? "revealed" : "hidden" })]);
}

/** A revealed card goes on saying "Someone" for as long as the caster's token is hidden. */
async function nameIfShown(card: Card | null): Promise<void> {
  if (!game.user.isGM || !card?.caster || !card.data.concealed || !card.thread.revealed) return;
  if (tokenOf(card.caster)?.hidden) return;
  await nameCaster(card);
  await followPrivacy(card.fresh());
}

async function nameCaster({ message, data, caster }: Card): Promise<void> {
  if (!data.concealed || !caster) return;
  const speaker = ChatMessage.getSpeaker({ actor: caster, token: tokenOf(caster) });
  await edit(message, { speaker, "system.concealed": false });
}
