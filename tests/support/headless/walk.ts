import { DOMParser } from "linkedom";

/**
 * The light DOM keeps a tree as one linked list: an element, its attributes, its children, and a mark for its end.
 * Walking that is much quicker than the getters and the lists that are made from it.
 */

const symbols = Object.getOwnPropertySymbols(new DOMParser().parseFromString("", "text/html"));
const [NEXT, END] = ["next", "end"].map((name) => symbols.find(({ description }) => description === name));
const [ELEMENT, ATTRIBUTE] = [1, 2];

export function attributesOf(element: Element): Attr[] {
  const attributes = [];
  for (let node = element[NEXT]; node.nodeType === ATTRIBUTE; node = node[NEXT]) attributes.push(node);
  return attributes;
}

export function childrenOf(parent: Node): Node[] {
  const [children, end] = [[], parent[END]];
  for (let node = end && parent[NEXT]; node !== end; node = node[NEXT]) {
    const { nodeType } = node;
    if (nodeType !== ATTRIBUTE) children.push(node);
    if (nodeType === ELEMENT) node = node[END];
  }
  return children;
}

export function descendantsOf(root: Element): Element[] {
  const [found, end] = [[], root[END]];
  for (let node = root[NEXT]; node !== end; node = node[NEXT]) if (node.nodeType === ELEMENT) found.push(node);
  return found;
}
