import * as linkedom from "linkedom";
import { EventTarget } from "./events.ts";
import { matcher } from "./selectors.ts";
import { attributesOf, childrenOf, descendantsOf } from "./walk.ts";

/** Mends the light DOM's nodes where they differ from a browser's in a way that the system or the table can tell. */

const { Attr, Document, DocumentFragment, Element, HTMLElement, HTMLTemplateElement, Node, Text } = linkedom;

export function mend({ prototype }, members: object) {
  Object.defineProperties(prototype, Object.getOwnPropertyDescriptors(members));
}

/** Properties that stand for the attribute of the same name. */
export function reflect({ prototype }, { texts = [], flags = [] }: { texts?: string[]; flags?: string[] }) {
  for (const name of [...texts, ...flags]) {
    const [attribute, isFlag] = [name.replace(/^aria/, "aria-").toLowerCase(), flags.includes(name)];
    Object.defineProperty(prototype, name, {
      configurable: true,
      get() {
        return isFlag ? this.hasAttribute(attribute) : (this.getAttribute(attribute) ?? "");
      },
      set(value) {
        if (isFlag) this.toggleAttribute(attribute, !!value);
        else this.setAttribute(attribute, value);
      },
    });
  }
}

// The exported Node is a facade in front of the class that nodes extend.
Object.setPrototypeOf(Object.getPrototypeOf(Node), EventTarget);
Object.setPrototypeOf(Node.prototype, EventTarget.prototype);

const matchers = new Map<string, (element: Element) => boolean>();

function testFor(selector: string, context) {
  if (selector.includes(":scope")) return matcher(selector, { context });
  if (!matchers.has(selector)) matchers.set(selector, matcher(selector));
  return matchers.get(selector);
}

for (const kind of [Element, Document, DocumentFragment]) {
  mend(kind, {
    get childNodes() {
      return childrenOf(this);
    },
    querySelector(selector: string) {
      return descendantsOf(this).find(testFor(selector, this)) ?? null;
    },
    querySelectorAll(selector: string) {
      return descendantsOf(this).filter(testFor(selector, this));
    },
  });
}

const VOID = new Set("area base br col embed hr img input link meta source track wbr".split(" "));

function markupOf({ name, value }: Attr): string {
  return `${name}="${/[&"]/.test(value) ? value.replaceAll("&", "&amp;").replaceAll('"', "&quot;") : value}"`;
}

/** Panels and cards compare their markup at every redraw, and the library's own way makes several strings of each node. */
function innerHtmlOf(parent: Element): string {
  let html = "";
  for (const node of childrenOf(parent)) {
    const { nodeType, localName } = node;
    if (nodeType !== 1) html += nodeType === 3 ? Text.prototype.toString.call(node) : `<!--${node.data}-->`;
    else {
      html += `<${localName}`;
      for (const attribute of attributesOf(node)) html += ` ${markupOf(attribute)}`;
      html += VOID.has(localName) ? ">" : `>${node.innerHTML}</${localName}>`;
    }
  }
  return html;
}

const unmended = Object.getOwnPropertyDescriptor(Element.prototype, "innerHTML");

mend(Element, {
  matches(selector: string) {
    return testFor(selector, this)(this);
  },
  closest(selector: string) {
    return this.matches(selector) ? this : (this.parentElement?.closest(selector) ?? null);
  },
  get innerHTML() {
    return innerHtmlOf(this);
  },
  set innerHTML(html: string) {
    unmended.set.call(this, String(html));
    // The parser starts a new text at each entity.
    this.normalize();
  },
  isEqualNode(other) {
    const [ours, theirs] = [this.attributes, other?.attributes];
    if (this.localName !== other?.localName || ours.length !== theirs.length) return false;
    if (ours.some(({ name, value }) => value !== other.getAttribute(name))) return false;
    let [one, another] = [this.firstChild, other.firstChild];
    for (; one && another; one = one.nextSibling, another = another.nextSibling) {
      if (one.nodeType === 1 ? !one.isEqualNode(another) : one.nodeValue !== another.nodeValue) return false;
    }
    return !one && !another;
  },
  getAttribute(name: string) {
    return this.getAttributeNode(name)?.value ?? null;
  },
  get attributes() {
    return attributesOf(this);
  },
  get className() {
    return this.getAttribute("class") ?? "";
  },
  set className(value: string) {
    const attribute = this.getAttributeNode("class");
    if (attribute) attribute.value = value;
    else this.setAttributeNode(Object.assign(this.ownerDocument.createAttribute("class"), { value }));
  },
  get classList() {
    const names = () => this.className.match(/\S+/g) ?? [];
    const toggle = (name: string, isOn = !names().includes(name)) => {
      this.className = [...new Set([...names(), name])].filter((each) => isOn || each !== name).join(" ");
      return isOn;
    };
    const all = (isOn: boolean, given: string[]) => given.forEach((name) => toggle(name, isOn));
    const contains = (name: string) => names().includes(name);
    return Object.assign(names(), {
      toggle,
      contains,
      add: (...given) => all(true, given),
      remove: (...given) => all(false, given),
    });
  },
  get dataset() {
    const data = {};
    for (const { name, value } of this.attributes) {
      if (name.startsWith("data-"))
        data[name.slice(5).replace(/-([a-z])/g, (_, letter) => letter.toUpperCase())] = value;
    }
    const attribute = (key: string) => `data-${key.replace(/[A-Z]/g, "-$&").toLowerCase()}`;
    return new Proxy(data, {
      set: (_data, key, value) => !this.setAttribute(attribute(key), value),
      deleteProperty: (_data, key) => !this.removeAttribute(attribute(key)),
    });
  },
  // Nothing has a size, so nothing scrolls.
  scrollTo() {},
  scrollIntoView() {},
});

reflect(HTMLElement, {
  texts: ["role", "ariaLabel", "ariaPressed", "ariaExpanded", "draggable", "popover"],
  flags: ["open", "inert"],
});

mend(Attr, {
  toString() {
    return markupOf(this);
  },
});

mend(Text, {
  splitText(offset: number) {
    const rest = this.ownerDocument.createTextNode(this.data.slice(offset));
    this.data = this.data.slice(0, offset);
    this.after(rest);
    return rest;
  },
});

mend(HTMLTemplateElement, {
  get content() {
    this.fragment ??= this.ownerDocument.createDocumentFragment();
    this.fragment.append(...childrenOf(this));
    return this.fragment;
  },
});

mend(Document, { adoptNode: (node) => node });
