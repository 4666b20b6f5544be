import { RulesError } from "../errors.ts";
import { type Found, fractionAt, isAt, numberAt, skip, type Text, wordAt } from "./numbers.ts";
import { tokensOf } from "./tokens.ts";
import type { Measure, Unit } from "./units.ts";
import type { Vocabulary } from "./vocabulary.ts";

/** The one reader of quantities: "80 kg", "an hour and a half", "5 ft 6 inches", "9 + 80 kg", "10 m/s". */

export interface Quantity extends Found {
  /** Null for a bare number. `value` is in the base unit of the unit's measure, and NaN where it is vague. */
  readonly unit: Unit | null;
  /** Whether a number was said, as it is not in "an hour" or "the scene". */
  readonly hasNumber: boolean;
  /** Whether a number with no unit has taken that of the next, as the 9 of "9 + 80 kg" does. */
  readonly sharesUnit?: boolean;
}

const TIMES = ["x", "×", "*"];
const METRES_A_SECOND_IN_KMH = 3.6;

/** The quantity that starts at a token. `endsBefore` can stop a sum from taking in a further quantity. */
export function quantityAt(text: Text, at: number, endsBefore?: (further: Quantity) => boolean): Quantity | null {
  let sum = termAt(text, at);
  let last = sum;
  while (sum && last) {
    const joint = wordAt(text, sum.next);
    const isPlus = joint === "+";
    const isJoined = isPlus || isAt(text, sum.next, "and") || (joint === "," && last.unit?.measure !== "distance");
    const term: Quantity | null = termAt(text, sum.next + Number(isJoined));
    if (!term) break;

    // "30+ m" adds nothing.
    const added = term.hasNumber || isAt(text, sum.next + 1, "article") ? term.value : 0;
    if (isPlus && !sum.unit) {
      const value = sum.value * (term.unit?.size ?? 1) + added;
      sum = { ...term, hasNumber: true, sharesUnit: !!term.unit && added !== 0, value };
    } else if (continues(last, term, isPlus, isJoined) && !(isJoined && endsBefore?.(term)))
      sum = { ...sum, value: sum.value + term.value, next: term.next };
    else break;
    last = term;
  }
  // Rounding keeps "1000 g" from landing a hair above a table's row.
  return sum && { ...sum, value: Number(sum.value.toPrecision(12)) };
}

export interface Expected {
  readonly measure: Measure;
  /** The unit of a bare number. Without one, a bare number is refused unless it is a count. */
  readonly bare?: Unit;
  /** Shown with an error. */
  readonly example: string;
}

/** A text that is one quantity and no more, in the base unit of its measure. */
export function readQuantity(field: string, typed: string, words: Vocabulary, expected: Expected): number {
  const { measure, bare, example } = expected;
  const text = { tokens: tokensOf(field, typed), words };
  const value = typed.trim().slice(0, 40);
  if (value === "") throw new RulesError(field, "blank");

  let start = 0;
  while (!quantityAt(text, start) && isAt(text, start, "filler") && !isAt(text, start, "zero")) start++;
  const zero: Quantity = { value: 0, unit: null, hasNumber: true, next: start + 1 };
  const found = isAt(text, start, "zero") ? zero : labelledAt(text, start, bare);
  if (!found) throw new RulesError(field, "notANumber", { value });
  assertCertain(field, text, start, found, value);

  const rest = text.tokens.slice(found.next).filter((_, index) => !isAt(text, found.next + index, "filler"));
  const unit = found.unit ?? bare;
  if (found.unit && found.unit.measure !== measure) {
    throw new RulesError(field, "unknownUnit", { value: wordAt(text, found.next - 1), example });
  }
  if (!found.unit && rest.length === 1 && rest[0]?.kind === "word" && !words.units.has(rest[0].text)) {
    throw new RulesError(field, "unknownUnit", { value: rest[0].text.slice(0, 40), example });
  }
  if (rest.length > 0 || (!unit && measure !== "count")) {
    throw new RulesError(field, "quantityUnclear", { value, example });
  }
  // In a box of kilograms, "80 + 1 t" is 1,080 kg as readily as 81 tonnes.
  if (found.sharesUnit && bare && found.unit?.size !== bare.size) throw new RulesError(field, "unitInDoubt", { value });
  return found.unit ? found.value : found.value * (unit?.size ?? 1);
}

