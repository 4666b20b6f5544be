import { parse } from "css-what";
import { matcher } from "./selectors.ts";
import { childrenOf } from "./walk.ts";

export interface StyleRule {
  readonly selector: string;
  readonly property: string;
  readonly value: string;
  readonly layer: number;
}

const BLOCKS =
  /^(article|aside|body|d[dlt]|details|dialog|div|field.*|fig.*|footer|form|h[1-6r]|header|legend|li|main|nav|[ou]l|option|p|pre|section|summary|t(able|body|head|foot|[dhr])|caption|blockquote)$/;

/** The part of a browser's cascade that decides whether an element is seen, and where its text breaks. */
export class Cascade {
  /** By a class that the element must have, or "" for the rest. */
  readonly #rules = new Map<string, object[]>();

  constructor(rules: readonly StyleRule[]) {
    const ranked = rules
      .map((rule) => ({ ...rule, tokens: parse(rule.selector)[0] }))
      .toSorted((one, other) => one.layer - other.layer || specificity(one.tokens) - specificity(other.tokens));
    ranked.forEach(({ selector, property, value, tokens }, rank) => {
      const last = tokens.slice(tokens.findLastIndex(({ type }) => !/attribute|pseudo|tag/.test(type)) + 1);
      const key = last.find(({ name, action }) => name === "class" && action === "element")?.value ?? "";
      this.#rules.set(key, [...(this.#rules.get(key) ?? []), { matches: matcher(selector), property, value, rank }]);
    });
  }

  declared(element: Element): Record<string, string> {
    const keys = ["", ...(element.getAttribute("class")?.match(/\S+/g) ?? [])];
    const rules = keys.flatMap((key) => this.#rules.get(key) ?? []).filter(({ matches }) => matches(element));
    const inline = (element.getAttribute("style") ?? "").split(";").map((each) => each.trim().split(/\s*:\s*/));
    return Object.fromEntries([
      ...rules.toSorted((one, other) => one.rank - other.rank).map(({ property, value }) => [property, value]),
      ...inline,
    ]);
  }
}

function specificity(tokens): number {
  const weights = tokens.map(({ type, name, data }) => {
    if (Array.isArray(data)) return name === "where" ? 0 : Math.max(...data.map(specificity));
    if (type === "attribute" || type === "pseudo") return name === "id" ? 10_000 : 100;
    return type === "tag" ? 1 : 0;
  });
  return weights.reduce((sum, weight) => sum + weight, 0);
}

/** A page as it looks at one moment. Nothing has a size or a place, so nothing covers or overflows anything. */
export class View {
  readonly #styles = new Map<Element, object>();

  constructor(private readonly cascade: Cascade) {}

  styleOf(element: Element) {
    if (!this.#styles.has(element)) this.#styles.set(element, this.#compute(element));
    return this.#styles.get(element);
  }

  isVisible(element: Element): boolean {
    const { isDrawn, visibility } = this.styleOf(element);
    return isDrawn && visibility === "visible";
  }

  /** Unlike a browser's `innerText`, this is empty for an element that is hidden. */
  textOf(element: Element): string {
    return this.#text(element)
      .replace(/ +/g, " ")
      .replace(/ ?\n[\n ]*/g, "\n")
      .trim();
  }

  #text(element: Element): string {
    const { isDrawn, display, transform } = this.styleOf(element);
    if (!isDrawn || element.localName === "textarea") return "";
    if (element.localName === "br") return "\n";
    const showsText = this.isVisible(element) && !isFolded(element);
    const parts = childrenOf(element).map((node) => {
      if (node.nodeType === 1) return this.#text(node);
      const text = node.nodeType === 3 && showsText ? node.data.replace(/[ \t\r\n]+/g, " ") : "";
      return transform === "uppercase" ? text.toUpperCase() : text;
    });
    return /^(inline|contents)/.test(display) ? parts.join("") : `\n${parts.join("")}\n`;
  }

  #compute(element: Element) {
    const { parentElement: parent, localName } = element;
    const outer = parent ? this.styleOf(parent) : { isDrawn: element.isConnected, visibility: "visible" };
    if (!outer.isDrawn) return outer;
    const declared = this.cascade.declared(element);
    const given = declared.display ?? defaultDisplay(element);
    const isItem = outer.laysOut && given !== "none" && given !== "contents";
    const isTucked = parent && isFolded(parent) && localName !== "summary";
    return {
      isDrawn: given !== "none" && !isTucked,
      display: isItem ? "block" : given,
      laysOut: given === "contents" ? outer.laysOut : /flex|grid/.test(given),
      visibility: declared.visibility ?? outer.visibility,
      transform: declared["text-transform"] ?? (localName === "button" ? "none" : outer.transform),
    };
  }
}

function isFolded(element: Element): boolean {
  return element.localName === "details" && !element.hasAttribute("open");
}

function defaultDisplay(element: Element): string {
  const { localName } = element;
  const isHidden =
    /^(head|script|style|template|datalist)$/.test(localName) ||
    element.hasAttribute("hidden") ||
    (localName === "dialog" && !element.hasAttribute("open")) ||
    (element.hasAttribute("popover") && !element.hasAttribute("data-popover-open")) ||
    (localName === "input" && element.type === "hidden");
  if (isHidden) return "none";
  return BLOCKS.test(localName) ? "block" : "inline";
}
