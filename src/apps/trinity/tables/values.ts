import { reread, typedRow } from "../../../data/trinity/typed-rows.ts";
import { t } from "../../../platform/i18n.ts";
import { exactText } from "../../../platform/quantities.ts";
import { RulesError } from "../../../rules/errors.ts";
import { numeralText } from "../../../rules/quantities/numerals.ts";
import { checkTables } from "../../../rules/trinity/tables-file.ts";
import { isWord, MAX_ROWS, type Measure, MEASURES, type Row, type Table } from "../../../rules/trinity/tables.ts";
import type { Input, Values } from "../../dialog/input.ts";
import { rowText } from "../meaning.ts";

/** Tables as the editor's inputs hold them, and back. The inputs are named as the rules name the cause of an error. */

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
    [`${key}.factor`]: numeralText(factor),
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
      return typedRow(field, input.filled(field), measure);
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

export function written(measure: Measure, row: Row | undefined): string {
  if (!row) return "";
  const text = row.word ? rowText(measure, row) : exactText(measure, row.amount);
  if (row.perPsi) return t("Trinity.Tables.perPsi", { amount: text });
  // A file may call a row "3 decks", which is words only in quotes.
  return row.word && !isWord(row.word) && !reread(row, measure) ? `“${text}”` : text;
}
