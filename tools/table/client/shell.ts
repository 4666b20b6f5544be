import { instances } from "../foundry/application.ts";
import { SHEETS } from "../foundry/document.ts";
import { h, icon, iconButton } from "../foundry/dom.ts";
import { keybindings } from "../foundry/game.ts";
import { Pack } from "../foundry/packs.ts";
import { session } from "../foundry/session.ts";
import { chatLog } from "./chat.ts";
import { compendia, Compendium, directory, JournalSheet, openSheet } from "./directories.ts";
import { hotbar, macroAt } from "./hotbar.ts";
import { STAND_IN } from "./lobby.ts";
import { live } from "./panel.ts";
import { configureSettings } from "./settings.ts";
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
      h("main", { id: "desk" }, firstSteps(), hotbar()),
      await sidebar(),
    ),
  );
  addEventListener("keydown", onKey);
  addEventListener("click", (event) => {
    const uuid = event.target instanceof Element && event.target.closest<HTMLElement>("a.content-link")?.dataset.uuid;
    if (!uuid) return;
    event.preventDefault();
    void openSheet(uuid);
  });
}

function topBar(): HTMLElement {
  const { users, release } = session.game;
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

async function sidebar(): Promise<HTMLElement> {
  const tabs = [
    { label: "Chat", name: "comments", panel: await chatLog() },
    { label: "Actors", name: "user", panel: directory("Actor") },
    { label: "Items", name: "suitcase", panel: directory("Item") },
    { label: "Compendia", name: "book-atlas", panel: compendia() },
  ];
  const show = (shown: number): void =>
    tabs.forEach(({ panel }, index) => {
      panel.hidden = index !== shown;
      buttons[index]?.setAttribute("aria-pressed", String(index === shown));
    });
  const buttons = tabs.map(({ label, name }, index) =>
    h("button", { type: "button", onclick: () => show(index) }, icon(name), label),
  );
  const element = h(
    "aside",
    { id: "sidebar", "aria-label": "Sidebar" },
    h("nav", { "aria-label": "Sidebar tabs" }, buttons),
    tabs.map(({ panel }) => panel),
  );
  element.addEventListener("posted", () => show(0));
  show(0);
  return element;
}

function onKey(event: KeyboardEvent): void {
  const { code, target, shiftKey, ctrlKey, altKey } = event;
  if (code === "Escape") return void [...instances.values()].at(-1)?.close();
  if (target instanceof Element && target.matches("input, select, textarea")) return;
  // Foundry takes these keys for its map, except from a button in a form. The table does so on the system's elements.
  const isExposed = target instanceof Element && target.matches(`.${session.game.system.id} :not(form button)`);
  if (isExposed && (code === "Tab" || code === "Space")) return event.preventDefault();
  const held = Object.entries({ ALT: altKey, CONTROL: ctrlKey, SHIFT: shiftKey }).flatMap(([name, isDown]) =>
    isDown ? name : [],
  );
  if (/^Digit\d$/.test(code) && held.length === 0) return void macroAt(Number(code.at(-1)) || 10)?.execute();
  for (const binding of keybindings) {
    const matches = binding.editable?.some(
      ({ key, modifiers = [] }) => key === code && modifiers.toSorted().join().toUpperCase() === held.join(),
    );
    if (matches && (session.game.user.isGM || !binding.restricted) && binding.onDown?.({ event }))
      event.preventDefault();
  }
}
