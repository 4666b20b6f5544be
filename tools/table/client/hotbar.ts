import { h } from "../foundry/dom.ts";
import { Hooks } from "../foundry/hooks.ts";
import { session } from "../foundry/session.ts";
import { acceptDrop } from "../foundry/sheets.ts";
import type { Macro } from "../foundry/user.ts";
import { changesTo, live } from "./panel.ts";

const SLOTS = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10];

export function macroAt(slot: number): Macro | undefined {
  return session.game.macros.get(session.game.user.hotbar[slot]);
}

export function hotbar(): HTMLElement {
  const bar = h("nav", { id: "hotbar", "aria-label": "Hotbar" });
  return live(bar, changesTo("User", "Macro"), () =>
    SLOTS.map((slot) => {
      const macro = macroAt(slot);
      const label = macro?.name ?? `Empty slot ${slot % 10}`;
      const clear = (event: Event): unknown => {
        event.preventDefault();
        return session.game.user.assignHotbarMacro(null, slot);
      };
      const element = h(
        "button",
        {
          type: "button",
          "data-slot": slot,
          title: label,
          "aria-label": label,
          onclick: () => macroAt(slot)?.execute(),
          oncontextmenu: clear,
        },
        macro ? h("img", { src: macro.img, alt: "" }) : String(slot % 10),
      );
      // Foundry passes the slot as it stands in the markup.
      acceptDrop(element, (data) => Hooks.call("hotbarDrop", { element: bar }, data, String(slot)));
      return element;
    }),
  );
}
