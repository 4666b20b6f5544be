import { tableName } from "../../data/trinity/names.ts";
import { t } from "../../platform/i18n.ts";
import { RESULT_TABLES } from "../../rules/trinity/kinds.ts";
import { APTITUDES, type Mode, type ModeKey, modesOf, REACHES } from "../../rules/trinity/modes.ts";
import type { Table } from "../../rules/trinity/tables.ts";
import { type Stat, STATS } from "../../rules/trinity/traits.ts";
import { type Option, optionsOf } from "../parts/controls.ts";

/** The lists that the dialog, the card and the sheets all choose from. */

export function tableOptions(tables: readonly Table[]): Option[] {
  return tables.map(({ key }) => ({ value: key, label: tableName(key, tables) }));
}

/** Any table can be the result. */
export function resultKeys(tables: readonly Table[]): string[] {
  return [...RESULT_TABLES, ...tables.map(({ key }) => key)];
}

export function resultOptions(tables: readonly Table[]): Option[] {
  return optionsOf(resultKeys(tables), (value) => tableName(value, tables));
}

export function statOptions(stats: readonly Stat[] = STATS): Option[] {
  return optionsOf(stats, (value) => t(`Trinity.Stat.${value}`));
}

export function reachOptions(): Option[] {
  return optionsOf(REACHES, (value) => t(`Trinity.Reach.${value}`));
}

export function unlearnedModes(known: readonly Mode[]): ModeKey[] {
  return APTITUDES.flatMap(modesOf).filter((key) => !known.some((mode) => mode.key === key));
}

export function modeOptions(keys: readonly ModeKey[]): Option[] {
  return optionsOf(keys, (value) => t(`Trinity.Mode.${value}`));
}

/** From 1 to `last`, and the chosen value where it lies beyond. */
export function upTo(last: number, chosen?: string): number[] {
  const listed = Array.from({ length: last }, (_, at) => at + 1);
  return Number.isInteger(Number(chosen)) && Number(chosen) > last ? [...listed, Number(chosen)] : listed;
}
