import { CONTROL } from "./control.ts";
import { DAMAGE } from "./damage.ts";
import { HEAL } from "./heal.ts";
import { MODIFIER } from "./modifier.ts";
import { UTILITY } from "./utility.ts";

/** The one list of kinds, in the order that the dialog offers their results. */
const KINDS = [DAMAGE, HEAL, MODIFIER, CONTROL, UTILITY] as const;

export type AnyKind = (typeof KINDS)[number];
export type ResultTable = AnyKind["results"][number];

export const RESULT_TABLES: readonly ResultTable[] = KINDS.flatMap(({ results }): readonly ResultTable[] => results);

export function isResultTable(table: string): table is ResultTable {
  return RESULT_TABLES.some((name) => name === table);
}

/** The kind of an effect with this result. */
export function kindOf(result: string): AnyKind {
  return KINDS.find(({ results }) => results.some((name) => name === result)) ?? UTILITY;
}
