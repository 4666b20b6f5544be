import { CardModel, NoteModel, ReplyModel } from "../../data/messages.ts";
import { isMessageOf } from "../../documents/message.ts";
import { diceStopped } from "../../platform/dice-so-nice.ts";
import { t } from "../../platform/i18n.ts";
import { onSettingChange } from "../../platform/settings.ts";
import { Card } from "../../play/card.ts";
import { cardIdOf, newestCardsOf } from "../../play/chat-index.ts";
import { onPresenceChange } from "../../play/presence.ts";
import { onActorChange } from "../../play/watch.ts";
import { actionOf, type ButtonData, onButton } from "../parts/buttons.ts";
import { draw, fragment, templatesLoaded } from "../parts/templates.ts";
import { forgetDrawn, isUpToDate, noteDrawn } from "./finished.ts";
import { frameActions } from "./frame-actions.ts";
import { framed } from "./frame.ts";
import { CARD_TYPES } from "./card-type.ts";
import { addPlace, cardsOnScreen, focusWhenDrawn, forgetPlaces, isOnScreen, repaint, showAgain } from "./screen.ts";
import { awaited } from "./step-rows.ts";

/** An actor's older cards show what was settled, which no longer changes. */
const RECENT_MESSAGES = 6;

/** The cards that wait for each actor to settle. */
const waiting = new Map<string, Set<string>>();
/** The newest cards that are aimed at each actor, whose buttons and odds follow that actor's numbers and owners. */
const aimedAt = new Map<string, string[]>();
const stale = new Set<string>();
/** The cards that another user has answered since they were drawn. */
const answered = new Set<string>();
/** The cards that would give away dice that are still rolling, and those dice. */
const rolling = new Map<string, Promise<unknown>>();

export async function drawMessage(message: ChatMessage.Implementation, element: HTMLElement): Promise<void> {
  // When a message is edited, v13 draws it even if it is not `visible`.
  if (!message.visible || !isMessageOf(message, CardModel)) return void (element.style.display = "none");
  const place = element.querySelector<HTMLElement>(".message-content");
  if (!place || !message.isReadable) return;

  await templatesLoaded();
  const { id } = message;
  addPlace(id, place, htmlOf(new Card(message)));
  onButton(place, (action, data) => act(id, action, data));
}

export function watchCards(): void {
  const onMessage = (message: ChatMessage.Implementation): void => {
    if (isMessageOf(message, ReplyModel)) redrawSoon(cardIdOf(message));
  };
  Hooks.on("createChatMessage", onNewMessage);
  Hooks.on("updateChatMessage", onMessage);
  Hooks.on("deleteChatMessage", (message) => {
    forget(message.id ?? "");
    onMessage(message);
  });
  Hooks.on("createItem", ({ actor }) => newestCardsOf(actor?.uuid ?? "", RECENT_MESSAGES).forEach(redrawSoon));
  // Teleport and Apport tell where a token stands.
  Hooks.on("updateToken", ({ actor, actorLink }) => {
    if (actorLink && actor)
      [...(aimedAt.get(actor.uuid) ?? []), ...newestCardsOf(actor.uuid, RECENT_MESSAGES)].forEach(redrawSoon);
  });
  onActorChange(({ uuid }, bySettling) => {
    const cards = new Set([...(aimedAt.get(uuid) ?? []), ...newestCardsOf(uuid, RECENT_MESSAGES)]);
    for (const id of cards) if (!bySettling || !isUpToDate(id)) redrawSoon(id);
    waiting.get(uuid)?.forEach(redrawSoon);
    waiting.delete(uuid);
  });
  const redrawAll = (): void => cardsOnScreen().forEach(redrawSoon);
  onPresenceChange(redrawAll);
  onSettingChange(redrawAll);
}

function onNewMessage(message: ChatMessage.Implementation): void {
  if (!isMessageOf(message, ReplyModel)) return;
  const id = cardIdOf(message);
  if (id === message.id) return message.isAuthor && message.visible ? focusWhenDrawn(id) : undefined;
  if (!isOnScreen(id)) return;
  if (!message.isAuthor) answered.add(id);
  const dice = diceStopped(message);
  if (dice) void holdUntil(dice, id);
  else redrawSoon(id);
}

/** A session can be long, so nothing is kept for a card that has been deleted. */
function forget(id: string): void {
  forgetPlaces(id);
  forgetDrawn(id);
  answered.delete(id);
}

async function holdUntil(dice: Promise<unknown>, id: string): Promise<void> {
  rolling.set(id, dice);
  await dice;
  if (rolling.get(id) === dice) rolling.delete(id);
  redrawSoon(id);
}

function redrawSoon(id: string): void {
  if (!isOnScreen(id)) return;
  if (stale.size === 0) queueMicrotask(redraw);
  stale.add(id);
}

function redraw(): void {
  for (const id of stale) {
    stale.delete(id);
    if (rolling.has(id)) continue;
    const [card, isAnswered] = [Card.find(id), answered.delete(id)];
    // Only a change that this user can see is announced, so a secret answer gives no sign.
    if (card?.message.isReadable && repaint(id, htmlOf(card)) && isAnswered) showAgain(card.message);
  }
}

function htmlOf(card: Card): string {
  for (const actor of awaited(card)) waiting.set(actor, (waiting.get(actor) ?? new Set<string>()).add(card.id));
  for (const { actor } of [...card.targets, ...(card.data instanceof NoteModel ? card.data.lines : [])]) {
    aimedAt.set(actor, [...new Set([...(aimedAt.get(actor) ?? []), card.id])].slice(-RECENT_MESSAGES));
  }
  try {
    const kind = CARD_TYPES.get(card.message.type);
    if (kind) {
      const frame = framed(card, kind);
      noteDrawn(card, frame.isFinished);
      return draw(frame);
    }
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
