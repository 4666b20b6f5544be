import { t } from "../../../platform/i18n.ts";
import { RulesError } from "../../../rules/errors.ts";
import { quantity, readNumber } from "../../../rules/input.ts";
import { LIMITS } from "../../../rules/limits.ts";

/** Masses and times as people say them: "80 kg", "2 tonnes", "3 years". A bare number is kilograms or days. */

const SIZES = {
  kg: { gram: 0.001, pound: 0.45359237, kilogram: 1, tonne: 1000 },
  days: { minute: 1 / 1440, hour: 1 / 24, day: 1, week: 7, month: 30, year: 365 },
} as const;

type Measure = keyof typeof SIZES;
type Unit = { [Each in Measure]: keyof (typeof SIZES)[Each] }[Measure];

export function readQuantity(field: Measure, text: string): number {
  const [, number = "", word = ""] = /^(.*?)\s*(\p{L}*)\.?$/u.exec(text.trim()) ?? [];
  const amount = readNumber(field, number || text);
  // Object.entries forgets the type of the keys.
  const units = Object.entries(SIZES[field]) as [Unit, number][];
  const size = word ? units.find(([unit]) => t(`T20.Unit.${unit}`).split(" ").includes(word.toLowerCase()))?.[1] : 1;
  if (size === undefined)
    throw new RulesError(field, "unknownUnit", { value: word, example: t(`T20.Example.${field}`) });
  quantity(field, amount, { max: LIMITS.quantity });
  // Rounding keeps "1000 g" from landing a hair above a table's row.
  return quantity(field, Number((amount * size).toPrecision(12)), { max: LIMITS.quantity });
}

export function massText(kg: number): string {
  return kg >= SIZES.kg.tonne ? inUnit(kg / SIZES.kg.tonne, "tonne") : inUnit(kg, "kilogram");
}

export function daysText(days: number): string {
  const { hour, year } = SIZES.days;
  if (days < 1) return inUnit(days / hour, "hour");
  return days % year === 0 ? inUnit(days / year, "year") : inUnit(days, "day");
}

/** Written so that `readQuantity` reads it back. A unit's first two words are its singular and its plural. */
function inUnit(count: number, unit: Unit): string {
  const word = t(`T20.Unit.${unit}`).split(" ")[count === 1 ? 0 : 1];
  return `${count.toLocaleString("en", { maximumSignificantDigits: 9 })} ${word}`;
}
