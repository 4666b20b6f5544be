import type { Token } from "./tokens.ts";
import type { Role, Vocabulary } from "./vocabulary.ts";

/** Numbers in digits, words or both: "twenty five", "1 1/2", "two and a half", "half a dozen", "3 million". */

/** A typed text, ready to be read. */
export interface Text {
  readonly tokens: readonly Token[];
  readonly words: Vocabulary;
}

/** What was read from some token on, and the index of the token after it. */
export interface Found {
  readonly value: number;
  readonly next: number;
}

export function wordAt({ tokens }: Text, at: number): string {
  return tokens[at]?.text ?? "";
}

export function isAt(text: Text, at: number, ...roles: Role[]): boolean {
  return roles.some((role) => text.words.roles[role].has(wordAt(text, at)));
}

/** The first token from `at` on that has none of these roles. */
export function skip(text: Text, at: number, ...roles: Role[]): number {
  return isAt(text, at, ...roles) ? skip(text, at + 1, ...roles) : at;
}

export function numberAt(text: Text, at: number): Found | null {
  const found = fractionAt(text, at) ?? mixedAt(text, at);
  if (!found) return null;
  // "half a dozen", "one and a half million"
  const after = found.value < 1 ? skip(text, found.next, "of", "article") : found.next;
  const scale = text.words.scales.get(wordAt(text, after));
  return scale ? { value: found.value * scale, next: after + 1 } : found;
}

/** "½", "3/4", "half", "a quarter", "two thirds". */
export function fractionAt(text: Text, at: number): Found | null {
  const token = text.tokens[at];
  if (token?.kind === "fraction") return { value: token.value, next: at + 1 };
  const count = wholeAt(text, at) ?? { value: 1, next: skip(text, at, "article") };
  const part = text.words.fractions.get(wordAt(text, count.next));
  // "Half hour" and "quarter mile" need no article. "The third day" is no fraction.
  if (!part || (count.next === at && part !== 1 / 2 && part !== 1 / 4)) return null;
  return { value: count.value * part, next: count.next + 1 };
}

function mixedAt(text: Text, at: number): Found | null {
  const whole = wholeAt(text, at);
  if (!whole) return null;
  if (isAt(text, whole.next, "point")) return decimalsAt(text, whole);

  const after = skip(text, whole.next, "and");
  const part = after > whole.next || text.tokens[after]?.kind === "fraction" ? fractionAt(text, after) : null;
  // In "those two and half an hour", the half belongs to the hour.
  if (!part || part.value >= 1 || (after > whole.next && isAt(text, part.next, "article", "of"))) return whole;
  return { value: whole.value + Math.sign(whole.value || 1) * part.value, next: part.next };
}

/** The digits after "point" in "two point seven five". */
function decimalsAt(text: Text, whole: Found): Found {
  let [digits, next] = ["", whole.next + 1];
  for (let digit; (digit = text.words.numbers.get(wordAt(text, next)) ?? 10) < 10; next++) digits += digit;
  return digits ? { value: Number(`${whole.value}.${digits}`), next } : whole;
}

function wholeAt(text: Text, at: number): Found | null {
  const { numbers, scales } = text.words;
  const first = text.tokens[at];
  const isNumeral = first?.kind === "numeral";
  const start = isNumeral ? at + 1 : skip(text, at, "article");
  // `total` holds the finished thousands, `group` what has been said since, and `room` what may still be added to it.
  let [total, group, room, next] = [0, isNumeral ? first.value : null, isNumeral ? 0 : Infinity, start];

  for (;;) {
    const word = room === 100 ? skip(text, next, "and") : next;
    const [small = Infinity, scale] = [numbers.get(wordAt(text, word)), scales.get(wordAt(text, next))];
    if (scale) {
      if (scale < 1000) group = (group ?? 1) * scale;
      else [total, group] = [group === null ? (total || 1) * scale : total + group * scale, null];
      [room, next] = [scale < 100 ? 0 : 100, next + 1];
    } else if (small < room) {
      [group, room, next] = [(group ?? 0) + small, small >= 20 ? 10 : 0, word + 1];
    } else {
      return isNumeral || next > start ? { value: total + (group ?? 0), next } : null;
    }
  }
}
