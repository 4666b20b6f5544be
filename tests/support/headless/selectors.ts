import { compile } from "css-select";
import { childrenOf } from "./walk.ts";

const adapter = {
  isTag: (node) => node.nodeType === 1,
  getAttributeValue: (element, name) => element.getAttribute(name) ?? undefined,
  getChildren: childrenOf,
  getName: (element) => element.localName,
  getParent: (node) => node.parentElement,
  getSiblings: (node) => (node.parentNode ? childrenOf(node.parentNode) : [node]),
  getText: (node) => node.textContent,
  hasAttrib: (element, name) => element.hasAttribute(name),
  removeSubsets: (nodes) => nodes,
};

const hasFocus = (element) => element === element.ownerDocument.activeElement;

const STATES = {
  focus: hasFocus,
  "focus-visible": hasFocus,
  "focus-within": (element) => element.contains(element.ownerDocument.activeElement),
  checked: (element) => !!(element.checked ?? element.selected),
  "placeholder-shown": (element) => element.hasAttribute("placeholder") && !element.value,
  "popover-open": (element) => element.hasAttribute("data-popover-open"),
  open: "[open]",
};

/** A test of elements against a CSS selector. It knows of the focus and of what has been ticked. */
export function matcher(selector: string, { pseudos = {}, context } = {}): (element: Element) => boolean {
  return compile(selector, { adapter, cacheResults: false, context, pseudos: { ...STATES, ...pseudos } });
}
