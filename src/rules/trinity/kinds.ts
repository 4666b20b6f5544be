import type { Effect } from "../effects.ts";
import type { MindState } from "../minds.ts";
import * as ALL from "./kinds/index.ts";

/** What the rest of the system asks of the kinds, so that it never has to name one. */

export type AnyKind = (typeof ALL)[keyof typeof ALL];
export type ResultTable = AnyKind["results"][number];
export type Grade = NonNullable<AnyKind["grades"]>[number];

const LAST = Number.MAX_SAFE_INTEGER;
const KINDS: readonly AnyKind[] = Object.values(ALL).sort((one, other) => (one.order ?? LAST) - (other.order ?? LAST));

export const RESULT_TABLES: readonly ResultTable[] = KINDS.flatMap(({ results }): readonly ResultTable[] => results);

/** The answers by which a target takes damage, healing and the like. */
export const TAKING_STEPS = KINDS.flatMap(({ taking }) => taking?.step ?? []);
export type TakingStep = (typeof TAKING_STEPS)[number];

export function isResultTable(table: string): table is ResultTable {
  return RESULT_TABLES.some((name) => name === table);
}

/** The kind of an effect with this result. Any parameter table makes a Utility effect. */
export function kindOf(result: string): AnyKind {
  return KINDS.find(({ results }) => results.some((name) => name === result)) ?? ALL.utility;
}

/** From a result of 1 up. None for a result that is said as a number. */
export function gradesOf(result: string): readonly Grade[] {
  return kindOf(result).grades ?? [];
}

export function isDamage(result: string): boolean {
  const kind = kindOf(result);
  return !!kind.woundType && !!kind.isHostile;
}

export function isHealing(result: string): boolean {
  return !!kindOf(result).woundType && !isDamage(result);
}

/** The result that heals this type of wound. */
export function healingOf(type: string): ResultTable | undefined {
  return RESULT_TABLES.find((result) => isHealing(result) && kindOf(result).woundType?.(result) === type);
}

export function mindStateOf({ kind }: Pick<Effect, "kind">): MindState | null {
  return KINDS.find(({ lasting }) => lasting?.kind === kind)?.lasting?.mindState ?? null;
}
