import type { ChatMessage } from "./message.ts";
import { recorded } from "./recorded.ts";
import { isV14 } from "./session.ts";
import { strict } from "./strict.ts";

/** `ui.chat` and `ui.sidebar` (the v14 types, sidebar/tabs/chat.d.mts). What they decide needs no screen. */

export interface ChatScreen {
  readonly isAtBottom: boolean;
  post(message: ChatMessage): void;
  redraw(message: ChatMessage): void;
  remove(message: ChatMessage): void;
  /** Shows a message over the desk for a few seconds. */
  popUp(message: ChatMessage): void;
  lightPip(): void;
  scrollBottom(): void;
}

/** The page supplies these. */
export const screens: { chat?: ChatScreen; drawSidebar?: () => void } = {};

/** Foundry starts with the sidebar folded away. The table starts with it open, as most players keep it. */
export const sidebar = strict("ui.sidebar", {
  expanded: true,
  tabGroups: { primary: "chat" },

  changeTab(tab: string): void {
    this.tabGroups.primary = tab;
    screens.drawSidebar?.();
  },

  toggleExpanded(expanded: boolean): void {
    this.expanded = expanded;
    screens.drawSidebar?.();
  },

  expand: (): void => sidebar.toggleExpanded(true),
  collapse: (): void => sidebar.toggleExpanded(false),
});

export const chat = strict("ui.chat", {
  get active(): boolean {
    return sidebar.tabGroups.primary === "chat";
  },

  get isAtBottom(): boolean {
    return screens.chat?.isAtBottom ?? true;
  },

  async scrollBottom(): Promise<void> {
    screens.chat?.scrollBottom();
  },

  /** Whatever is `visible` is posted and announced, even if a style then hides it (foundryvtt#11744, #14429). */
  async postOne(message: ChatMessage, { notify = false } = {}): Promise<void> {
    if (!message.visible) return;
    screens.chat?.post(message);
    if (notify) chat.notify(message, { newMessage: true });
  },

  /** Until late in v14, this posted even a message that is not `visible` (foundryvtt#14429). */
  async updateMessage(message: ChatMessage, { notify = false } = {}): Promise<void> {
    if (isV14() && !message.visible) return screens.chat?.remove(message);
    screens.chat?.redraw(message);
    if (notify) chat.notify(message);
  },

  notify(message: ChatMessage, { newMessage = false } = {}): void {
    recorded.pips.push(message.id);
    if (message.sound) recorded.sounds.push(message.id);
    if (sidebar.expanded && chat.active) return;
    if (newMessage) screens.chat?.popUp(message);
    else screens.chat?.lightPip();
  },
});
