import type { RulesError } from "../rules/errors.ts";
import type { LangKey } from "./language.ts";

/** The full key, for the places where Foundry translates it later: settings, tabs, window titles. */
export function key(name: LangKey): string {
  return `PSIONICS.${name}`;
}

/** A dialog asks for hundreds of texts at each keystroke, and the language changes only with a reload. */
const known = new Map<LangKey, string>();

/** Plain text, never HTML: whatever draws it has to escape it. */
export function t(name: LangKey, data?: Readonly<Record<string, string | number>>): string {
  if (!data) return known.get(name) ?? lookUp(name);
  const texts = Object.entries(data).map(([slot, value]): [string, string] => [slot, String(value)]);
  return game.i18n.format(key(name), Object.fromEntries(texts));
}

export function hasText(name: string): name is LangKey {
  return game.i18n.has(`PSIONICS.${name}`);
}

function lookUp(name: LangKey): string {
  const text = game.i18n.localize(key(name));
  known.set(name, text);
  return text;
}

export function explain({ code, data }: RulesError): string {
  const slots = Object.entries(data).map(([slot, value]) => [
    slot,
    typeof value === "number" ? numberText(value) : value,
  ]);
  return t(`Error.${code}`, Object.fromEntries(slots));
}

/** With separators. In English whatever the language, since "12.500" could not be typed back. */
export function numberText(number: number): string {
  return number.toLocaleString("en", { maximumFractionDigits: 10 });
}

/** Slow to make, and a card words several lists each time that it is drawn. */
let listFormat: Intl.ListFormat | undefined;

/** "Ilen, Sefa and Jory". */
export function listText(items: readonly string[]): string {
  listFormat ??= new Intl.ListFormat(game.i18n.lang === "en" ? "en-GB" : game.i18n.lang);
  return listFormat.format(items);
}

export function signed(number: number): string {
  return number < 0 ? `−${-number}` : `+${number}`;
}

/** A chance from 0 to 1. Only a certainty reads 100%, and only an impossibility 0%. */
export function percent(chance: number): string {
  const rounded = Math.round(chance * 100);
  if (rounded === 0 && chance > 0) return "<1%";
  if (rounded === 100 && chance < 1 - 1e-12) return ">99%";
  return `${rounded}%`;
}

/** Plain text for a place that takes HTML. */
export function paragraph(text: string): string {
  return `<p>${foundry.utils.escapeHTML(text)}</p>`;
}

/** Short facts in a row: "Sight · 5 PSI". Blank ones are left out. */
export function joined(parts: readonly (string | false | null | undefined)[]): string {
  return parts.filter(Boolean).join(" · ");
}
