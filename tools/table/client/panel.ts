import { DialogV2 } from "../foundry/dialog.ts";
import { type Child, h, nodesOf, tracked } from "../foundry/dom.ts";
import { Hooks } from "../foundry/hooks.ts";

/** The hooks that follow any change to these kinds of document. */
export function changesTo(...types: string[]): string[] {
  return types.flatMap((type) => [`create${type}`, `update${type}`, `delete${type}`]);
}

/** Fills an element, and fills it again after any of these hooks. The focus stays with the control of the same name. */
export function live<T extends HTMLElement>(
  element: T,
  hooks: readonly string[],
  draw: () => Child,
  after?: () => void,
): T {
  let isDue = false;
  let shown: string | undefined;
  const fill = (): void => {
    isDue = false;
    const fresh = h("div", {}, nodesOf(draw()));
    if (fresh.innerHTML === shown) return;
    shown = fresh.innerHTML;
    const label = element.contains(document.activeElement) && document.activeElement?.ariaLabel;
    element.replaceChildren(...fresh.childNodes);
    if (label) element.querySelector<HTMLElement>(`[aria-label="${CSS.escape(label)}"]`)?.focus();
    after?.();
  };
  for (const hook of hooks) {
    Hooks.on(hook, () => {
      if (!isDue) void tracked(new Promise((resolve) => setTimeout(resolve)).then(fill));
      isDue = true;
    });
  }
  fill();
  return element;
}

export function heading(title: string, ...tools: Child[]): HTMLElement {
  return h("header", {}, h("h2", {}, title), tools);
}

export async function confirmed(title: string, question: string): Promise<boolean> {
  return (await DialogV2.confirm({ window: { title }, content: h("p", {}, question) })) === true;
}
