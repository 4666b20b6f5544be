import { rollModes } from "../foundry/config.ts";
import { select } from "../foundry/dialog.ts";
import { button, h, iconButton, tracked } from "../foundry/dom.ts";
import { Hooks } from "../foundry/hooks.ts";
import { ChatMessage } from "../foundry/message.ts";
import { isV14, session } from "../foundry/session.ts";
import { Semaphore } from "../shared/objects.ts";
import { confirmed } from "./panel.ts";

/** Like Foundry, the log draws its newest messages, and the rest when they are asked for. */
const BATCH = 100;

export async function chatLog(): Promise<HTMLElement> {
  const { messages, user } = session.game;
  const log = h("ol", { class: "chat-log themed theme-light" });
  const queue = new Semaphore();
  const inTurn = (task: () => unknown): Promise<unknown> => tracked(queue.add(task));
  const shown = new Map<string, HTMLElement>();
  const draw = async (message: ChatMessage): Promise<HTMLElement> => {
    const element = await message.renderHTML();
    shown.get(message.id)?.replaceWith(element);
    shown.set(message.id, element);
    return element;
  };

  const showEarlier = async (): Promise<void> => {
    const hidden = messages.filter(({ id, visible }) => visible && !shown.has(id));
    for (const message of hidden.slice(-BATCH).reverse()) log.prepend(await draw(message));
    earlier.hidden = hidden.length <= BATCH;
  };
  const earlier = button("Show earlier messages", () => inTurn(showEarlier));
  // Reversed, so that the log stays at its foot as cards grow.
  const scroll = h(
    "div",
    { class: "chat-scroll", tabindex: 0, role: "log", "aria-label": "Chat log" },
    h("div", {}, earlier, log),
  );

  Hooks.on("createChatMessage", (message: ChatMessage) =>
    inTurn(async () => {
      if (!message.visible) return;
      const element = log.appendChild(await draw(message));
      if (message.isAuthor && element.style.display !== "none") {
        scroll.dispatchEvent(new Event("posted", { bubbles: true }));
        scroll.scrollTop = 0;
      }
    }),
  );
  Hooks.on("updateChatMessage", (message: ChatMessage) => inTurn(() => shown.has(message.id) && draw(message)));
  Hooks.on("deleteChatMessage", ({ id }: ChatMessage) =>
    inTurn(() => {
      shown.get(id)?.remove();
      shown.delete(id);
    }),
  );

  const clear = async (): Promise<void> => {
    if (await confirmed("Clear the chat log", "Delete every message?"))
      await ChatMessage.deleteDocuments([...messages.keys()]);
  };
  await showEarlier();
  return h(
    "section",
    { id: "chat" },
    scroll,
    h("footer", {}, modePicker(), user.isGM && iconButton("trash", "Clear the chat log", clear)),
  );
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
