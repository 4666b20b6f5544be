import type { CardRecord, Outcome } from "../../cards/record.ts";
import type { Modifier } from "../../effects.ts";

/** The news that a drug has worn off. The ledger has started the crash already, so the card changes nothing. */
export interface Crash {
  /** The id of the running effect, on the card's one target. */
  readonly effect: string;
  readonly modifiers: readonly Modifier[];
}

/** Its sufferer as they are now. */
export interface Sufferer {
  readonly running: readonly string[];
  readonly con: number;
}

export interface CrashResult {
  readonly losses: readonly Modifier[];
  readonly isOver: boolean;
  readonly cannotMove: boolean;
}

export function resolveCrash({ data, world }: CardRecord<Crash, Sufferer | null>): Outcome<CrashResult> {
  const isOver = !world?.running.includes(data.effect);
  const losses = data.modifiers.map(({ stat, amount }) => ({ stat, amount: 0 - amount }));
  return { figures: [], steps: [], awaits: [], result: { losses, isOver, cannotMove: !isOver && world?.con === 0 } };
}