/** Throws what is in doubt about a quantity that starts at `start` and is about to be used. */
export function assertCertain(field: string, text: Text, start: number, found: Found, value: string): void {
  const doubt = text.tokens.slice(start, found.next).find((token) => token.doubt)?.doubt;
  if (doubt) throw doubt;
  if (!Number.isFinite(found.value)) throw new RulesError(field, "amountVague", { value });
}

/** In a box that holds one quantity, the unit may come first ("kg: 80"), and the end may be bare ("9 kg + 80", "9 kg x 2"). */
function labelledAt(text: Text, at: number, bare: Unit | undefined): Quantity | null {
  const label = unitAt(text, at);
  const count = label && quantityAt(text, skip(text, label.next, "filler"));
  if (label && count && !count.unit) return { ...count, value: count.value * label.unit.size, unit: label.unit };

  const found = quantityAt(text, at);
  const times = found && TIMES.includes(wordAt(text, found.next)) ? numberAt(text, found.next + 1) : null;
  if (found && times) return { ...found, value: found.value * times.value, next: times.next };

  const more = bare && found?.unit?.name === bare.name && wordAt(text, found.next) === "+";
  const added = more ? quantityAt(text, found.next + 1) : null;
  if (!found || !bare || !added || added.unit) return found;
  return { ...found, value: found.value + added.value * bare.size, next: added.next };
}

/** Without a plus, only a smaller unit carries on from a larger: "30 m and 100 m" are two distances. */
function continues({ unit }: Quantity, term: Quantity, isPlus: boolean, isJoined: boolean): boolean {
  if (!unit || term.unit?.measure !== unit.measure) return false;
  return isPlus || (unit.measure === "count" ? isJoined : term.unit.size < unit.size);
}

/** One number with one unit, or either alone. */
function termAt(text: Text, at: number): Quantity | null {
  const token = text.tokens[at];
  if (token?.kind === "stopwatch") {
    return { value: token.value, unit: { name: "", measure: "time", size: 1 }, hasNumber: true, next: at + 1 };
  }
  const count = productAt(text, at);
  const lead = count?.next ?? skip(text, at, "article");
  const unitStart = skip(text, lead, ...(count && count.value < 1 ? (["of", "article"] as const) : (["of"] as const)));
  const isVague = !count && isAt(text, lead, "vague");
  const named = unitAt(text, isVague ? skip(text, lead, "vague", "of") : count ? unitStart : lead);
  if (!named) return count && { ...count, unit: null, hasNumber: true };

  const isPlural = text.words.plurals.has(wordAt(text, named.next - 1));
  // "10 x 10 m" is a square, and not 100 m.
  const isSquare = named.unit.measure === "distance" && count?.isProduct;
  const amount = isVague || isSquare || (!count && isPlural) ? NaN : (count?.value ?? 1);
  const part = partAfter(text, named.next);
  const value = (amount + (part?.value ?? 0)) * named.unit.size;
  return perTime(text, { value, unit: named.unit, hasNumber: !!count, next: part?.next ?? named.next });
}

/** A number, "2 x 80", or "5 x 10^3". Only the second counts as a product. */
function productAt(text: Text, at: number): (Found & { isProduct?: boolean }) | null {
  const first = numberAt(text, at);
  const second = first && TIMES.includes(wordAt(text, first.next)) ? numberAt(text, first.next + 1) : null;
  if (!first || !second) return first;
  const isProduct = !/^10\D/.test(wordAt(text, first.next + 1));
  return { value: first.value * second.value, next: second.next, isProduct };
}

/** The end of "an hour and a half". In "an hour and half a minute" the half has a unit of its own. */
function partAfter(text: Text, at: number): Found | null {
  const part = isAt(text, at, "and") ? fractionAt(text, at + 1) : null;
  return part && !unitAt(text, skip(text, part.next, "of", "article")) ? part : null;
}

function perTime(text: Text, distance: Quantity): Quantity {
  const isRate = distance.unit?.measure === "distance" && isAt(text, distance.next, "per", "article");
  const time = isRate ? unitAt(text, distance.next + 1) : null;
  if (time?.unit.measure !== "time") return distance;
  const value = (distance.value / time.unit.size) * METRES_A_SECOND_IN_KMH;
  return { ...distance, value, unit: { name: "", measure: "speed", size: 1 }, next: time.next };
}

function unitAt(text: Text, at: number): { unit: Unit; next: number } | null {
  const { units } = text.words;
  const [single, pair] = [units.get(wordAt(text, at)), units.get(`${wordAt(text, at)} ${wordAt(text, at + 1)}`)];
  if (pair) return { unit: pair, next: at + 2 };
  return single ? { unit: single, next: at + 1 } : null;
}
