import { signed, t } from "../../platform/i18n.ts";
import { gradesOf } from "../../rules/trinity/kinds.ts";

/** A result whose kind has grades: "moderate", or "epic +2" past the last. */
export function gradeText(result: string, level: number): string {
  const grades = gradesOf(result);
  const grade = grades[Math.min(level, grades.length) - 1];
  if (!grade) return t("Trinity.Result.nothing");
  const name = t(`Trinity.Grade.${grade}.name`);
  return level > grades.length ? `${name} ${signed(level - grades.length)}` : name;
}
