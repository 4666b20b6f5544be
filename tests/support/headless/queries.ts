import { computeAccessibleName, getRole } from "dom-accessibility-api";
import { isDisabled } from "./input.ts";
import { matcher } from "./selectors.ts";
import type { View } from "./styles.ts";
import { descendantsOf } from "./walk.ts";

/** Playwright's ways of finding elements. Each takes a root and gives what it finds below it. */
export type Query = (root: Element, view: View) => Element[];
type Text = string | RegExp;

const below =
  (test: (element: Element, view: View) => boolean): Query =>
  (root, view) =>
    descendantsOf(root).filter((element) => test(element, view));

export function saysSo(text: string, wanted: Text, exact = false): boolean {
  const tidy = (words: string) => words.replace(/\s+/g, " ").trim();
  if (typeof wanted !== "string") return tidy(text).search(wanted) >= 0;
  return exact ? tidy(text) === tidy(wanted) : tidy(text).toLowerCase().includes(tidy(wanted).toLowerCase());
}

export function byCss(selector: string): Query {
  return (root, view) => {
    const pseudos = {
      visible: (element) => view.isVisible(element),
      "has-text": (element, text) => saysSo(element.textContent, text.replace(/^["']|["']$/g, "")),
    };
    return descendantsOf(root).filter(matcher(selector, { pseudos, context: root }));
  };
}

export function byRole(role: string, { name, exact, includeHidden = false, ...states } = {}): Query {
  return below(
    (element, view) =>
      getRole(element) === role &&
      element.localName !== "summary" &&
      (includeHidden || (view.isVisible(element) && !element.closest("[aria-hidden=true]"))) &&
      Object.entries(states).every(([state, wanted]) => stateOf(element, state) === wanted) &&
      (name === undefined || saysSo(nameOf(element, view), name, exact)),
  );
}

export function stateOf(element: Element, state: string): boolean | number {
  if (state === "disabled") return isDisabled(element);
  if (state === "level") return Number(element.localName[1]);
  return element.getAttribute(`aria-${state}`) === "true" || (state === "checked" && element.checked === true);
}

function nameOf(element: Element, view: View): string {
  const getComputedStyle = (each) => {
    const style = view.styleOf(each);
    return { ...style, getPropertyValue: (property) => style[property] ?? "" };
  };
  return computeAccessibleName(element, { getComputedStyle, computedStyleSupportsPseudoElements: false });
}

export function byLabel(text: Text, { exact } = {}): Query {
  return below((element) => labelsOf(element).some((label) => saysSo(label, text, exact)));
}

function labelsOf(element: Element): string[] {
  const ids = element.getAttribute("aria-labelledby")?.split(" ");
  if (ids) return ids.map((id) => element.ownerDocument.getElementById(id)?.textContent ?? "");
  const label = element.getAttribute("aria-label");
  return label ? [label] : [...(element.labels ?? [])].map(({ textContent }) => textContent);
}

/** The innermost elements that hold the text. */
export function byText(text: Text, { exact } = {}): Query {
  const holds = (element) => saysSo(element.textContent, text, exact);
  return below((element) => holds(element) && ![...element.children].some(holds));
}

export function byAttribute(name: string, text: Text, { exact } = {}): Query {
  return below((element) => element.hasAttribute(name) && saysSo(element.getAttribute(name), text, exact));
}
