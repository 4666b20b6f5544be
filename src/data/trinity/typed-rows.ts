import { t } from "../../platform/i18n.ts";
import { amountText, vocabularyWith } from "../../platform/quantities.ts";
import { tryRead } from "../../rules/errors.ts";
import type { Vocabulary } from "../../rules/quantities/vocabulary.ts";
import { MAX_TABLES } from "../../rules/trinity/tables-file.ts";
import { isWord, MAX_ROWS, type Measure, type Row, type Table, WORDS } from "../../rules/trinity/tables.ts";
import { readRow } from "../../rules/trinity/typed/read-row.ts";
import { TRINITY_UNITS } from "../../rules/trinity/typed/speech.ts";

/** The rows of the parameter tables, read in the user's language. */

const EXAMPLES = { words: 0, distance: 20, mass: 50, speed: 10, time: 600, count: 5 } satisfies Record<Measure, number>;

let words: Vocabulary | undefined;

export function trinityWords(): Vocabulary {
  return (words ??= vocabularyWith(TRINITY_UNITS));
}

/** The editor reads every row at each keystroke, and all but one are as they were. */
const read = new Map<string, Row>();

export function typedRow(field: string, text: string, measure: Measure): Row {
  const key = `${measure} ${text}`;
  const row = read.get(key) ?? readAfresh(field, text, measure);
  if (read.size > MAX_TABLES * MAX_ROWS) read.clear();
  read.set(key, row);
  return { ...row };
}

function readAfresh(field: string, text: string, measure: Measure): Row {
  // A row is known by the last word of its name: "the scene" by "scene".
  const names = Object.keys(WORDS)
    .filter(isWord)
    .map((word) => [t(`Trinity.Word.${word}`).toLowerCase().split(" ").at(-1) ?? "", word] as const);
  const example = t("Trinity.Tables.example", { amount: amountText(measure, EXAMPLES[measure]) });
  return readRow(field, text, measure, {
    words: trinityWords(),
    names: new Map(names),
    psi: t("Trinity.Speech.psi"),
    example,
  });
}

/** What a row's words would be read as, or null where they would be refused. */
export function reread({ word }: Row, measure: Measure): Row | null {
  return tryRead(() => typedRow("", word, measure));
}

/** A Duration row that a world or a file holds as the words "a month" is timed like one that was typed. */
export function timed(table: Table): Table {
  if (table.key !== "duration") return table;
  const rows = table.rows.map((row) => (row.word && !isWord(row.word) ? (reread(row, table.measure) ?? row) : row));
  return { ...table, rows };
}
