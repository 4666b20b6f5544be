import { t } from "../../platform/i18n.ts";
import { DAY, HOUR, MINUTE } from "../../rules/clock.ts";
import { readNumber } from "../../rules/input.ts";
import type { Measure } from "../../rules/trinity/tables.ts";
import { TURN_SECONDS } from "../../rules/trinity/traits.ts";

/** Amounts as people say them and as we show them: "30 m", "ten minutes". The words come from the language file. */

/** Largest first. Those that are not `shown` are only read. */
const UNITS = [
  { unit: "km", measure: "distance", size: 1000, shown: true },
  { unit: "m", measure: "distance", size: 1, shown: true },
  { unit: "mile", measure: "distance", size: 1609.344, shown: false },
  { unit: "foot", measure: "distance", size: 0.3048, shown: false },
  { unit: "tonne", measure: "mass", size: 1000, shown: true },
  { unit: "kg", measure: "mass", size: 1, shown: true },
  { unit: "kmh", measure: "speed", size: 1, shown: true },
  { unit: "year", measure: "time", size: 365 * DAY, shown: true },
  { unit: "week", measure: "time", size: 7 * DAY, shown: true },
  { unit: "day", measure: "time", size: DAY, shown: true },
  { unit: "hour", measure: "time", size: HOUR, shown: true },
  { unit: "minute", measure: "time", size: MINUTE, shown: true },
  { unit: "turn", measure: "time", size: TURN_SECONDS, shown: false },
  { unit: "second", measure: "time", size: 1, shown: true },
  { unit: "head", measure: "count", size: 1, shown: false },
] as const;

export interface Amount {
  readonly amount: number;
  /** Null for a bare number. */
  readonly measure: Measure | null;
}

let numbers: Intl.NumberFormat | undefined;

/** In the largest unit that says it exactly, so that reading the text gives the amount back. */
export function amountText(measure: Measure, amount: number): string {
  numbers ??= new Intl.NumberFormat("en", { maximumFractionDigits: 6 });
  const units = UNITS.filter((unit) => unit.measure === measure && unit.shown);
  const unit = units.find(({ size }) => amount >= size && (amount * 10) % size === 0) ?? units.at(-1);
  if (!unit) return numbers.format(amount);
  const [one, many] = spellings(unit.unit);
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
  const unit = UNITS.find((candidate) => spellings(candidate.unit).includes(name));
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
function spellings(unit: (typeof UNITS)[number]["unit"]): string[] {
  return listed(t(`Trinity.Unit.${unit}`));
}
