import { RulesError } from "./errors.ts";
import { whole } from "./input.ts";
import { LIMITS } from "./limits.ts";
import { plainText } from "./quantities/numerals.ts";
import { sum } from "./sum.ts";

export interface Dice {
  readonly count: number;
  readonly sides: number;
}

/** Dice and a flat part. Without dice, `count` and `sides` are 0. */
export interface Formula extends Dice {
  readonly bonus: number;
}

const MAX_TYPED = 100;
const TERM = /^([+-]?) *(?:(\d+)|(?!d$)(\d*) *d *(\d*|%))$/;
/** Traveller writes "2D" for two dice of six sides. */
const SHORTHAND: Readonly<Record<string, number>> = { "": 6, "%": 100 };

/** An amount as people type it: "2d8", "d6", "2D+3", "3 + 2d6", "1d4 − 1", "/r 2d6", "3". */
export function readFormula(field: string, text: string): Formula {
  const refusal = (code: "notADiceFormula" | "mixedDice"): RulesError =>
    new RulesError(field, code, { value: text.slice(0, 40) });
  if (text.length > MAX_TYPED) throw refusal("notADiceFormula");

  const terms = termsOf(text).map((term): Formula => {
    const [read, sign, flat, count, sides] = TERM.exec(term) ?? [];
    if (!read) throw refusal("notADiceFormula");
    if (sides === undefined) return { count: 0, sides: 0, bonus: Number(`${sign}${flat}`) };
    if (sign === "-") throw refusal("mixedDice");
    return { count: Number(count || 1), sides: SHORTHAND[sides] ?? Number(sides), bonus: 0 };
  });
  const total = (part: keyof Formula): number => sum(terms.map((term) => term[part]));
  const [first, ...others] = terms.filter(({ count, sides }) => count + sides > 0);
  if (!first) return { count: 0, sides: 0, bonus: whole(field, total("bonus")) };
  if (others.some(({ sides }) => sides !== first.sides)) throw refusal("mixedDice");
  return {
    count: whole(field, total("count"), { min: 1, max: LIMITS.dice }),
    sides: whole(field, first.sides, { min: 2, max: 100 }),
    bonus: whole(field, total("bonus"), { min: -LIMITS.magnitude }),
  };
}

/** Each with its sign. Spaces are kept, so that "2d6 3" is refused and not read as 2d63. */
function termsOf(text: string): string[] {
  const bare = plainText(text)
    .toLowerCase()
    .replace(/\s+/g, " ")
    .replace(/^[ [(]*(\/r(oll)?)?|[ \])]*$/g, "");
  const signed = bare.replace(/[−–]|minus/g, "-").replaceAll("plus", "+");
  return signed
    .trim()
    .split(/(?=[+-])/)
    .map((term) => term.trim());
}

export function formulaText({ count, sides, bonus }: Formula): string {
  if (count === 0) return String(bonus);
  return `${count}d${sides}${bonus > 0 ? "+" : ""}${bonus || ""}`;
}
