import { isFocusable, isTurnedOff } from "./controls.ts";
import { fire } from "./events.ts";
import type { Page } from "./page.ts";
import { matcher } from "./selectors.ts";
import { descendantsOf } from "./walk.ts";

const isTextBox = matcher("textarea, input:not([type=checkbox], [type=radio], [type=button], [type=submit])");
const isButton = matcher("button, summary, input:is([type=button], [type=submit])");

export function isDisabled(element: Element): boolean {
  const control = element.closest("button, input, select, textarea") ?? element;
  return isTurnedOff(control) || !!element.closest("[aria-disabled=true], [inert]");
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
    fire(element, "pointerdown", init);
    if (fire(element, "mousedown", init)) this.#focusAt(element);
    fire(element, "pointerup", init);
    fire(element, "mouseup", init);
    fire(element, button === "right" ? "contextmenu" : "click", init);
    if (detail === 2) fire(element, "dblclick", init);
  }

  fill(box: Element, text: string) {
    if (!isTextBox(box) || box.hasAttribute("readonly")) throw new Error(`${box.outerHTML} takes no typing.`);
    box.focus();
    if (this.#typed?.box !== box) this.#typed = { box, before: box.value };
    box.value = text;
    fire(box, "input");
  }

  type(text: string) {
    for (const letter of text) this.press(letter);
  }

  choose(select: Element, wanted: string | { label?: string; value?: string }) {
    const { label = wanted, value = wanted } = wanted;
    const option = [...select.options].find((each) => each.value === value || each.textContent.trim() === label);
    if (!option || option.disabled) throw new Error(`${select.outerHTML} does not offer ${JSON.stringify(wanted)}.`);
    select.value = option.value;
    for (const type of ["input", "change"]) fire(select, type);
  }

  drag(source: Element, target: Element) {
    const dataTransfer = new this.page.global.DataTransfer();
    const handle = source.closest("[draggable=true]");
    if (!handle) throw new Error(`${source.outerHTML} cannot be dragged.`);
    this.page.global.clicks++;
    const send = (element, type) => fire(element, type, { dataTransfer });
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
    if (fire(target, "keydown", init)) this.#act(target, init);
    fire(this.#focused, "keyup", init);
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
    if (box?.isConnected && box.value !== before) fire(box, "change");
  }
}

function heldKeys(names: string[]) {
  return { shiftKey: names.includes("Shift"), ctrlKey: names.includes("Control"), altKey: names.includes("Alt") };
}

function codeOf(key: string): string {
  if (/^[a-z]$/i.test(key)) return `Key${key.toUpperCase()}`;
  return /^\d$/.test(key) ? `Digit${key}` : key.replace(" ", "Space");
}
