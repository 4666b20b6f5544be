import { RulesError } from "./errors.ts";
import { readSpelt } from "./quantities/spelt.ts";
import type { Vocabulary } from "./quantities/vocabulary.ts";

const CURRENCY = /\p{Sc}|(?<!\p{L})(?:[km]?cr|credits?|yuan|xp)(?!\p{L})\.?|(?<=\d ?)k(?!\p{L})/giu;
/** Traveller counts in KCr and MCr, and anybody may write "2k". */
const PREFIXES: Readonly<Record<string, number>> = { k: 1000, m: 1e6 };

/** What was typed into a purse or an XP box: "+50" and "-Cr 1,200" are changes, and "300" is the new total. */
export function readTotal(field: string, text: string, held: number, words: Vocabulary): number {
  const plain = text.normalize("NFKC");
  const scale = (plain.match(CURRENCY) ?? []).reduce(
    (all, [first = ""]) => all * (PREFIXES[first.toLowerCase()] ?? 1),
    1,
  );
  const typed = plain.replace(CURRENCY, "").trim();
  const amount = scale * readSpelt(field, typed.replace(/^=/, ""), words);
  const isChange = /^[-+−–]/.test(typed);
  if (isChange && held >= 0 && held + amount < 0) throw new RulesError(field, "overdrawn", { amount: -amount, held });
  return Math.round(100 * (isChange ? held + amount : amount)) / 100;
}
