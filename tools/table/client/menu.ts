import { button, h, iconButton } from "../foundry/dom.ts";

/** What each entry does, by its label. An entry that is false is left out. */
export type MenuEntries = Readonly<Record<string, false | (() => unknown)>>;

/** Foundry's right-click menus, as a button. */
export function menuButton(label: string, entries: () => MenuEntries): HTMLButtonElement {
  const opener = iconButton("ellipsis-vertical", label, () => {
    const choices = Object.entries(entries()).map(([name, run]) => run && button(name, () => choose(run)));
    const menu = h("div", { id: "context-menu", tabindex: -1, role: "group", "aria-label": label }, choices);
    const choose = (run: () => unknown): unknown => {
      menu.querySelector<HTMLElement>(":focus")?.blur();
      return run();
    };
    menu.addEventListener("focusout", ({ relatedTarget }) => {
      if (!menu.contains(relatedTarget as Node | null)) menu.remove();
    });
    menu.addEventListener("keydown", (event) => {
      if (event.key !== "Escape") return;
      event.stopPropagation();
      opener.focus();
    });
    document.body.append(menu);
    const { right, bottom } = opener.getBoundingClientRect();
    menu.style.left = `${Math.max(0, right - menu.offsetWidth)}px`;
    menu.style.top = `${Math.min(bottom, innerHeight - menu.offsetHeight)}px`;
    menu.querySelector("button")?.focus();
  });
  return opener;
}
