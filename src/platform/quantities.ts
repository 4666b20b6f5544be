import { t } from "./i18n.ts";
import { numeralText } from "../rules/quantities/numerals.ts";
import {
  exactly,
  roughly,
  type Unit,
  type UnitName,
  unitNamed,
  UNITS,
  type Written,
} from "../rules/quantities/units.ts";
import { readQuantity } from "../rules/quantities/quantity.ts";
import { ROLES, type Vocabulary } from "../rules/quantities/vocabulary.ts";

/** Quantities in the user's language: the words that the reader of quantities needs, and amounts as they are shown. */

type Spelt = Unit<UnitName | "turn" | "scene" | "square" | "pointBlank">;

let shared: Vocabulary | undefined;
let numbers: Intl.NumberFormat | undefined;

export function listed(text: string): string[] {
  return text.split(", ");
}

export function vocabulary(): Vocabulary {
  return (shared ??= vocabularyWith([]));
}

/** An amount in one unit, which a bare number is taken to be in: "150 lb" is 68.04 in kilograms. */
export function readIn(
  name: "kg" | "m" | "minute" | "hour" | "day" | "year",
  field: string,
  text: string,
  words = vocabulary(),
): number {
  const bare = unitNamed(name);
  const expected = { measure: bare.measure, bare, example: t(`Quantity.Example.${name}`) };
  return Number((readQuantity(field, text, words, expected) / bare.size).toPrecision(12));
}

/** The shared vocabulary, with a game's own units. Build it once, after the language has loaded. */
export function vocabularyWith(own: readonly Spelt[]): Vocabulary {
  const spelt = [...UNITS, ...own].map((unit) => ({ unit, spellings: spellingsOf(unit.name) }));
  // A unit's second spelling is its plural. "Hours" says no amount, where "km" may.
  const plurals = spelt.flatMap(({ spellings: [one, many = ""] }) => (many === one ? [] : many));
  const roles = ROLES.map((role) => [role, new Set(listed(t(`Quantity.Role.${role}`)))]);
  return {
    numbers: valued(t("Quantity.numbers")),
    scales: valued(t("Quantity.scales")),
    fractions: valued(t("Quantity.fractions"), (parts) => 1 / parts),
    units: new Map(spelt.flatMap(({ unit, spellings }) => spellings.map((spelling) => [spelling, unit]))),
    plurals: new Set(plurals),
    roles: Object.fromEntries(roles),
  };
}

/** "30 m", "10 minutes", "1.61 km". */
export function amountText(measure: string, amount: number): string {
  return writtenText(roughly(measure, amount));
}

/** For an input: the reader reads it back as the same amount. */
export function exactText(measure: string, amount: number): string {
  return writtenText(exactly(measure, amount));
}

export function inUnit(count: number, unit: UnitName, digits = 12): string {
  return `${numberText(Number(count.toPrecision(digits)))} ${spellingsOf(unit)[count === 1 ? 0 : 1]}`;
}

function writtenText({ count, unit }: Written): string {
  return unit ? inUnit(count, unit.name) : numberText(count);
}

function numberText(number: number): string {
  numbers ??= new Intl.NumberFormat("en", { maximumSignificantDigits: 12 });
  return numeralText(numbers.format(number));
}

function spellingsOf(unit: Spelt["name"]): string[] {
  return listed(t(`Quantity.Unit.${unit}`));
}

/** From "one=1, two=2". */
function valued(text: string, valueOf = (number: number): number => number): Map<string, number> {
  const pairs = listed(text).map((pair) => pair.split("="));
  return new Map(pairs.map(([word = "", number]) => [word, valueOf(Number(number))]));
}
