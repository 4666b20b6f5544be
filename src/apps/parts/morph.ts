import morphdom from "morphdom";

/**
 * Foundry replaces a window's elements at each render, which loses the focus, unsaved text, and a click that falls
 * between two renders. Changing the elements in place keeps them all.
 */

const unsaved = new WeakSet<EventTarget>();

export function guardUnsavedText(root: HTMLElement): void {
  root.addEventListener("input", ({ target }) => target && unsaved.add(target));
  for (const type of ["change", "focusout"])
    root.addEventListener(type, ({ target }) => target && unsaved.delete(target));
}

export function morph(shown: HTMLElement, wanted: HTMLElement | string): void {
  morphdom(shown, wanted, { onBeforeElUpdated });
}

/** Morphs the parts that are on screen, and returns the others for Foundry to insert. */
export function morphParts(
  shown: Readonly<Record<string, HTMLElement>>,
  wanted: Readonly<Record<string, HTMLElement>>,
): Record<string, HTMLElement> {
  const absent: Record<string, HTMLElement> = {};
  for (const [id, element] of Object.entries(wanted)) {
    const part = shown[id];
    if (part?.isConnected) morph(part, element);
    else absent[id] = element;
  }
  return absent;
}

function onBeforeElUpdated(shown: HTMLElement, wanted: HTMLElement): boolean {
  // A placeholder for an element that the view knows to be unchanged.
  if ("kept" in wanted.dataset) return false;
  // An editor builds its own insides, so it is kept or replaced whole.
  if ("whole" in wanted.dataset || "whole" in shown.dataset) {
    if (shown.dataset.whole !== wanted.dataset.whole) shown.replaceWith(wanted);
    return false;
  }
  if (shown.localName === "details")
    wanted.toggleAttribute("open", shown.hasAttribute("open") || "insists" in wanted.dataset);
  if (unsaved.has(shown) && "value" in shown && "value" in wanted) wanted.value = shown.value;
  // Most of a window is as it was, and need not be walked.
  return !shown.isEqualNode(wanted) || held(shown) !== held(wanted);
}

/** What has been typed and ticked, which the attributes do not show. */
function held(element: Element): string {
  const inputs = [element, ...element.querySelectorAll("input, select, textarea")];
  return JSON.stringify(inputs.map((input) => ["value" in input && input.value, "checked" in input && input.checked]));
}
