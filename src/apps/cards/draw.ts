import { CardModel, ReplyModel } from "../../data/messages.ts";
import { isMessageOf } from "../../documents/message.ts";
import { t } from "../../platform/i18n.ts";
import { Card } from "../../play/card.ts";
import { cardIdOf, newestCardsOf } from "../../play/chat-index.ts";
import { onActorChange } from "../../play/watch.ts";
import { actionOf, type ButtonData, onButton } from "../parts/buttons.ts";
import { morph } from "../parts/morph.ts";
import { draw, fragment, templatesLoaded } from "../parts/templates.ts";
import { frameActions } from "./frame-actions.ts";
import { awaited, framed } from "./frame.ts";
import { CARD_TYPES } from "./card-type.ts";

/** An actor's older cards show what was settled, which no longer changes. */
const RECENT_MESSAGES = 6;

/** Where each card is on screen: the log, a notification, a pop-out. Foundry drops them without telling us. */
const places = new Map<string, WeakRef<HTMLElement>[]>();
/** The cards that wait for each actor to settle. */
const waiting = new Map<string, Set<string>>();
/** The newest cards that are aimed at each actor, whose buttons and odds follow that actor's numbers and owners. */
const aimedAt = new Map<string, string[]>();
const stale = new Set<string>();

export async function drawMessage(message: ChatMessage.Implementation, element: HTMLElement): Promise<void> {
  // A reply shows on its card.
  if (!isMessageOf(message, CardModel)) return void (element.style.display = "none");
  const place = element.querySelector<HTMLElement>(".message-content");
  if (!place || !message.isReadable) return;

  await templatesLoaded();
  const { id } = message;
  place.innerHTML = htmlOf(new Card(message));
  places.set(
    id,
    [...placesOf(id), place].map((shown) => new WeakRef(shown)),
  );
  onButton(place, (action, data) => act(id, action, data));
}

export function watchCards(): void {
  const onMessage = (message: ChatMessage.Implementation): void => {
    if (isMessageOf(message, ReplyModel)) redrawSoon(cardIdOf(message));
  };
  Hooks.on("createChatMessage", onMessage);
  Hooks.on("updateChatMessage", onMessage);
  Hooks.on("deleteChatMessage", onMessage);
  onActorChange(({ uuid }) => {
    for (const cards of [waiting.get(uuid), aimedAt.get(uuid), newestCardsOf(uuid, RECENT_MESSAGES)]) {
      cards?.forEach(redrawSoon);
    }
    waiting.delete(uuid);
  });
}

function redrawSoon(id: string): void {
  if (!places.has(id)) return;
  if (stale.size === 0) queueMicrotask(redraw);
  stale.add(id);
}

function redraw(): void {
  for (const id of stale) {
    stale.delete(id);
    const [card, shown] = [Card.find(id), placesOf(id)];
    if (!card || shown.length === 0) places.delete(id);
    if (!card?.message.isReadable || shown.length === 0) continue;
    const html = htmlOf(card);
    for (const place of shown) morph(place.querySelector<HTMLElement>(".psi-card") ?? place, html);
  }
}

function placesOf(id: string): HTMLElement[] {
  return (places.get(id) ?? []).flatMap((place) => place.deref() ?? []);
}

function htmlOf(card: Card): string {
  for (const actor of awaited(card)) waiting.set(actor, (waiting.get(actor) ?? new Set<string>()).add(card.id));
  for (const { actor } of card.targets) {
    aimedAt.set(actor, [...new Set([...(aimedAt.get(actor) ?? []), card.id])].slice(-RECENT_MESSAGES));
  }
  try {
    const kind = CARD_TYPES.get(card.message.type);
    if (kind) return draw(framed(card, kind));
  } catch (error) {
    // Anybody can post a hand-made card, and a throw here would stop the whole chat log from drawing.
    console.warn(error);
  }
  const blocks = [{ notes: [{ text: t("Card.unreadable"), tone: "warning" }] }];
  return draw(fragment("shared/card", { title: card.data.title, blocks }));
}

async function act(id: string, action: string, data: ButtonData): Promise<void> {
  const card = Card.find(id);
  const kind = CARD_TYPES.get(card?.message.type ?? "");
  if (!card || !kind) return;
  await actionOf(action, { ...frameActions(kind), ...kind.actions })(card, data);
  redrawSoon(id);
}
