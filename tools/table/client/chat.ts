import { type ChatScreen, screens } from "../foundry/chat-log.ts";
import { rollModes } from "../foundry/config.ts";
import { select } from "../foundry/dialog.ts";
import { button, h, iconButton, tracked } from "../foundry/dom.ts";
import { ChatMessage } from "../foundry/message.ts";
import { isV14, session } from "../foundry/session.ts";
import { Semaphore } from "../shared/objects.ts";
import { type MenuEntries, menuButton } from "./menu.ts";
import { confirmed } from "./panel.ts";

/** Like Foundry, the log draws its newest messages, and the rest when they are asked for. */
const BATCH = 100;
/** Foundry's NOTIFY_DURATION and PIP_DURATION. */
const [POP_UP_MS, PIP_MS] = [5000, 3000];

/** The messages that show over the desk while the chat tab is closed. */
export const popUps = h("ol", { id: "chat-notifications", class: "chat-log themed theme-light" });

class Log implements ChatScreen {
  readonly #list = h("ol", { class: "chat-log themed theme-light" });
  readonly #earlier = button("Show earlier messages", () => this.#inTurn(() => this.showEarlier()));
  readonly #queue = new Semaphore();
  readonly #shown = new Map<string, HTMLElement>();
  readonly element = h(
    "div",
    { class: "chat-scroll", tabindex: 0, role: "log", "aria-label": "Chat log" },
    h("div", {}, this.#earlier, this.#list),
  );

  get isAtBottom(): boolean {
    const { scrollHeight, scrollTop, clientHeight } = this.element;
    return scrollTop + 1 >= 0.99 * (scrollHeight - clientHeight);
  }

  async showEarlier(): Promise<void> {
    const waiting = session.game.messages.filter(({ id, visible }) => visible && !this.#shown.has(id));
    for (const message of waiting.slice(-BATCH).reverse()) this.#list.prepend(await this.#draw(message));
    this.#earlier.hidden = waiting.length <= BATCH;
  }

  /** A user's own message scrolls their log, drawn or not (foundryvtt#13202). A card that grows later does not. */
  post(message: ChatMessage): void {
    this.#inTurn(async () => {
      const isFollowed = this.isAtBottom || message.isAuthor;
      this.#list.append(await this.#draw(message));
      if (isFollowed) this.scrollBottom();
    });
  }

  redraw(message: ChatMessage): void {
    this.#inTurn(async () => {
      const element = await this.#draw(message);
      if (!element.isConnected) this.#list.insertBefore(element, this.#after(message));
      for (const popUp of popUpsOf(message)) popUp.replaceChildren(...(await message.renderHTML()).childNodes);
    });
  }

  remove(message: ChatMessage): void {
    this.#inTurn(() => {
      for (const element of [this.#shown.get(message.id), ...popUpsOf(message)]) element?.remove();
      this.#shown.delete(message.id);
    });
  }

  popUp(message: ChatMessage): void {
    this.#inTurn(async () => {
      const element = popUps.appendChild(await message.renderHTML());
      const dismiss = (): unknown => (popUps.matches(":hover") ? setTimeout(dismiss, POP_UP_MS) : element.remove());
      setTimeout(dismiss, POP_UP_MS);
    });
  }

  lightPip(): void {
    const tab = document.querySelector("#sidebar [data-tab=chat]");
    tab?.classList.add("pip");
    setTimeout(() => tab?.classList.remove("pip"), PIP_MS);
  }

  scrollBottom(): void {
    this.element.scrollTop = this.element.scrollHeight;
  }

  #inTurn(task: () => unknown): void {
    void tracked(this.#queue.add(task));
  }

  async #draw(message: ChatMessage): Promise<HTMLElement> {
    const element = await message.renderHTML();
    if (message.isOwner && message.isContentVisible) {
      element.querySelector(".message-metadata")?.append(menuButton("Message options", () => optionsFor(message)));
    }
    this.#shown.get(message.id)?.replaceWith(element);
    this.#shown.set(message.id, element);
    return element;
  }

  /** The next newer message that is in the log. */
  #after(message: ChatMessage): HTMLElement | null {
    const all = session.game.messages.contents;
    const next = all.slice(all.indexOf(message) + 1).find(({ id }) => this.#shown.has(id));
    return this.#shown.get(next?.id ?? "") ?? null;
  }
}

export async function chatLog(): Promise<HTMLElement> {
  const { messages, user } = session.game;
  const log = (screens.chat = new Log());
  const clear = async (): Promise<void> => {
    if (await confirmed("Clear the chat log", "Delete every message?"))
      await ChatMessage.deleteDocuments([...messages.keys()]);
  };
  await log.showEarlier();
  return h(
    "section",
    { id: "chat" },
    log.element,
    h("footer", {}, modePicker(), user.isGM && iconButton("trash", "Clear the chat log", clear)),
  );
}

function popUpsOf({ id }: ChatMessage): Element[] {
  return [...popUps.querySelectorAll(`[data-message-id="${id}"]`)];
}

/** Each changes one message, and knows nothing of the messages that answer it. */
function optionsFor(message: ChatMessage): MenuEntries {
  const gms = session.game.users.filter(({ isGM }) => isGM).map(({ id }) => id);
  return message.whisper.length > 0 || message.blind
    ? { "Reveal to Everyone": () => message.update({ whisper: [], blind: false }) }
    : { "Make Private": () => message.update({ whisper: gms, blind: false }) };
}

function modePicker(): HTMLElement {
  const { settings } = session.game;
  const name = isV14() ? "messageMode" : "rollMode";
  const labels = Object.fromEntries(Object.entries(rollModes()).map(([mode, { label }]) => [mode, label]));
  const picker = select("chat-mode", labels, String(settings.get("core", name)));
  picker.ariaLabel = "Roll mode of the chat";
  picker.onchange = () => void settings.set("core", name, picker.value);
  return picker;
}
