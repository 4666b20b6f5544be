import { format } from "node:util";
import { constants, createContext, Script } from "node:vm";
import Handlebars from "handlebars";
import * as linkedom from "linkedom";
import { readText } from "../../../tools/files.ts";
import "./controls.ts";
import { Event, EventTarget } from "./events.ts";
import type { Sources } from "./sources.ts";

/** Compiled once, and run in every tab. */
export class Scripts {
  readonly helpers = new Script(readText(import.meta.dirname, "../in-page.js"));
  readonly client: Script;
  readonly system: Script;

  constructor({ client, system }: Sources) {
    this.client = moduleAsScript(client, "practice-table.js");
    this.system = moduleAsScript(system, "psionics.js");
  }
}

/** Node runs a module only once, so it becomes a function. */
function moduleAsScript(code: string, filename: string): Script {
  const body = code.replace(/^export \{[^}]*\};?/m, "");
  return new Script(`(async () => { "use strict"; ${body}\n})`, { filename });
}

const compiled = new Map<string, object>();

/** Each tab has its own helpers and partials. They share the compiled templates, which take the time. */
function ownHandlebars() {
  const own = Handlebars.create();
  own.compile = (source: string) => {
    let template;
    return (context, options) => {
      if (!compiled.has(source))
        compiled.set(source, new Script(`(${Handlebars.precompile(source) as string})`).runInThisContext());
      template ??= own.template({ ...compiled.get(source) });
      return template(context, options);
    };
  };
  return own;
}

const NODES = Object.entries(linkedom).filter(([name]) => /Element$|^(Node|Text|Document(Fragment)?)$/.test(name));
const EVENTS = ["", "Custom", "Drag", "Focus", "Input", "Keyboard", "Mouse", "Pointer", "Submit"];
const FROM_NODE = "AbortController Blob TextEncoder URL URLSearchParams crypto performance queueMicrotask".split(" ");

const COMMON = {
  ...Object.fromEntries([
    ...NODES,
    ...EVENTS.map((kind) => [`${kind}Event`, Event]),
    ...FROM_NODE.map((name) => [name, globalThis[name]]),
  ]),
  EventTarget,
  // The light DOM has one class for all elements that it knows nothing special of.
  HTMLFormElement: { [Symbol.hasInstance]: (node) => node?.localName === "form" },
  HTMLDetailsElement: { [Symbol.hasInstance]: (node) => node?.localName === "details" },
  DataTransfer: class extends Map {
    setData = (type: string, text: string) => void this.set(type, text);
    getData = (type: string) => this.get(type) ?? "";
  },
  CSS: {
    escape: (text: string) => text.replace(/^\d|[^\w-]/gu, (letter) => `\\${letter.codePointAt(0).toString(16)} `),
  },
  matchMedia: () => ({ matches: false }),
  innerWidth: 1366,
  innerHeight: 768,
};

const spare: Realm[] = [];

/**
 * A set of JavaScript's globals, as a browser gives to each page. V8 learns anew in each how to run the code quickly,
 * which is much of a short test's time, so a later table takes one over. The modules run again, and keep nothing.
 */
export class Realm {
  readonly global = createContext(constants.DONT_CONTEXTIFY);
  readonly #builtIns = Object.getOwnPropertyNames(this.global).filter((name) => !/^(console|globalThis)$/.test(name));
  readonly #modules = new WeakMap<Script, () => Promise<void>>();
  readonly #pristine: unknown[];

  constructor() {
    this.global.Date.now = () => this.now();
    this.#pristine = this.#members();
  }

  static take(): Realm {
    return spare.pop() ?? new Realm();
  }

  now = Date.now;

  run(module: Script): Promise<void> {
    if (!this.#modules.has(module)) this.#modules.set(module, module.runInContext(this.global));
    return this.#modules.get(module)();
  }

  /** For when nothing runs in it any more. One whose built-ins a test has changed is not used again. */
  release() {
    for (const name of Object.keys(this.global)) this.global[name] = undefined;
    const members = this.#members();
    const isPristine = members.length === this.#pristine.length;
    if (isPristine && members.every((each, index) => Object.is(each, this.#pristine[index]))) spare.push(this);
  }

  #members(): unknown[] {
    const builtIns = this.#builtIns.map((name) => this.global[name]);
    const holders = builtIns.flatMap((each) => [each, each?.prototype]).filter((each) => Object(each) === each);
    const valuesIn = (holder) =>
      Reflect.ownKeys(holder).map((key) => Object.getOwnPropertyDescriptor(holder, key).value);
    return [...builtIns, ...holders.flatMap(valuesIn)];
  }
}

/** Gives a realm an empty page of the light DOM, and what else a browser has. */
export function furnish({ global }: Realm, report: (level: string, text: string) => void) {
  const { document, customElements } = linkedom.parseHTML("<html><head></head><body></body></html>");
  const outer = (document.outerTarget = new EventTarget());
  const error = (...details: unknown[]) => report("error", format(...details));
  return Object.assign(global, COMMON, {
    window: global,
    self: global,
    document,
    customElements,
    addEventListener: outer.addEventListener.bind(outer),
    removeEventListener: outer.removeEventListener.bind(outer),
    console: { ...console, error, warn: (...details: unknown[]) => report("warning", format(...details)) },
    reportError: error,
    ownHandlebars: ownHandlebars(),
    structuredClone: (value) => copied(value, global),
  });
}

/** Carries a value into or out of a page, as Playwright does: data only, in the receiver's own objects. */
export function copied(value, into = globalThis, seen = new Map()) {
  if (typeof value === "function") return undefined;
  if (typeof value !== "object" || value === null) return value;
  if (seen.has(value)) return seen.get(value);
  if (Object.prototype.toString.call(value) === "[object RegExp]") return new into.RegExp(value.source, value.flags);
  const copy = Array.isArray(value) ? new into.Array() : new into.Object();
  seen.set(value, copy);
  for (const [key, each] of Object.entries(value)) copy[key] = copied(each, into, seen);
  return copy;
}
