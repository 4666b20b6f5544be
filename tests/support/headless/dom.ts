import { Document, DocumentFragment, Element, MouseEvent, PropertySymbol } from "happy-dom";
import NodeList from "happy-dom/lib/nodes/node/NodeList.js";
import { descendantsOf, matcher } from "./selectors.ts";

/** Mends the light DOM where it differs from a browser's in a way that the system or the table can tell. */

const matchers = new Map<string, (element: Element) => boolean>();

/** A form or a list of options is known to the page by a proxy, and to its own methods by the object behind that. */
const known = (node) => node[PropertySymbol.proxy] ?? node;

function testFor(selector: string, root) {
  if (selector.includes(":scope")) return matcher(selector, { context: known(root) });
  if (!matchers.has(selector)) matchers.set(selector, matcher(selector));
  return matchers.get(selector);
}

for (const { prototype } of [Element, Document, DocumentFragment]) {
  Object.assign(prototype, {
    querySelector(selector: string) {
      return descendantsOf(this).find(testFor(selector, this)) ?? null;
    },
    querySelectorAll(selector: string) {
      return new NodeList(PropertySymbol.illegalConstructor, descendantsOf(this).filter(testFor(selector, this)));
    },
  });
}

Object.assign(Element.prototype, {
  matches(selector: string) {
    return testFor(selector, this)(known(this));
  },
  closest(selector: string) {
    return this.matches(selector) ? known(this) : (this.parentElement?.closest(selector) ?? null);
  },
});

export class DragEvent extends MouseEvent {
  readonly dataTransfer;

  constructor(type: string, init = {}) {
    super(type, init);
    this.dataTransfer = init.dataTransfer;
  }
}
