import morphdom from "morphdom";

/**
 * Foundry replaces a window's elements at each render, which loses the focus, unsaved text, and a click that falls
 * between two renders. Changing the elements in place keeps them all.
 */

/** What is being pressed or typed in, and what can be scrolled, unfolded or edited. */
const IN_USE = ":active, :focus, details, [data-whole], .psi-page, .psi-band, .psi-sheet-running";
const INPUTS = "input, select, textarea";
/** The data that says which row a button acts on. */
const ROW_KEYS = ["effect", "item", "card", "step", "offer", "line", "mode", "name", "text"];

const unsaved = new WeakSet<EventTarget>();

export function guardUnsavedText(root: HTMLElement): void {
  root.addEventListener("input", ({ target }) => target && unsaved.add(target));
  for (const type of ["change", "focusout"])
    root.addEventListener(type, ({ target }) => target && unsaved.delete(target));
}

export function morph(shown: HTMLElement, wanted: HTMLElement | string): void {
  morphdom(shown, wanted, { onBeforeElUpdated });
}

/** The same, for a part of a window that may hold the focus. */
export function morphInUse(shown: HTMLElement, wanted: string): void {
  keepingFocus(shown, () => morph(shown, wanted));
}

/**
 * Morphs the parts that are on screen, and returns the others for Foundry to insert. With `fresh`, only what is in use
 * is kept: modules add their listeners to a sheet at every render, and count on new elements.
 */
export function morphParts(
  shown: Readonly<Record<string, HTMLElement>>,
  wanted: Readonly<Record<string, HTMLElement>>,
  { fresh = false } = {},
): Record<string, HTMLElement> {
  const absent: Record<string, HTMLElement> = {};
  for (const [id, element] of Object.entries(wanted)) {
    const part = shown[id];
    if (!part?.isConnected) absent[id] = element;
    else
      keepingFocus(part, () =>
        morphdom(part, element, { onBeforeElUpdated: fresh ? replacing(part) : onBeforeElUpdated }),
      );
  }
  return absent;
}

/** When a row goes, its button must not pass the focus to the next row's: a second Enter would act on that one too. */
function keepingFocus(part: HTMLElement, change: () => void): void {
  const focused = part.querySelector<HTMLElement>(":focus");
  const around = focused?.parentElement?.closest<HTMLElement>("[tabindex]");
  const subject = (): string => ROW_KEYS.map((key) => focused?.dataset[key]).join();
  const before = subject();
  change();
  if (!focused || (focused.isConnected && subject() === before)) return;
  focused.blur();
  around?.focus({ preventScroll: true });
}

function replacing(part: HTMLElement): typeof onBeforeElUpdated {
  const inUse = [part, ...part.querySelectorAll(IN_USE)];
  return (shown, wanted) => {
    if (!inUse.some((element) => shown.contains(element))) {
      shown.replaceWith(wanted);
      return false;
    }
    return onBeforeElUpdated(shown, wanted) || !(isWhole(shown) || isWhole(wanted));
  };
}

function onBeforeElUpdated(shown: HTMLElement, wanted: HTMLElement): boolean {
  // A placeholder for an element that the view knows to be unchanged.
  if (wanted.hasAttribute("data-kept")) return false;
  // An input on a card is saved by its button only, so it is left alone once it differs from how it started.
  const start = wanted.hasAttribute("data-start") ? shown.dataset.start : undefined;
  if (start !== undefined && "value" in shown && shown.value !== start) return false;
  // An editor builds its own insides, so it is kept or replaced whole.
  if (isWhole(shown) || isWhole(wanted)) {
    if (shown.dataset.whole !== wanted.dataset.whole) shown.replaceWith(wanted);
    return false;
  }
  if (shown.localName === "details")
    wanted.toggleAttribute("open", shown.hasAttribute("open") || "insists" in wanted.dataset);
  if (unsaved.has(shown) && "value" in shown && "value" in wanted) wanted.value = shown.value;
  // Most of a window is as it was, and need not be walked.
  if (!shown.isEqualNode(wanted)) return true;
  const holds = held(shown);
  return holds !== "" && holds !== held(wanted);
}

function isWhole(element: Element): boolean {
  return element.hasAttribute("data-whole");
}

/** What has been typed and ticked, which the attributes do not show. */
function held(element: Element): string {
  if (!element.matches(INPUTS) && !element.querySelector(INPUTS)) return "";
  const inputs = [element, ...element.querySelectorAll(INPUTS)];
  return JSON.stringify(inputs.map((input) => ["value" in input && input.value, "checked" in input && input.checked]));
}
