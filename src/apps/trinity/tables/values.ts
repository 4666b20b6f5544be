import { t } from "../../../platform/i18n.ts";
import { RulesError } from "../../../rules/errors.ts";
import { checkTables } from "../../../rules/trinity/tables-file.ts";
import {
  isWord,
  MAX_ROWS,
  type Measure,
  MEASURES,
  type Row,
  type Table,
  WORDS,
} from "../../../rules/trinity/tables.ts";
import type { Input, Values } from "../../dialog/input.ts";
import { readAmount, wordsOf } from "../amounts.ts";
import { rowText } from "../meaning.ts";

/** Tables as the editor's inputs hold them, and back. The inputs are named as the rules name the cause of an error. */

const EXAMPLES = { words: 0, distance: 20, mass: 50, speed: 10, time: 600, count: 5 } satisfies Record<Measure, number>;

export function keysIn({ keys = "" }: Values): string[] {
  return keys.split(" ");
}

export function rowField(key: string, dots: number): string {
  return `${key}.rows.${dots}`;
}

export function valuesOf(tables: readonly Table[]): Values {
  return Object.assign({ keys: tables.map(({ key }) => key).join(" ") }, ...tables.map(tableValues));
}

export function tableValues({ key, name, measure, rows, factor }: Table): Values {
  const texts = Array.from({ length: MAX_ROWS }, (_, at) => [rowField(key, at + 1), written(measure, rows[at])]);
  return {
    ...Object.fromEntries(texts),
    [`${key}.name`]: name,
    [`${key}.measure`]: measure,
    [`${key}.factor`]: String(factor),
  };
}

/** The rows up to the last that is filled in. */
export function rowCount(values: Values, key: string): number {
  return Array.from({ length: MAX_ROWS }, (_, at) => values[rowField(key, at + 1)]?.trim()).findLastIndex(Boolean) + 1;
}

export function readTablesFrom(input: Input): Table[] {
  const tables = keysIn(input.values).map((key) => {
    const measure = input.choice(`${key}.measure`, MEASURES);
    const rows = Array.from({ length: Math.max(1, rowCount(input.values, key)) }, (_, at) => {
      const field = rowField(key, at + 1);
      return readRow(field, input.filled(field), measure);
    });
    return { key, name: input.text(`${key}.name`), measure, rows, factor: input.number(`${key}.factor`) };
  });
  try {
    return checkTables(tables);
  } catch (error) {
    // A row is one input here, whichever of its parts is wrong.
    if (!(error instanceof RulesError)) throw error;
    throw new RulesError(error.field.replace(/\.(amount|word)$/, ""), error.code, error.data);
  }
}

/** "Psi x 5 m", "10 minutes", "the scene", or any words of the GM's own. */
export function readRow(field: string, text: string, measure: Measure): Row {
  const words = wordsOf(text);
  const named = Object.keys(WORDS)
    .filter(isWord)
    .find((word) => wordsOf(t(`Trinity.Word.${word}`)).join() === words.join());
  if (named && (measure === "time" || measure === "words")) return { amount: WORDS[named], perPsi: false, word: named };

  const psi = t("Trinity.Speech.psi");
  const perPsi = measure !== "words" && words.includes(psi);
  const rest = words.filter((word) => word !== psi);
  const said =
    perPsi && rest.length === 0 ? { amount: 1, measure: null } : measure === "words" ? null : readAmount(field, rest);
  // Psi multiplies a row, so a sum would be misread.
  if (said && (said.measure ?? "count") === measure && !text.includes("+"))
    return { amount: said.amount, perPsi, word: "" };
  if (measure === "words" || !(said || perPsi || /\d/.test(text))) return { amount: 0, perPsi: false, word: text };
  const example = written(measure, { amount: EXAMPLES[measure], perPsi: measure !== "time", word: "" });
  throw new RulesError(field, "rowUnclear", { value: text, example });
}

function written(measure: Measure, row: Row | undefined): string {
  if (!row) return "";
  return row.perPsi && !row.word
    ? t("Trinity.Tables.perPsi", { amount: rowText(measure, row) })
    : rowText(measure, row);
}
