import { t } from "../../platform/i18n.ts";
import { amountText, inUnit, readIn, vocabularyWith } from "../../platform/quantities.ts";
import { tryRead } from "../../rules/errors.ts";
import { quantity } from "../../rules/input.ts";
import { LIMITS } from "../../rules/limits.ts";
import type { Vocabulary } from "../../rules/quantities/vocabulary.ts";

/** The T20 tables count in kilograms and days, and so does a bare number. */

const BARE = { kg: "kg", days: "day" } as const;

/** A square of the battle map is 1.5 m. */
const DISTANCES = [
  { name: "square", measure: "distance", size: 1.5 },
  { name: "pointBlank", measure: "distance", size: 1 },
] as const;

const [KG_IN_TONNE, HOURS_IN_DAY, DAYS_IN_YEAR] = [1000, 24, 365];
const SHOWN_DIGITS = 3;

let words: Vocabulary | undefined;

export function readAmount(field: keyof typeof BARE, text: string): number {
  return quantity(field, readIn(BARE[field], field, text), { max: LIMITS.quantity });
}

export function readMetres(field: string, text: string): number {
  return quantity(field, readIn("m", field, text, (words ??= vocabularyWith(DISTANCES))));
}

/** How a text was read, where that is not how it was typed. */
export function readingOf(field: keyof typeof BARE, text = ""): string | null {
  const amount = tryRead(() => readAmount(field, text));
  if (amount === null) return null;
  const textOf = field === "kg" ? massText : daysText;
  const [exact, read] = [textOf(amount), textOf(amount, SHOWN_DIGITS)];
  return exact === text.trim() ? null : t(read === exact ? "T20.Choice.readAs" : "T20.Choice.readAsAbout", { read });
}

export function massText(kg: number, digits?: number): string {
  return kg >= KG_IN_TONNE ? inUnit(kg / KG_IN_TONNE, "tonne", digits) : inUnit(kg, "kg", digits);
}

export function daysText(days: number, digits?: number): string {
  if (days < 1) return inUnit(days * HOURS_IN_DAY, "hour", digits ?? 9);
  return days % DAYS_IN_YEAR === 0 ? inUnit(days / DAYS_IN_YEAR, "year", digits) : inUnit(days, "day", digits);
}

export function metresText(metres: number): string {
  return amountText("distance", metres);
}
