import { readNumber } from "./input.ts";

const CURRENCY = /\p{Sc}|(?<!\p{L})(?:cr|credits?|yuan|xp)(?!\p{L})\.?/giu;

/** What was typed into a purse or an XP box: "+50" and "-Cr 1,200" are changes, and "300" is the new total. */
export function readTotal(field: string, text: string, held: number): number {
  const typed = text.normalize("NFKC").replace(CURRENCY, "").trim();
  const amount = readNumber(field, typed.replace(/^=/, ""));
  return Math.round(100 * (/^[-+−–]/.test(typed) ? held + amount : amount)) / 100;
}
