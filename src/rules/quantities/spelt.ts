import { readNumber } from "../input.ts";
import { numberAt, skip } from "./numbers.ts";
import { tokensOf } from "./tokens.ts";
import type { Vocabulary } from "./vocabulary.ts";

/** A number with no unit, which may be spelt out: "6", "six", "-two", "DC 18". */
export function readSpelt(field: string, typed: string, words: Vocabulary): number {
  const [, sign = "", rest = ""] = /^\s*([-+−–]?)(.{0,100})$/su.exec(typed) ?? [];
  const tokens = tokensOf(field, rest);
  const text = { tokens, words };
  const found = tokens.some(({ kind }) => kind === "word") && numberAt(text, skip(text, 0, "filler"));
  // Digits alone, and whatever is no number, get the reading and the errors of every other box.
  if (!found || found.next < tokens.length || !(found.value >= 0)) return readNumber(field, typed);
  return sign && sign !== "+" ? 0 - found.value : found.value;
}
