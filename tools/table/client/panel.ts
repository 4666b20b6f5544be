import { DialogV2 } from "../foundry/dialog.ts";
import { type Child, h, nodesOf, tracked } from "../foundry/dom.ts";
import { Hooks } from "../foundry/hooks.ts";

/** The hooks that follow any change to these kinds of document. */
export function changesTo(...types: string[]): string[] {
  return types.flatMap((type) => [`create${type}`, `update${type}`, `delete${type}`]);
}

/** Draws now, and once again after each burst of these hooks. */
export function follow(hooks: readonly string[], draw: () => void): void {
  let isDue = false;
  const redraw = (): void => {
    isDue = false;
    draw();
  };
  for (const hook of hooks) {
    Hooks.on(hook, () => {
      if (!isDue) void tracked(new Promise((resolve) => setTimeout(resolve)).then(redraw));
      isDue = true;
    });
  }
  draw();
}

/** Fills an element, and fills it again after any of these hooks. */
export function live<T extends HTMLElement>(
  element: T,
  hooks: readonly string[],
  draw: () => Child,
  after?: () => void,
): T {
  let shown: string | undefined;
  follow(hooks, () => {
    const fresh = h("div", {}, nodesOf(draw()));
    const html = fresh.innerHTML;
    if (html === shown) return;
    shown = html;
    keepingFocus(element, () => element.replaceChildren(...fresh.childNodes));
    after?.();
  });
  return element;
}

/** Makes these the rows of a list. Those that are there already are left alone. */
export function showRows(list: HTMLElement, rows: readonly Element[]): void {
  keepingFocus(list, () => {
    for (const row of Array.from(list.children)) if (!rows.includes(row)) row.remove();
    rows.forEach((row, index) => {
      const there = list.children[index] ?? null;
      if (there !== row) list.insertBefore(row, there);
    });
  });
}

/** The focus stays with the control of the same name. */
function keepingFocus(element: HTMLElement, change: () => void): void {
  const focused = element.contains(document.activeElement) ? document.activeElement : null;
  change();
  const label = focused !== document.activeElement && focused?.ariaLabel;
  if (label) element.querySelector<HTMLElement>(`[aria-label="${CSS.escape(label)}"]`)?.focus();
}

export function heading(title: string, ...tools: Child[]): HTMLElement {
  return h("header", {}, h("h2", {}, title), tools);
}

export async function confirmed(title: string, question: string): Promise<boolean> {
  return (await DialogV2.confirm({ window: { title }, content: h("p", {}, question) })) === true;
}
