import { signed, t } from "../../platform/i18n.ts";
import { gradesOf, isResultTable } from "../../rules/trinity/kinds.ts";
import { APTITUDES } from "../../rules/trinity/modes.ts";
import { isShipped, type Table } from "../../rules/trinity/tables.ts";

/** The names of what may be the game's own or a group's. */

/** A result whose kind has grades: "moderate", or "epic +2" past the last. */
export function gradeText(result: string, level: number): string {
  const grades = gradesOf(result);
  const grade = grades[Math.min(level, grades.length) - 1];
  if (!grade) return t("Trinity.Result.nothing");
  const name = t(`Trinity.Grade.${grade}.name`);
  return level > grades.length ? `${name} ${signed(level - grades.length)}` : name;
}

export function tableName(key: string, tables: readonly Table[]): string {
  const own = tables.find((table) => table.key === key)?.name;
  return own || (isResultTable(key) || isShipped(key) ? t(`Trinity.Table.${key}`) : key);
}

export function aptitudeName(key: string): string {
  const shipped = (["none", "any", ...APTITUDES] as const).find((each) => each === key);
  return shipped ? t(`Trinity.Aptitude.${shipped}`) : key;
}
