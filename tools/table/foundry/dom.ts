export type Child = Node | string | false | null | undefined | readonly Child[];
type Attribute = string | number | boolean | undefined | ((event: never) => unknown);

/** Makes an element. Text stays text, and an attribute such as `onclick` takes a listener. */
export function h<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  attributes: Readonly<Record<string, Attribute>> = {},
  ...children: Child[]
): HTMLElementTagNameMap[Tag] {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") Reflect.set(element, name, (event: never) => void value(event));
    else if (value !== undefined && value !== false) element.setAttribute(name, value === true ? "" : String(value));
  }
  element.append(...nodesOf(children));
  return element;
}

export function nodesOf(child: Child): (Node | string)[] {
  if (typeof child === "string" || child instanceof Node) return [child];
  return child ? child.flatMap(nodesOf) : [];
}

export function icon(name: string): HTMLElement {
  return h("i", { class: `fa-solid fa-${name}`, "aria-hidden": "true" });
}

export function button(label: Child, onclick: () => unknown): HTMLButtonElement {
  return h("button", { type: "button", onclick }, label);
}

export function iconButton(
  name: string,
  label: string,
  onclick: () => unknown,
  isPressed?: boolean,
): HTMLButtonElement {
  const pressed = isPressed === undefined ? undefined : String(isPressed);
  return h(
    "button",
    { type: "button", class: "icon", title: label, "aria-label": label, "aria-pressed": pressed, onclick },
    icon(name),
  );
}

export function saveDataToFile(text: string, type: string, download: string): void {
  h("a", { href: URL.createObjectURL(new Blob([text], { type })), download }).click();
}

export function parsed(html: string): DocumentFragment {
  return Object.assign(document.createElement("template"), { innerHTML: html }).content;
}

/** Foundry's server strips scripts and handlers from stored HTML. The table does it when that HTML is shown. */
export function sanitized(html: string): DocumentFragment {
  const content = parsed(html);
  for (const element of content.querySelectorAll("*")) {
    if (element.matches("script, style, iframe, object, embed, svg, math, base, link, meta, form, template, noscript"))
      element.remove();
    for (const { name, value } of Array.from(element.attributes)) {
      if (name.startsWith("on") || /^javascript:/i.test(value.replace(/[^!-~]/g, ""))) element.removeAttribute(name);
    }
  }
  return content;
}

const drawing = new Set<Promise<unknown>>();

/** Notes work that changes the page, so that a test can wait for all of it. */
export function tracked<T>(work: Promise<T>): Promise<T> {
  const done = (): void => void drawing.delete(settled);
  const settled: Promise<void> = work.then(done, done);
  drawing.add(settled);
  return work.then((result) => result);
}

export async function drawn(): Promise<void> {
  do {
    await Promise.all(drawing);
    await new Promise((resolve) => setTimeout(resolve));
  } while (drawing.size > 0);
}
