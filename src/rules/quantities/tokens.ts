import parseDuration from "parse-duration";
import { RulesError } from "../errors.ts";
import { numeralValue, plainText } from "./numerals.ts";

/** Far more than any quantity or aim needs. It keeps a pasted page from stalling the client. */
const MAX_TYPED = 300;

export interface Token {
  /** A "stopwatch" is a time in one piece, such as "1h30m" or "1:30:00". Its value is in seconds. */
  readonly kind: "numeral" | "fraction" | "stopwatch" | "word" | "symbol";
  /** In lower case. */
  readonly text: string;
  readonly value: number;
  /** Why a numeral has no value. It is thrown only if the numeral is used, so that "code 1.2.3" stays words. */
  readonly doubt?: RulesError;
  /** Where it stands in the typed text. */
  readonly start: number;
  readonly end: number;
}

const PATTERNS = [
  // What is in quotes is somebody's words, and dice and ordinals are no amounts.
  /(?<name>"[^"]*"|“[^”]*”|(?:\d*d\d+|\d+(?:st|nd|rd|th))(?![\p{L}\d]))/u,
  /(?<stopwatch>(?:\d+[wdh](?: ?\d+[dhms])+|\d+m\d+s|\d+h\d\d|\d+:\d\d(?::\d\d| ?(?:h|hrs?|hours?|mins?|minutes?)))(?![\p{L}\d]))/u,
  /(?<fraction>[¼-¾⅐-⅞]|[⁰¹²³⁴-⁹]+[⁄/][₀-₉]+|\p{Nd}+ ?[⁄/] ?\p{Nd}+(?![.,]?\p{Nd}))/u,
  /(?<sign>(?<![\p{L}\p{N}])[-−–])?(?<digits>(?:(?<![\p{L}\p{N}.])\.)?\p{Nd}+(?:[.,٫٬'’_．，]\p{Nd}+|[ \u00a0\u2009\u202f]\p{Nd}{3}(?![\p{Nd}/]))*)/u
    .source + /(?:e(?<exponent>[-+]?\d+)|\^(?<power>-?\d+)|(?<raised>⁻?[⁰¹²³⁴-⁹]+)(?![⁄/⁰¹²³⁴-⁹]))?/u.source,
  /(?<word>\p{L}[\p{L}\p{M}²³]*(?:['’]\p{L}+)?)/u,
  // A hyphen inside "twenty-five" or "10-minute" is as good as a space.
  /(?<hyphen>(?<=[\p{L}\p{N}])-(?=\p{L}))|\S/u,
];
const TOKEN = new RegExp(PATTERNS.map((each) => (typeof each === "string" ? each : each.source)).join("|"), "giu");

export function tokensOf(field: string, typed: string): Token[] {
  if (typed.length > MAX_TYPED) throw new RulesError(field, "textTooLong", { max: MAX_TYPED });
  return [...typed.matchAll(TOKEN)].flatMap(({ 0: text, index: start, groups = {} }) =>
    groups.hyphen
      ? []
      : { text: plainText(text).toLowerCase(), start, end: start + text.length, ...meaningOf(field, groups) },
  );
}

function meaningOf(field: string, groups: Record<string, string | undefined>): Pick<Token, "kind" | "value" | "doubt"> {
  const { name, stopwatch, fraction, sign, digits, exponent = "0", power, raised, word } = groups;
  if (stopwatch) return { kind: "stopwatch", value: parseDuration(stopwatch, "s") ?? NaN };
  if (fraction) {
    const [above = NaN, below = NaN] = plainText(fraction.normalize("NFKC")).split(/[⁄/]/).map(Number);
    return { kind: "fraction", value: above / below };
  }
  if (!digits) return { kind: name || word ? "word" : "symbol", value: NaN };

  const base = numeralValue(field, plainText(digits));
  if (base instanceof RulesError) return { kind: "numeral", value: NaN, doubt: base };
  const raisedTo = Number(power ?? raised?.normalize("NFKC").replace("−", "-") ?? 1);
  return { kind: "numeral", value: (sign ? -1 : 1) * base ** raisedTo * 10 ** Number(exponent) };
}
