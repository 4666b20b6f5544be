import { RulesError } from "../errors.ts";
import { type Bounds, list, oneOf, quantity, readNumber, yesOrNo } from "../input.ts";
import { LIMITS } from "../limits.ts";
import { isObject, object } from "./input.ts";
import { isResultTable } from "./kinds.ts";
import {
  DEFAULT_TABLES,
  isWord,
  MAX_ROWS,
  type Measure,
  MEASURES,
  type Row,
  type Table,
  withHouseTables,
  WORDS,
} from "./tables.ts";

const FORMAT = "psionics-trinity-tables";
export const MAX_TABLES = 40;
const MAX_TEXT = 60;
const MAX_FACTOR = 1000;

export function writeTables(tables: readonly Table[]): string {
  return `${JSON.stringify({ format: FORMAT, version: 1, tables }, null, 2)}\n`;
}

/** Every table in force according to a file. A shipped table that it leaves out is at its default. */
export function readTables(text: string): Table[] {
  const file = parse(text);
  if (!isObject(file) || file.format !== FORMAT || !Array.isArray(file.tables)) {
    throw new RulesError("file", "notTables");
  }
  oneOf("version", file.version, [1, "1"]);
  return checkTables(file.tables);
}

/** An error's field is the path to its cause, such as "range.rows.2.amount", where rows count from 1 as dots do. */
export function checkTables(given: readonly unknown[]): Table[] {
  const tables = list("tables", given, MAX_TABLES).map(checkTable);
  const repeated = tables.find(({ key }, at) => tables.findIndex((other) => other.key === key) !== at);
  if (repeated) throw new RulesError(`${repeated.key}.key`, "tableRepeated", { key: repeated.key });
  return withHouseTables(tables);
}

function parse(text: string): unknown {
  try {
    // Trimming also drops the byte order mark that Windows editors write.
    return JSON.parse(text.trim());
  } catch (error) {
    throw new RulesError("file", "notJson", { reason: error instanceof Error ? error.message : "" });
  }
}

function checkTable(given: unknown, at: number): Table {
  const { key: givenKey, name = "", measure: givenMeasure, rows, factor = 1 } = object(`tables.${at + 1}`, given);
  const key = words(`tables.${at + 1}.key`, givenKey);
  if (!/^[a-z][a-z\d]*$/i.test(key) || isResultTable(key)) {
    throw new RulesError(`tables.${at + 1}.key`, "tableKey", { key });
  }

  const shipped = DEFAULT_TABLES.find((table) => table.key === key);
  const measure = oneOf(`${key}.measure`, words(`${key}.measure`, givenMeasure).toLowerCase(), MEASURES);
  // Clocks read Duration as seconds, and targeting reads Range as metres.
  if (shipped && measure !== shipped.measure) throw new RulesError(`${key}.measure`, "tableMeasure", { key });
  if (!shipped && words(`${key}.name`, name) === "") throw new RulesError(`${key}.name`, "blank");
  if (!Array.isArray(rows) || rows.length === 0) throw new RulesError(`${key}.rows`, "tableEmpty");
  return {
    key,
    name: words(`${key}.name`, name),
    measure,
    rows: list(`${key}.rows`, rows, MAX_ROWS).map((row, index) => checkRow(`${key}.rows.${index + 1}`, row, measure)),
    factor: number(`${key}.factor`, factor, { min: 1, max: MAX_FACTOR }),
  };
}

/** A row is either words or an amount, as it is in the editor. A named row brings its own amount. */
function checkRow(field: string, given: unknown, measure: Measure): Row {
  const { word: text = "", amount: written, perPsi = false } = object(field, given);
  const word = words(`${field}.word`, text);
  const implied = isWord(word) ? WORDS[word] : 0;
  const amount = number(`${field}.amount`, written ?? (word ? implied : undefined), { max: LIMITS.quantity });
  if (!word && measure === "words") throw new RulesError(`${field}.word`, "blank");
  if (word && (amount !== implied || perPsi !== false)) throw new RulesError(field, "rowMixed", { word });
  return { amount, perPsi: yesOrNo(`${field}.perPsi`, perPsi), word };
}

/** A file that has been edited by hand may have its numbers in quotes. */
function number(field: string, value: unknown, bounds: Bounds): number {
  return quantity(field, typeof value === "string" ? readNumber(field, value) : value, bounds);
}

function words(field: string, value: unknown): string {
  if (typeof value !== "string") throw new RulesError(field, "notText");
  if (value.length > MAX_TEXT) throw new RulesError(field, "textTooLong", { max: MAX_TEXT });
  // An input would drop a line break, and run its two words together.
  return value.replace(/[\s\p{Cc}]+/gu, " ").trim();
}
