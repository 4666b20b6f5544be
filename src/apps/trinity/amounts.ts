import { t } from "../../platform/i18n.ts";

import { readNumber } from "../../rules/input.ts";
import type { Measure } from "../../rules/trinity/tables.ts";
import { type Unit, unitFor, UNITS } from "../../rules/trinity/units.ts";

/** Amounts as people say them and as we show them: "30 m", "ten minutes". The words come from the language file. */

export interface Amount {
  readonly amount: number;
  /** Null for a bare number. */
  readonly measure: Measure | null;
}

let numbers: Intl.NumberFormat | undefined;

export function amountText(measure: Measure, amount: number): string {
  numbers ??= new Intl.NumberFormat("en", { maximumFractionDigits: 6 });
  const unit = unitFor(measure, amount);
  if (!unit) return numbers.format(amount);
  const [one, many] = spellings(unit);
  return `${numbers.format(amount / unit.size)} ${amount === unit.size ? one : many}`;
}

/** The numbers and the lower-case words of a text, without those that carry no meaning, such as "the". */
export function wordsOf(text: string): string[] {
  const fillers = listed(t("Trinity.Speech.fillers"));
  const plain = text.normalize("NFKC").toLowerCase();
  const words = plain.match(/(?<!\w)[-−]?\.?\d+(?:[.,]\d+)*|\d+|[\p{L}/]+/gu) ?? [];
  return words.filter((word) => !fillers.includes(word));
}

/** A number, a unit, or one and then the other. Null for anything else. */
export function readAmount(field: string, words: readonly string[]): Amount | null {
  const [first = "", ...rest] = words;
  const count = numberIn(field, first);
  const [name, ...more] = count === null ? words : rest;
  if (more.length > 0) return null;
  if (name === undefined) return count === null ? null : { amount: count, measure: null };
  const unit = UNITS.find((candidate) => spellings(candidate).includes(name));
  return unit ? { amount: (count ?? 1) * unit.size, measure: unit.measure } : null;
}

export function listed(text: string): string[] {
  return text.split(/,\s*/);
}

function numberIn(field: string, word: string): number | null {
  if (/\d/.test(word)) return readNumber(field, word);
  const spoken = listed(t("Trinity.Speech.numbers")).find((pair) => pair.startsWith(`${word}=`));
  return spoken ? Number(spoken.slice(word.length + 1)) : null;
}

/** The singular, the plural, and then other ways to write it. */
function spellings({ unit }: Unit): string[] {
  return listed(t(`Trinity.Unit.${unit}`));
}
