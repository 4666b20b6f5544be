import { instances } from "../foundry/application.ts";
import { keybindings } from "../foundry/game.ts";
import { session } from "../foundry/session.ts";
import { macroAt } from "./hotbar.ts";
import { copyTokens, pasteTokens } from "./tokens.ts";

/** While one of these has the focus, Foundry's keys are off, Escape too (the v14 types, keyboard-manager.d.mts). */
const HOLDS_KEYS = "input, select, textarea, [contenteditable=true], form button, [data-keyboard-focus=true]";

export function onKey(event: KeyboardEvent): void {
  const { code, shiftKey, ctrlKey, metaKey, altKey, repeat } = event;
  const focused = document.activeElement;
  if (focused?.matches(HOLDS_KEYS)) return;
  if (code === "Escape") return closeEveryWindow();
  // Foundry takes these for its map (foundryvtt#7270, #9752). The table's own controls are spared: they stand for
  // things that Foundry does with the mouse.
  const isSystems = focused?.closest(`.${session.game.system.id}, .message-content, .window-content`);
  if (isSystems && (code === "Tab" || code === "Space")) return event.preventDefault();
  if (repeat) return;

  const held = Object.entries({ ALT: altKey, CONTROL: ctrlKey || metaKey, SHIFT: shiftKey })
    .flatMap(([name, isDown]) => (isDown ? name : []))
    .join();
  if (/^Digit\d$/.test(code) && !held) return void macroAt(Number(code.at(-1)) || 10)?.execute();
  if (code === "KeyC" && held === "CONTROL") return copyTokens();
  if (code === "KeyV" && held === "CONTROL") return void pasteTokens();
  for (const binding of keybindings) {
    const matches = binding.editable?.some(
      ({ key, modifiers = [] }) => key === code && modifiers.toSorted().join().toUpperCase() === held,
    );
    if (matches && (session.game.user.isGM || !binding.restricted) && binding.onDown?.({ event }))
      event.preventDefault();
  }
}

function closeEveryWindow(): void {
  for (const app of Array.from(instances.values())) void app.close();
}
