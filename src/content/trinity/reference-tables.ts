import quantities from "../../../lang/en/quantities.json" with { type: "json" };
import { exactly } from "../../rules/quantities/units.ts";
import { HEALTH_LEVELS, PENALTIES } from "../../rules/trinity/health.ts";
import { gradesOf } from "../../rules/trinity/kinds.ts";
import type { DamageType } from "../../rules/trinity/result-tables.ts";
import { result } from "../../rules/trinity/results.ts";
import { DEFAULT_TABLES, isShipped, isWord, type Measure, type Row, sourceOf } from "../../rules/trinity/tables.ts";
import { ABILITIES, ATTRIBUTES } from "../../rules/trinity/traits.ts";
import { table } from "../html.ts";
import { KIND_NAMES, NAMES } from "./text.ts";

/** The reference's tables, made from the rules' own data so that the two cannot differ. */

const upTo = (last: number): number[] => Array.from({ length: last }, (_, at) => at + 1);

/** A row's formula is found by seeing what moves it. */
function damageCell(type: DamageType, dots: number): string {
  const at = (psi: number, extraSuccesses: number): number => result({ table: type, dots, psi, extraSuccesses });
  if (at(1, 0) === at(2, 0)) return String(at(1, 0));
  return ["Psi", at(1, 1) > at(1, 0) && "X", at(1, 0) - 1].filter(Boolean).join(" + ");
}

function controlCell(dots: number): string {
  const level = result({ table: "control", dots, psi: 1 });
  const grades = gradesOf("control");
  const grade = grades[level - 1];
  return grade ? KIND_NAMES.Grade[grade].name : `${KIND_NAMES.Grade.epic.name} +${level - grades.length}`;
}

export const RESULTS = table(
  ["Dots", KIND_NAMES.Table.bashing, KIND_NAMES.Table.lethal, KIND_NAMES.Table.modifier, KIND_NAMES.Table.control],
  upTo(13).map((dots) => [
    dots,
    damageCell("bashing", dots),
    damageCell("lethal", dots),
    `+${result({ table: "modifier", dots, psi: 1 })}`,
    controlCell(dots),
  ]),
);

function rowCell(measure: Measure, { amount, perPsi, word }: Row): string {
  if (isWord(word)) return NAMES.Word[word];
  const { count, unit } = exactly(measure, amount);
  const name = unit && quantities.PSIONICS.Quantity.Unit[unit.name].split(", ")[count === 1 ? 0 : 1];
  return [perPsi && "Psi ×", count, name].filter(Boolean).join(" ");
}

export const PARAMETERS = table(
  ["Dots", ...upTo(6), "Each further dot"],
  DEFAULT_TABLES.map(({ key, measure, rows, factor }) => [
    isShipped(key) ? NAMES.Table[key] : key,
    ...upTo(6).map((dots) => {
      const row = rows[dots - 1];
      if (!row) return "";
      return sourceOf(key, dots, row) === "author"
        ? `<strong>★ ${rowCell(measure, row)}</strong>`
        : rowCell(measure, row);
    }),
    factor > 1 ? `× ${factor}` : "",
  ]),
);

export const TRAITS = table(
  ["Attribute", "Abilities"],
  ATTRIBUTES.map((name) => [NAMES.Stat[name], ABILITIES[name].map((key) => NAMES.Ability[key]).join(", ")]),
);

export const HEALTH = table(
  HEALTH_LEVELS.map((level) => NAMES.Health[level]),
  [[...PENALTIES.map((penalty) => (penalty > 0 ? `−${penalty}` : 0)), "Out"]],
);
