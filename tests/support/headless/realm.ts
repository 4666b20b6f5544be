import { format } from "node:util";
import { constants, createContext, Script } from "node:vm";
import Handlebars from "handlebars";
import { GlobalWindow } from "happy-dom";
import { readText } from "../../../tools/files.ts";
import { DragEvent } from "./dom.ts";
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

/** Node runs a module only once, so it becomes a function, and its import of the system a call. */
function moduleAsScript(code: string, filename: string): Script {
  const body = code.replace(/\bimport\(/g, "importSystem(").replace(/^export \{[^}]*\};?/m, "");
  return new Script(`(async () => { "use strict"; ${body}\n})()`, { filename });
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

/** A fresh set of JavaScript's globals with a light DOM among them, as a browser gives to each page. */
export function createRealm(url: string, report: (level: string, text: string) => void) {
  const complain =
    (level: string) =>
    (...details: unknown[]) =>
      report(level, format(...details));
  const pageConsole = { ...console, error: complain("error"), warn: complain("warning") };
  const window = new GlobalWindow({ url, width: 1366, height: 768, console: pageConsole });
  const global = createContext(constants.DONT_CONTEXTIFY);

  for (const name of namesIn(window)) {
    if (name in global) continue;
    const value = window[name];
    global[name] = typeof value === "function" && /^[a-z]/.test(name) ? value.bind(window) : value;
  }
  Object.assign(global, {
    window: global,
    self: global,
    DragEvent,
    console: pageConsole,
    reportError: pageConsole.error,
    ownHandlebars: ownHandlebars(),
    structuredClone: (value) => copied(value, global),
    queueMicrotask,
  });
  return { window, global };
}

let names: string[] | undefined;

function namesIn(window: object): string[] {
  const own = (each) =>
    each && each !== Object.prototype ? [...Object.getOwnPropertyNames(each), ...own(Object.getPrototypeOf(each))] : [];
  return (names ??= own(window).filter((name) => !/^(process|global|Buffer|happyDOM|on[a-z]+)$/.test(name)));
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
