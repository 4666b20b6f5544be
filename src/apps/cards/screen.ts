import { morph } from "../parts/morph.ts";

/** Where each card is on screen, and how it is changed there without losing the user's place. */

/** The part of Foundry's chat log that is used here. All of it is in the API of both versions. */
interface ChatLog {
  readonly active: boolean;
  readonly isAtBottom: boolean;
  scrollBottom(): Promise<void>;
  notify(message: ChatMessage.Implementation, options: { newMessage: boolean }): void;
}

/** A card can be in the log, a notification and a pop-out at once. Foundry drops them without telling us. */
const places = new Map<string, WeakRef<HTMLElement>[]>();
/** What each place was last drawn from. */
const drawnFrom = new WeakMap<HTMLElement, string>();
/** The card that takes the focus when it is next drawn. */
let focusNext = "";

export function addPlace(id: string, place: HTMLElement, html: string): void {
  place.innerHTML = html;
  drawnFrom.set(place, html);
  // Foundry replaces a message's element when the message is edited.
  if (placesOf(id).some(hasFocus)) focusNext = id;
  places.set(
    id,
    [...placesOf(id), place].map((each) => new WeakRef(each)),
  );
  place.tabIndex = -1;
  // Foundry puts the element on the page only after it has been drawn.
  if (focusNext === id) setTimeout(() => takeFocus(id, place));
}

export function isOnScreen(id: string): boolean {
  if (placesOf(id).length === 0) places.delete(id);
  return places.has(id);
}

export function forgetPlaces(id: string): void {
  places.delete(id);
}

export function cardsOnScreen(): string[] {
  return [...places.keys()];
}

/** After Roll the next thing to do is on the card. A user who is typing, or busy in another window, is left alone. */
export function focusWhenDrawn(id: string): void {
  focusNext = id;
}

/** Returns whether what the user sees has changed. */
export function repaint(id: string, html: string): boolean {
  const outdated = placesOf(id).filter((place) => drawnFrom.get(place) !== html);
  if (outdated.length === 0) return false;
  const { isAtBottom } = chatLog();
  for (const place of outdated) repaintPlace(place, html);
  // Foundry follows new messages, but not a card that grows.
  if (isAtBottom) void chatLog().scrollBottom();
  return true;
}

/** With the chat tab closed, Foundry shows a new message for a few seconds. This does so for a card that has news. */
export function showAgain(card: ChatMessage.Implementation & { id: string }): void {
  const isLogOpen = ui.sidebar.expanded && chatLog().active;
  const isShownElsewhere = placesOf(card.id).filter(({ isConnected }) => isConnected).length > 1;
  if (!isLogOpen && !isShownElsewhere) chatLog().notify(card, { newMessage: true });
}

function repaintPlace(place: HTMLElement, html: string): void {
  drawnFrom.set(place, html);
  const focused = hasFocus(place) ? place.ownerDocument.activeElement : null;
  const purpose = purposeOf(focused);
  morph(place.querySelector<HTMLElement>(".psi-card") ?? place, html);
  // The element that was Pay may be gone, or may be Undo now, which a second Enter would press.
  if (focused && (!hasFocus(place) || purposeOf(focused) !== purpose)) place.focus({ preventScroll: true });
}

function takeFocus(id: string, place: HTMLElement): void {
  if (focusNext !== id) return;
  const { activeElement, body } = place.ownerDocument;
  const isFree =
    activeElement === body || activeElement?.matches(".message-content, .psionics:not(.psi-dialog) button");
  if (isFree) place.focus({ preventScroll: true });
  // The closed chat tab cannot take the focus, so it is left for the card's notification.
  if (!isFree || hasFocus(place)) focusNext = "";
}

function purposeOf(element: Element | null): string {
  return JSON.stringify(element && Reflect.get(element, "dataset"));
}

function hasFocus(place: HTMLElement): boolean {
  return place.contains(place.ownerDocument.activeElement);
}

function placesOf(id: string): HTMLElement[] {
  return (places.get(id) ?? []).flatMap((place) => place.deref() ?? []);
}

function chatLog(): ChatLog {
  // The type definitions have only a stub of the chat log.
  return ui.chat as unknown as ChatLog;
}
