import type { Page } from "./page.ts";
import { descendantsOf, matcher } from "./selectors.ts";

const isFocusable = matcher("a[href], button, input, select, textarea, summary, [tabindex]");
const isControl = matcher("button, input, select, textarea, fieldset");
const isTextBox = matcher("textarea, input:not([type=checkbox], [type=radio], [type=button], [type=submit])");
const isButton = matcher("button, summary, input:is([type=button], [type=submit])");

export function isDisabled(element: Element): boolean {
  for (let each = element; each; each = each.parentElement) {
    if (each.getAttribute("aria-disabled") === "true" || each.hasAttribute("inert")) return true;
    if (isControl(each) && each.hasAttribute("disabled") && (each.localName !== "fieldset" || isControl(element)))
      return true;
  }
  return false;
}

/** The mouse and the keyboard: the events that a browser sends for each, in its order. */
export class Input {
  /** The box that has been typed in, and what it held before. */
  #typed: { box: Element; before: string } | undefined;

  constructor(private readonly page: Page) {
    const { document } = page.global;
    document.addEventListener("blur", () => this.#commit(), true);
  }

  get #focused(): Element {
    return this.page.global.document.activeElement;
  }

  click(element: Element, { button = "left", modifiers = [], detail = 1 } = {}) {
    const init = { ...heldKeys(modifiers), button: button === "right" ? 2 : 0, detail };
    this.page.global.clicks++;
    this.#fire(element, "PointerEvent", "pointerdown", init);
    if (this.#fire(element, "MouseEvent", "mousedown", init)) this.#focusAt(element);
    this.#fire(element, "PointerEvent", "pointerup", init);
    this.#fire(element, "MouseEvent", "mouseup", init);
    this.#fire(element, "PointerEvent", button === "right" ? "contextmenu" : "click", init);
    if (detail === 2) this.#fire(element, "MouseEvent", "dblclick", init);
  }

  fill(box: Element, text: string) {
    if (!isTextBox(box) || box.hasAttribute("readonly")) throw new Error(`${box.outerHTML} takes no typing.`);
    box.focus();
    if (this.#typed?.box !== box) this.#typed = { box, before: box.value };
    box.value = text;
    this.#fire(box, "InputEvent", "input");
  }

  type(text: string) {
    for (const letter of text) this.press(letter);
  }

  choose(select: Element, wanted: string | { label?: string; value?: string }) {
    const { label = wanted, value = wanted } = wanted;
    const option = [...select.options].find((each) => each.value === value || each.textContent.trim() === label);
    if (!option || option.disabled) throw new Error(`${select.outerHTML} does not offer ${JSON.stringify(wanted)}.`);
    select.value = option.value;
    for (const type of ["input", "change"]) this.#fire(select, "Event", type);
  }

  drag(source: Element, target: Element) {
    const dataTransfer = new this.page.global.DataTransfer();
    const handle = source.closest("[draggable=true]");
    if (!handle) throw new Error(`${source.outerHTML} cannot be dragged.`);
    this.page.global.clicks++;
    const send = (element, type) => this.#fire(element, "DragEvent", type, { dataTransfer });
    if (send(handle, "dragstart") && !send(target, "dragover")) send(target, "drop");
    send(handle, "dragend");
  }

  /** Takes Playwright's names: "Enter", "Shift+Tab", "a". */
  press(chord: string) {
    const modifiers = chord.split(/\+(?=.)/);
    const name = modifiers.pop();
    const key = name === "Space" ? " " : name;
    const init = { ...heldKeys(modifiers), key, code: codeOf(key) };
    const target = this.#focused;
    if (this.#fire(target, "KeyboardEvent", "keydown", init)) this.#act(target, init);
    this.#fire(this.#focused, "KeyboardEvent", "keyup", init);
  }

  #act(target: Element, { key, shiftKey }) {
    const isInput = target.localName === "input";
    if (key === "Tab") this.#tab(target, shiftKey ? -1 : 1);
    else if (isTextBox(target) && key.length === 1) this.fill(target, target.value + key);
    else if (key === " " && (isInput || isButton(target))) target.click();
    else if (key === "Enter" && (isButton(target) || target.localName === "a")) target.click();
    else if (key === "Enter" && isInput) {
      this.#commit();
      const submit = target.form?.querySelector("button[type=submit], button:not([type]), input[type=submit]");
      if (submit && !isDisabled(submit)) submit.click();
    }
  }

  #tab(from: Element, step: number) {
    const view = this.page.view();
    const isStop = (each) =>
      isFocusable(each) && each.getAttribute("tabindex") !== "-1" && !isDisabled(each) && view.isVisible(each);
    const stops = descendantsOf(this.page.global.document.body).filter((each) => each === from || isStop(each));
    stops.at((stops.indexOf(from) + step) % stops.length).focus();
  }

  #focusAt(element: Element | null) {
    if (!element) this.#focused.blur();
    else if (isFocusable(element)) element.focus();
    else this.#focusAt(element.parentElement);
  }

  /** A box reports a change when it is left, or at Enter. */
  #commit() {
    const { box, before } = this.#typed ?? {};
    this.#typed = undefined;
    if (box?.isConnected && box.value !== before) this.#fire(box, "Event", "change");
  }

  #fire(element: Element, kind: string, type: string, init = {}): boolean {
    return element.dispatchEvent(
      new this.page.global[kind](type, { bubbles: true, cancelable: true, composed: true, ...init }),
    );
  }
}

function heldKeys(names: string[]) {
  return { shiftKey: names.includes("Shift"), ctrlKey: names.includes("Control"), altKey: names.includes("Alt") };
}

function codeOf(key: string): string {
  if (/^[a-z]$/i.test(key)) return `Key${key.toUpperCase()}`;
  return /^\d$/.test(key) ? `Digit${key}` : key.replace(" ", "Space");
}
