import { tableName } from "../../../data/trinity/names.ts";
import { t } from "../../../platform/i18n.ts";
import type { Scale } from "../../../rules/trinity/build.ts";
import { gradesOf, isResultTable, kindOf } from "../../../rules/trinity/kinds.ts";
import { sourceOf, type Table } from "../../../rules/trinity/tables.ts";
import { STATS } from "../../../rules/trinity/traits.ts";
import type { Values } from "../../dialog/input.ts";
import type { Control, Option } from "../../parts/controls.ts";
import { dotsMeaning, resultText } from "../meaning.ts";
import { reachOptions, resultOptions, statOptions, tableOptions, upTo } from "../options.ts";
import { tableField } from "./aim-text.ts";

/** The lists from which an aim can be chosen, where it is not typed. */

/** How far the lists go. A typed aim can go farther. */
const LISTED = { dots: 7, goal: 8 };
const EXAMPLES = ["1", "2", "3", "4", "5"] as const;

/** What a grade or a row of Utility can do. A row that the GM has rewritten has no example of ours. */
export function exampleOf(table: string, level: number, { tables }: Scale): string {
  const grade = gradesOf(table)[level - 1];
  if (grade) return t(`Trinity.Grade.${grade}.example`);
  const [row, example] = [tables.find(({ key }) => key === table)?.rows[level - 1], EXAMPLES[level - 1]];
  return table === "utility" && row && example && sourceOf(table, level, row) !== "house"
    ? t(`Trinity.Example.utility.${example}`)
    : "";
}

/** The result, and how much of it is wanted. */
export function resultControls(values: Values, scale: Scale): Control[] {
  const shape = { result: values.result ?? "", stat: STATS.find((stat) => stat === values.stat) ?? "other" };
  const table = scale.tables.find(({ key }) => key === shape.result);
  const goals = upTo(LISTED.goal, values.goal).map((value) => ({
    value,
    label: resultText(shape, value, scale),
    detail: exampleOf(shape.result, value, scale),
  }));
  const label = t("Trinity.Aim.goal");
  const controls: (Control | false | undefined)[] = [
    { name: "result", label: t("Trinity.Aim.result"), kind: "select", options: resultOptions(scale.tables) },
    kindOf(shape.result).parameters.includes("stat") && {
      name: "stat",
      label: t("Trinity.Aim.stat"),
      kind: "select",
      options: statOptions(),
    },
    isResultTable(shape.result) && {
      name: "goal",
      label,
      kind: "select",
      options: [{ value: 0, label: t("Trinity.Dialog.any") }, ...goals],
    },
    table && {
      name: tableField(table.key),
      label,
      kind: "select",
      options: [
        { value: values[tableField(table.key)] === "0" ? 0 : "", label: t("Trinity.Dialog.any") },
        ...rowOptions(table, values, scale),
      ],
    },
  ];
  return controls.filter((control) => !!control);
}

export function tableControls(values: Values, scale: Scale): Control[] {
  return scale.tables
    .filter(({ key }) => key !== values.result)
    .map((table) => {
      const { key } = table;
      const unlisted: Option[] = [
        { value: "", label: t(key === "travel" ? "Trinity.Dialog.inSight" : "Trinity.Dialog.unused") },
        { value: 0, label: t(key === "range" || key === "targets" ? "Trinity.Dialog.byTokens" : "Trinity.Dialog.any") },
      ];
      return {
        name: tableField(key),
        label: tableName(key, scale.tables),
        kind: "select",
        // These lists are usually folded away, and then their rows are not asked for.
        get options(): Option[] {
          return [...unlisted, ...rowOptions(table, values, scale)];
        },
      };
    });
}

export function limitControls({ allOut }: Values, { tables }: Scale): Control[] {
  const result = { value: "", label: t("Trinity.Aim.result") };
  const spill: Control = {
    name: "spill",
    label: t("Trinity.Aim.spill"),
    kind: "select",
    options: [result, ...tableOptions(tables)],
  };
  return [
    { name: "cap", label: t("Trinity.Aim.cap"), kind: "number" },
    { name: "minimum", label: t("Trinity.Aim.minimum"), kind: "number" },
    ...(allOut === "true" ? [spill] : []),
    { name: "allOut", label: t("Trinity.Aim.allOut"), kind: "check", look: "wide" },
    { name: "reach", label: t("Trinity.Aim.reach"), kind: "segments", look: "wide", options: reachOptions() },
  ];
}

function rowOptions({ key, measure, rows, factor }: Table, values: Values, scale: Scale): Option[] {
  const last = factor === 1 ? rows.length : Math.max(rows.length, LISTED.dots);
  return upTo(last, values[tableField(key)]).map((dots) => ({
    value: dots,
    label: t(measure === "count" ? "Trinity.Dialog.countRow" : "Trinity.Dialog.row", {
      dots,
      meaning: dotsMeaning(key, dots, scale),
    }),
    detail: exampleOf(key, dots, scale),
  }));
}
