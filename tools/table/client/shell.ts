import { chat, screens, sidebar } from "../foundry/chat-log.ts";
import { SHEETS } from "../foundry/document.ts";
import { h, icon, iconButton } from "../foundry/dom.ts";
import { Pack } from "../foundry/packs.ts";
import { session } from "../foundry/session.ts";
import { chatLog, popUps } from "./chat.ts";
import { compendia, Compendium, directory, JournalSheet, openSheet } from "./directories.ts";
import { hotbar } from "./hotbar.ts";
import { onKey } from "./keyboard.ts";
import { STAND_IN } from "./lobby.ts";
import { live } from "./panel.ts";
import { configureSettings, removeUser } from "./settings.ts";
import { themeSwitch } from "./theme.ts";
import { tokenList } from "./tokens.ts";
import { clock, turnOrder } from "./tracker.ts";

export async function drawShell(): Promise<void> {
  const { user } = session.game;
  Pack.Window = Compendium;
  SHEETS.set("JournalEntry", JournalSheet);
  document.title = `${user.character?.name ?? user.name} · Psionics practice table`;
  document.body.prepend(
    h(
      "div",
      { id: "interface" },
      topBar(),
      h("aside", { id: "scene", "aria-label": "Scene" }, tokenList(), turnOrder(), clock()),
      h("main", { id: "desk" }, firstSteps(), hotbar(), popUps),
      await drawSidebar(),
    ),
  );
  // The headless table has no fonts.
  await document.fonts?.ready;
  await chat.scrollBottom();
  addEventListener("keydown", onKey);
  addEventListener("click", (event) => {
    const uuid = event.target instanceof Element && event.target.closest<HTMLElement>("a.content-link")?.dataset.uuid;
    if (!uuid) return;
    event.preventDefault();
    void openSheet(uuid);
  });
}

function topBar(): HTMLElement {
  const { user, users, release } = session.game;
  const seats = live(h("ul", { id: "players" }), ["userConnected"], () =>
    users.filter(({ active }) => active).map(({ name, isSelf }) => h("li", { "aria-current": isSelf && "true" }, name)),
  );
  return h(
    "header",
    { id: "top" },
    h("h1", {}, "Practice table"),
    h("p", { class: "hint" }, `${STAND_IN} Profile: v${release.generation}.`),
    seats,
    h("a", { href: "/", target: "_blank" }, "Take another seat"),
    user.isGM && iconButton("user-minus", "Remove a user", removeUser),
    iconButton("gears", "Settings", configureSettings),
    themeSwitch(),
  );
}

function firstSteps(): HTMLElement {
  const steps = [
    ["id-card", "Click a name in the scene to open its sheet."],
    ["crosshairs", "Mark targets with the crosshairs beside them."],
    ["dice", "Click a power on the sheet, and roll."],
    ["comments", "Finish on the card in the chat log."],
  ] as const;
  return h(
    "ol",
    { id: "first-steps" },
    steps.map(([name, text]) => h("li", {}, icon(name), text)),
  );
}

/** As in Foundry, posting a message does not open the chat tab. */
async function drawSidebar(): Promise<HTMLElement> {
  const tabs = [
    { id: "chat", label: "Chat", panel: await chatLog() },
    { id: "actors", label: "Actors", panel: directory("Actor") },
    { id: "items", label: "Items", panel: directory("Item") },
    { id: "journal", label: "Journal", panel: directory("JournalEntry") },
    { id: "compendium", label: "Compendia", panel: compendia() },
  ];
  const show = (id: string): void => {
    sidebar.changeTab(id);
    sidebar.expand();
  };
  const buttons = tabs.map(({ id, label }) =>
    h("button", { type: "button", "data-tab": id, onclick: () => show(id) }, label),
  );
  const fold = iconButton("caret-right", "Collapse the sidebar", () => sidebar.collapse());
  screens.drawSidebar = () =>
    tabs.forEach(({ id, panel }, index) => {
      const isShown = sidebar.expanded && sidebar.tabGroups.primary === id;
      const isChatOpening = id === "chat" && isShown && panel.hidden;
      panel.hidden = !isShown;
      buttons[index]?.setAttribute("aria-pressed", String(isShown));
      if (!isChatOpening) return;
      popUps.replaceChildren();
      void chat.scrollBottom();
    });
  screens.drawSidebar();
  return h(
    "aside",
    { id: "sidebar", "aria-label": "Sidebar" },
    h("nav", { "aria-label": "Sidebar tabs" }, buttons, fold),
    tabs.map(({ panel }) => panel),
  );
}
