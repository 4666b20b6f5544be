import { t } from "../../platform/i18n.ts";
import { inUnit, vocabularyWith } from "../../platform/quantities.ts";
import { DAY } from "../../rules/clock.ts";
import { tryRead } from "../../rules/errors.ts";
import { quantity } from "../../rules/input.ts";
import { LIMITS } from "../../rules/limits.ts";
import { readQuantity } from "../../rules/quantities/quantity.ts";
import type { Unit } from "../../rules/quantities/units.ts";
import type { Vocabulary } from "../../rules/quantities/vocabulary.ts";

/** The T20 tables count in kilograms and days, and so does a bare number. */

const BARE = {
  kg: { name: "kg", measure: "mass", size: 1 },
  days: { name: "day", measure: "time", size: DAY },
} as const satisfies Record<string, Unit>;

const [KG_IN_TONNE, HOURS_IN_DAY, DAYS_IN_YEAR] = [1000, 24, 365];
const SHOWN_DIGITS = 3;

let words: Vocabulary | undefined;

export function readAmount(field: keyof typeof BARE, text: string): number {
  const bare = BARE[field];
  const expected = { measure: bare.measure, bare, example: t(`T20.Example.${field}`) };
  const amount = readQuantity(field, text, (words ??= vocabularyWith()), expected) / bare.size;
  return quantity(field, Number(amount.toPrecision(12)), { max: LIMITS.quantity });
}

export function readMetres(field: string, text: string): number {
  const bare = { name: "m", measure: "distance", size: 1 } as const;
  const expected = { measure: bare.measure, bare, example: t("T20.Shot.example") };
  return quantity(field, readQuantity(field, text, (words ??= vocabularyWith()), expected), { max: LIMITS.magnitude });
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
