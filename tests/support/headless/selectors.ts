import { compile } from "css-select";
import { PropertySymbol } from "happy-dom";

/** The public list is a proxy, and many times slower to read. */
export const childrenOf = (node: Node): Node[] => node[PropertySymbol.nodeArray];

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

/** A test of elements against a CSS selector. The light DOM's own engine gets some nested selectors wrong. */
export function matcher(selector: string, { pseudos = {}, context } = {}): (element: Element) => boolean {
  return compile(selector, { adapter, cacheResults: false, context, pseudos: { ...STATES, ...pseudos } });
}

export function descendantsOf(root: Element, found: Element[] = []): Element[] {
  for (const node of childrenOf(root)) {
    if (node.nodeType !== 1) continue;
    found.push(node);
    descendantsOf(node, found);
  }
  return found;
}
