import type { Block } from "../cards/card-type.ts";
import type { Button } from "../parts/buttons.ts";
import { fragment } from "../parts/templates.ts";
import type { Outcome } from "../parts/views.ts";

export interface Row {
  readonly name: string;
  readonly outcome?: Outcome | undefined;
  readonly buttons?: readonly Button[];
}

/** A line for each of several actors, tight enough that a whole party fits on a short card. */
export function rowsBlock(rows: readonly Row[]): Block {
  return rows.length > 0 ? { fragment: fragment("contests/rows", { rows }) } : {};
}
