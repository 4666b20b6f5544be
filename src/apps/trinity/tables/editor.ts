import { tableName } from "../../../data/trinity/names.ts";
import { storeTables, tablesInForce } from "../../../data/trinity/settings.ts";
import { typedRow } from "../../../data/trinity/typed-rows.ts";
import { explain, t } from "../../../platform/i18n.ts";
import { Refusal, requireGm } from "../../../platform/refusal.ts";
import { withEdits } from "../../../rules/edits.ts";
import { RulesError, tryRead } from "../../../rules/errors.ts";
import { MAX_TABLES, readTables, writeTables } from "../../../rules/trinity/tables-file.ts";
import {
  DEFAULT_TABLES,
  isShipped,
  isStepDown,
  isWord,
  MAX_ROWS,
  MEASURES,
  sourceOf,
  type Table,
} from "../../../rules/trinity/tables.ts";
import { ask } from "../../dialog/form-dialog.ts";
import { Input, type Values } from "../../dialog/input.ts";
import type { Button } from "../../parts/buttons.ts";
import { type Control, type Group, optionsOf } from "../../parts/controls.ts";
import { counted } from "../meaning.ts";
import { keysIn, readTablesFrom, rowCount, rowField, tableValues, valuesOf, written } from "./values.ts";

/** The GM's editor of the parameter tables. Nothing changes, by a reset or an import either, until it is saved. */

/** An export of the most tables that there can be is about 50 kB. */
const MAX_FILE_BYTES = 1_000_000;

export async function editTables(): Promise<void> {
  requireGm();
  const inForce = tablesInForce();
  const start = valuesOf(inForce);
  const tables = await ask({
    title: t("Trinity.Tables.title"),
    game: "trinity",
    width: 900,
    submit: { label: t("Trinity.Tables.save"), icon: "check" },
    start,
    groups: (values) => [toolGroup(), ...keysIn(values).map((key) => tableGroup(key, values))],
    read: readTablesFrom,
    actions: {
      resetAll: async () => valuesOf(DEFAULT_TABLES),
      reset: async (values, { table }) =>
        Object.assign({ ...values }, ...DEFAULT_TABLES.filter(({ key }) => key === table).map(tableValues)),
      remove: async (values, { table }) =>
        withKeys(
          values,
          keysIn(values).filter((key) => key !== table),
        ),
      add: async (values) => withNewTable(values),
      async export(values) {
        const text = writeTables(readTablesFrom(new Input(values)));
        foundry.utils.saveDataToFile(text, "application/json", "trinity-tables.json");
      },
      import: importFile,
    },
  });
  if (!tables) return;
  // As the editor reads them, so that a table which nobody has touched compares equal.
  const opened = tryRead(() => readTablesFrom(new Input(start))) ?? inForce;
  const merged = withEdits(byKey(opened), byKey(tables), byKey(tablesInForce()));
  await storeTables(Object.values(merged));
}

function byKey(tables: readonly Table[]): Record<string, Table> {
  return Object.fromEntries(tables.map((table) => [table.key, table]));
}

function toolGroup(): Group {
  const buttons: Button[] = [
    { action: "add", label: t("Trinity.Tables.add"), icon: "plus" },
    { action: "export", label: t("Trinity.Tables.export"), icon: "file-export" },
    { action: "import", label: t("Trinity.Tables.import"), icon: "file-import" },
    { action: "resetAll", label: t("Trinity.Tables.resetAll"), icon: "rotate-left" },
  ];
  return { hint: t("Trinity.Tables.hint"), controls: [], buttons };
}

function tableGroup(key: string, values: Values): Group {
  const name = values[`${key}.name`]?.trim() || (isShipped(key) ? tableName(key, []) : t("Trinity.Tables.new"));
  const measures = optionsOf(MEASURES, (value) => t(`Trinity.Tables.Measure.${value}`));
  const own: Control[] = [
    { name: `${key}.name`, label: t("Sheet.name"), kind: "text" },
    { name: `${key}.measure`, label: t("Trinity.Tables.measure"), kind: "select", options: measures },
  ];
  // One blank row at the end, to type a further one into.
  const rows = Array.from({ length: Math.min(rowCount(values, key) + 1, MAX_ROWS) }, (_, at): Control => {
    const label = counted("dots", at + 1);
    return { name: rowField(key, at + 1), label, kind: "text", hint: sourceText(key, at + 1, values) };
  });
  const factor: Control = { name: `${key}.factor`, label: t("Trinity.Tables.factor"), kind: "number" };
  const action = isShipped(key) ? "reset" : "remove";
  return {
    legend: name,
    controls: [...(isShipped(key) ? [] : own), ...rows, factor],
    buttons: [{ action, label: t(`Trinity.Tables.${action}`, { name }), look: "quiet", data: { table: key } }],
  };
}

/** Whose row this is: the author's, ours, or the group's own. The group's own also says how it was read. */
function sourceText(key: string, dots: number, values: Values): string {
  const text = values[rowField(key, dots)]?.trim();
  const measure = MEASURES.find((each) => each === values[`${key}.measure`]);
  if (!text || !measure) return "";
  const row = tryRead(() => typedRow(key, text, measure));
  if (!row) return "";
  const source = t(`Trinity.Tables.Source.${sourceOf(key, dots, row)}`);
  if (row.word && !isWord(row.word) && measure !== "words") {
    return t(key === "duration" ? "Trinity.Tables.untimed" : "Trinity.Tables.asWords", { source });
  }
  const before = tryRead(() => typedRow(key, values[rowField(key, dots - 1)] ?? "", measure));
  if (before && isStepDown(before, row)) return t("Trinity.Tables.stepDown", { source });
  const read = written(measure, row);
  return read === text ? source : t("Trinity.Tables.readAs", { source, read });
}

function withKeys(values: Values, keys: readonly string[]): Values {
  return { ...values, keys: keys.join(" ") };
}

/** Saved effects name a table by its key, so the key of one that was removed is never handed out again. */
function withNewTable(values: Values): Values {
  const keys = keysIn(values);
  if (keys.length >= MAX_TABLES) throw new RulesError("tables", "tooMany", { max: MAX_TABLES });
  const key = `house${foundry.utils.randomID(6)}`;
  return withKeys({ ...values, ...tableValues({ key, name: "", measure: "words", rows: [], factor: 1 }) }, [
    key,
    ...keys,
  ]);
}

async function importFile(): Promise<Values | void> {
  const file = await chooseFile();
  if (!file) return;
  try {
    if (file.size > MAX_FILE_BYTES) throw new RulesError("file", "notTables");
    const values = valuesOf(readTables(await file.text()));
    ui.notifications.info(t("Trinity.Tables.imported"));
    return values;
  } catch (error) {
    if (!(error instanceof RulesError)) throw error;
    const reason = error.field === "file" ? explain(error) : `${error.field}: ${explain(error)}`;
    throw new Refusal(t("Trinity.Tables.refused", { name: file.name, reason }));
  }
}

function chooseFile(): Promise<File | undefined> {
  const input = Object.assign(document.createElement("input"), { type: "file", accept: ".json,application/json" });
  return new Promise((resolve) => {
    for (const type of ["change", "cancel"]) input.addEventListener(type, () => resolve(input.files?.[0]));
    input.click();
  });
}
