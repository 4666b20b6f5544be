import * as linkedom from "linkedom";
import { mend, reflect } from "./dom.ts";
import { EventTarget, fire } from "./events.ts";
import { matcher } from "./selectors.ts";

/** What the light DOM leaves out: the focus, the state of a form's controls, and what a click does by default. */

const { Document, HTMLButtonElement, HTMLElement, HTMLInputElement } = linkedom;
const { HTMLOptionElement, HTMLSelectElement, HTMLTextAreaElement } = linkedom;

const CONTROLS = "button, input, select, textarea";
const isControl = matcher(CONTROLS);
export const isFocusable = matcher(`a[href], summary, [tabindex], ${CONTROLS}`);

export function isTurnedOff(element: Element): boolean {
  return isControl(element) && (element.hasAttribute("disabled") || !!element.closest("fieldset[disabled]"));
}

mend(Document, {
  get activeElement() {
    return this.focused?.isConnected ? this.focused : this.body;
  },
});

mend(HTMLElement, {
  focus() {
    const { ownerDocument: document } = this;
    if (document.activeElement === this || !this.isConnected || !isFocusable(this) || isTurnedOff(this)) return;
    document.activeElement.blur(this);
    document.focused = this;
    fire(this, "focus", { bubbles: false });
    fire(this, "focusin");
  },
  blur(relatedTarget = null) {
    if (this.ownerDocument.focused !== this) return;
    this.ownerDocument.focused = undefined;
    fire(this, "blur", { bubbles: false, relatedTarget });
    fire(this, "focusout", { relatedTarget });
  },
  click() {
    fire(this, "click", { button: 0 });
  },
  dispatchEvent(event) {
    const send = () => EventTarget.prototype.dispatchEvent.call(this, event);
    const acting = event.type === "click" && this.closest(`a[href], label, summary, ${CONTROLS}`);
    if (!acting) return send();
    if (isTurnedOff(acting)) return false;
    if (acting.matches("[type=checkbox], [type=radio]")) tick(acting, send);
    else if (send()) activate(acting);
    return !event.defaultPrevented;
  },
  get control() {
    const id = this.getAttribute("for");
    return id ? this.ownerDocument.getElementById(id) : this.querySelector(CONTROLS);
  },
  requestSubmit(submitter = null) {
    const invalid = !this.hasAttribute("novalidate") && this.querySelectorAll("input").find(isInvalid);
    if (invalid) invalid.focus();
    else fire(this, "submit", { submitter });
  },
  togglePopover(isOpen = !this.hasAttribute("data-popover-open")) {
    this.toggleAttribute("data-popover-open", isOpen);
    fire(this, "toggle", { bubbles: false, newState: isOpen ? "open" : "closed" });
  },
  showPopover() {
    this.togglePopover(true);
  },
  hidePopover() {
    this.togglePopover(false);
  },
});

function tick(input, send: () => boolean) {
  const was = input.checked;
  input.checked = input.type === "radio" || !was;
  if (!send()) input.checked = was;
  else if (input.checked !== was) for (const type of ["input", "change"]) fire(input, type);
}

function activate(element) {
  const popover = element.getAttribute("popovertarget");
  if (element.localName === "label") {
    element.control?.focus();
    element.control?.click();
  } else if (element.localName === "summary") {
    element.parentElement.toggleAttribute("open");
    fire(element.parentElement, "toggle", { bubbles: false });
  } else if (element.type === "submit" && element.form) {
    if (element.isConnected) element.form.requestSubmit(element);
  } else if (popover) element.ownerDocument.getElementById(popover).togglePopover();
}

function isInvalid(input): boolean {
  const { value, valueAsNumber, min, max, required } = input;
  if (isTurnedOff(input) || value === "") return required && !isTurnedOff(input);
  return (
    input.type === "number" &&
    ((min !== "" && valueAsNumber < Number(min)) || (max !== "" && valueAsNumber > Number(max)))
  );
}

for (const kind of [HTMLButtonElement, HTMLInputElement, HTMLSelectElement, HTMLTextAreaElement]) {
  reflect(kind, { texts: ["name"], flags: ["required", "readOnly"] });
  mend(kind, {
    get form() {
      return this.closest("form");
    },
    get labels() {
      const labels = this.id ? (this.form ?? this.getRootNode()).querySelectorAll(`label[for="${this.id}"]`) : [];
      const around = this.closest("label:not([for])");
      return around?.control === this ? [...labels, around] : labels;
    },
    select() {},
  });
}

function typed(kind, usual: string) {
  mend(kind, {
    get type() {
      return this.getAttribute("type") ?? usual;
    },
    set type(type) {
      this.setAttribute("type", type);
    },
  });
}
typed(HTMLButtonElement, "submit");
typed(HTMLInputElement, "text");
typed(HTMLSelectElement, "select-one");
typed(HTMLTextAreaElement, "textarea");

reflect(HTMLButtonElement, { texts: ["value"] });
reflect(HTMLInputElement, { texts: ["min", "max", "accept"] });
reflect(HTMLOptionElement, { flags: ["disabled"] });

mend(HTMLInputElement, {
  get value() {
    return this.entered ?? this.getAttribute("value") ?? (this.type === "checkbox" ? "on" : "");
  },
  set value(value) {
    if (/checkbox|radio|hidden/.test(this.type)) this.setAttribute("value", value);
    else this.entered = String(value);
  },
  get valueAsNumber() {
    return this.value === "" ? NaN : Number(this.value);
  },
  get checked() {
    return this.ticked ?? this.hasAttribute("checked");
  },
  set checked(isOn) {
    const radios =
      isOn && this.type === "radio" ? (this.form ?? this.getRootNode()).querySelectorAll("[type=radio]") : [];
    for (const radio of radios) if (radio.name === this.name && radio.form === this.form) radio.ticked = false;
    this.ticked = !!isOn;
  },
});

mend(HTMLTextAreaElement, {
  get value() {
    return this.entered ?? this.textContent;
  },
  set value(value) {
    this.entered = String(value);
  },
});

mend(HTMLSelectElement, {
  get selectedIndex() {
    if (this.picked === null) return -1;
    const options = [...this.options];
    const picked = options.indexOf(this.picked);
    return picked >= 0
      ? picked
      : Math.max(
          0,
          options.findLastIndex((option) => option.hasAttribute("selected")),
        );
  },
  set selectedIndex(index) {
    this.picked = this.options[index] ?? null;
  },
  get selectedOptions() {
    return [...this.options].filter(({ selected }) => selected);
  },
  get value() {
    return this.options[this.selectedIndex]?.value ?? "";
  },
  set value(value) {
    this.picked = this.options.find((option) => option.value === String(value));
  },
});

mend(HTMLOptionElement, {
  get value() {
    return this.getAttribute("value") ?? this.textContent;
  },
  get selected() {
    const select = this.closest("select");
    return select ? select.options[select.selectedIndex] === this : this.hasAttribute("selected");
  },
  set selected(isOn) {
    const select = this.closest("select");
    if (select && (isOn || select.picked === this)) select.picked = isOn ? this : undefined;
  },
});
