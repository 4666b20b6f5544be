import type { Effect } from "../../effects.ts";
import type { MindState } from "../../minds.ts";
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

/** The answers by which a target takes damage, healing and the like. */
export const TAKING_STEPS = KINDS.flatMap(({ taking }) => taking?.step ?? []);
export type TakingStep = (typeof TAKING_STEPS)[number];

export function mindStateOf({ kind }: Pick<Effect, "kind">): MindState | null {
  return KINDS.find(({ lasting }) => lasting?.kind === kind)?.lasting?.mindState ?? null;
}

export function isResultTable(table: string): table is ResultTable {
  return RESULT_TABLES.some((name) => name === table);
}

/** The kind of an effect with this result. */
export function kindOf(result: string): AnyKind {
  return KINDS.find(({ results }) => results.some((name) => name === result)) ?? UTILITY;
}
