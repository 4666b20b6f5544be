import { RulesError } from "../../errors.ts";
import { quantity } from "../../input.ts";
import { LIMITS } from "../../limits.ts";
import { readQuantity } from "../../quantities/quantity.ts";
import { type Token, tokensOf } from "../../quantities/tokens.ts";
import type { Vocabulary } from "../../quantities/vocabulary.ts";
import { type Measure, type Row, type Word, WORDS } from "../tables.ts";

/** A row as a GM types it: "Psi x 5 m", "10 minutes", "one scene", or words of their own, such as "Deck 3". */

export interface RowSpeech {
  readonly words: Vocabulary;
  /** The rows that have a name, by that name in lower case. */
  readonly names: ReadonlyMap<string, Word>;
  /** The word for the Psi rating. */
  readonly psi: string;
  /** A good row of this table, shown with an error. */
  readonly example: string;
}

const TIMES = ["x", "×", "*", "times", "per"];

export function readRow(field: string, typed: string, measure: Measure, speech: RowSpeech): Row {
  const text = typed.trim();
  const quoted = /^["“](.+)["”]$/su.exec(text)?.[1];
  if (quoted) return inWords(quoted);

  const tokens = tokensOf(field, text);
  const name = measure === "time" || measure === "words" ? namedRow(tokens, speech) : undefined;
  if (name) return { amount: WORDS[name], perPsi: false, word: name };
  if (measure === "words") return inWords(text);

  const perPsi = tokens.some((token) => token.text === speech.psi);
  try {
    const amount = readQuantity(field, perPsi ? withoutPsi(tokens, speech) : text, speech.words, {
      measure,
      ...speech,
    });
    return { amount: quantity(field, amount, { max: LIMITS.quantity }), perPsi, word: "" };
  } catch (error) {
    if (!(error instanceof RulesError)) throw error;
    if (!perPsi && !looksLikeAmount(tokens, speech.words)) return inWords(text);
    if (!["notANumber", "unknownUnit", "quantityUnclear"].includes(error.code)) throw error;
    throw new RulesError(field, "rowUnclear", { value: text, example: speech.example });
  }
}

function inWords(word: string): Row {
  return { amount: 0, perPsi: false, word };
}

/** "Scene", "the scene", "one scene" and "the rest of the scene" are one row. */
function namedRow(tokens: readonly Token[], { words, names }: RowSpeech): Word | undefined {
  const { article, of, filler } = words.roles;
  const isOne = ({ text, value }: Token): boolean => value === 1 || words.numbers.get(text) === 1;
  const said = tokens.filter((token) => !isOne(token) && ![article, of, filler].some((role) => role.has(token.text)));
  const name = names.get(said.at(-1)?.text ?? "");
  const isCount = ({ kind, text }: Token): boolean =>
    kind !== "word" || [words.numbers, words.fractions].some((known) => known.has(text));
  return said.length === 1 || (name === "scene" && !said.some(isCount)) ? name : undefined;
}

/** What Psi multiplies. Only a product is a row, so "Psi + 5 m" keeps a word that the reader will refuse. */
function withoutPsi(tokens: readonly Token[], { psi, words }: RowSpeech): string {
  const texts = tokens.map(({ text }) => text);
  if (texts.includes("+") || texts.indexOf(psi) !== texts.lastIndexOf(psi)) return texts.join(" ");
  const at = texts.indexOf(psi);
  const isJoint = (text: string, index: number): boolean =>
    (Math.abs(index - at) === 1 && TIMES.includes(text)) || (index === at - 1 && text === "/") || "()".includes(text);
  const rest = texts.filter((text, index) => index !== at && !isJoint(text, index));
  // "Psi metres" and "Psi" alone have no number of their own.
  return (rest.length === 0 || words.units.has(rest[0] ?? "") ? ["1", ...rest] : rest).join(" ");
}

/** "10 minuts" and "a few hours" are slips, which would never end if they were kept as words. "Deck 3" is a name. */
function looksLikeAmount(tokens: readonly Token[], words: Vocabulary): boolean {
  const isNumber = ({ kind, text }: Token): boolean =>
    (kind !== "word" && kind !== "symbol") || words.numbers.has(text);
  const { article, filler, vague } = words.roles;
  const [first] = tokens.filter(({ text }) => !article.has(text) && !filler.has(text));
  const isCounted = (token: Token, at: number): boolean =>
    (isNumber(token) || vague.has(token.text)) && words.units.has(tokens[at + 1]?.text ?? "");
  return !!first && (isNumber(first) || words.plurals.has(first.text) || tokens.some(isCounted));
}
