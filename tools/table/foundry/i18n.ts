import { type Data, dataOf, expandObject, getProperty, merged } from "../shared/objects.ts";
import { CONFIG } from "./config.ts";
import { ArrayField, type DataField, SchemaField } from "./fields.ts";
import { session } from "./session.ts";
import { strict, violation } from "./strict.ts";

const KEY = /^[A-Z]+(\.\w+)+$/;

let translations: Data | undefined;

function localize(key: string, ...extra: unknown[]): string {
  if (!translations) throw violation(`"${key}" is translated before the i18nInit hook.`);
  if (extra.length > 0) throw violation("game.i18n.localize takes data only in v14. Use format.");
  const text = getProperty(translations, key);
  if (typeof text !== "string") throw violation(`the language key "${key}" does not exist.`);
  return text;
}

export const i18n = strict("game.i18n", {
  lang: "en",
  localize,
  // `Localization#has`, in the v13 type definitions (client/helpers/localization.d.mts).
  has: (key: string): boolean => typeof getProperty(translations ?? {}, key) === "string",
  format: (key: string, data: Record<string, string> = {}): string =>
    localize(key).replace(/\{([^}]+)\}/g, (_match, slot: string) => {
      if (data[slot] === undefined) throw violation(`"${key}" is formatted without a value for {${slot}}.`);
      return data[slot];
    }),
});

/** For titles and labels, where Foundry takes a key or plain text. */
export function translated(text: string): string {
  return KEY.test(text) ? localize(text) : text;
}

export function loadTranslations(): void {
  const [first = {}, ...others] = session.content.languages.map(expandObject);
  const all = others.reduce((known, file) => merged(known, file), first);
  translations = all;
  for (const model of [CONFIG.Actor, CONFIG.Item, CONFIG.ChatMessage].flatMap(({ dataModels }) =>
    Object.values(dataModels),
  )) {
    const tables = model.LOCALIZATION_PREFIXES.map((prefix) => dataOf(getProperty(all, `${prefix}.FIELDS`)));
    label(model.schema, tables.reduce(merged, {}));
  }
}

function label(field: DataField, words: Data): void {
  if (typeof words.label === "string") field.label = words.label;
  if (typeof words.hint === "string") field.hint = words.hint;
  if (field instanceof ArrayField) label(field.element, dataOf(words.element));
  if (field instanceof SchemaField)
    for (const [key, inner] of Object.entries(field.fields)) label(inner, dataOf(words[key]));
}
