import type { Script } from "./script.ts";

export interface Language {
  readonly [name: string]: string | Language;
}

const PREFIX = "PSIONICS.";

/** Every key that holds a text, as a dotted path. */
export function keysOf(tree: Language, above = ""): string[] {
  return Object.entries(tree).flatMap(([name, value]) =>
    typeof value === "string" ? above + name : keysOf(value, `${above}${name}.`),
  );
}

/** Foundry expands dotted keys, and drops the whole file over one that is both a text and a parent. */
export function checkTree(keys: readonly string[]): string[] {
  const parents = new Set(keys.flatMap((key) => [...key.matchAll(/\./g)].map(({ index }) => key.slice(0, index))));
  return [
    ...keys.filter((key) => parents.has(key)).map((key) => `${key} is both a text and a parent.`),
    ...keys.filter((key, index) => keys.indexOf(key) < index).map((key) => `${key} is defined twice.`),
    ...keys.filter((key) => !/^(PSIONICS|TYPES)\./.test(key)).map((key) => `${key} is outside ${PREFIX}`),
  ];
}

export interface Uses {
  readonly scripts: readonly Script[];
  readonly templates: readonly string[];
  /** The keys that Foundry looks up by itself, for subtypes and for the fields of models. */
  readonly implied: readonly string[];
}

export function checkKeysExist(keys: readonly string[], { scripts, templates }: Uses): string[] {
  const asked = scripts.flatMap(({ calls }) => calls.filter(({ name }) => name === "t" || name === "key"));
  return [...new Set([...asked.map(({ text }) => PREFIX + text), ...templates.flatMap(keysInTemplate)])]
    .filter((use) => !keys.some((key) => patternOf(use).test(key)))
    .map((use) => `${use} is used but not defined.`);
}

/** A template literal reaches only the keys whose remaining parts are words of the source, so `Error.*` hides nothing. */
export function checkKeysUsed(keys: readonly string[], { scripts, templates, implied }: Uses): string[] {
  const words = new Set(scripts.flatMap((script) => script.words));
  const strings = scripts.flatMap((script) => script.strings).flatMap((text) => [text, PREFIX + text]);
  const uses = new Set([...strings, ...templates.flatMap(keysInTemplate), ...implied]);
  const patterns = [...uses].filter((use) => /^PSIONICS\..*\*/.test(use) && /[a-z]/.test(use)).map(patternOf);
  const isNamed = (slot: string): boolean => slot.split(".").every((part) => words.has(part) || /^\d+$/.test(part));
  return keys
    .filter((key) => !uses.has(key) && !patterns.some((pattern) => pattern.exec(key)?.slice(1).every(isNamed)))
    .map((key) => `${key} is defined but not used.`);
}

/** A key that ends in a dot is completed by `concat`. */
function keysInTemplate(template: string): string[] {
  return (template.match(/PSIONICS\.[\w.-]*/g) ?? []).map((key) => key.replace(/\.$/, ".*"));
}

function patternOf(use: string): RegExp {
  return new RegExp(`^${use.replace(/[^\w*]/g, "\\$&").replaceAll("*", "(.+)")}$`);
}
