import { tableName } from "../../../data/trinity/names.ts";
import { t } from "../../../platform/i18n.ts";
import type { Figure } from "../../../rules/cards/figures.ts";
import type { Term } from "../../../rules/trinity/cards/records.ts";
import type { Table } from "../../../rules/trinity/tables.ts";

/** A figure's name in the Override dialog. The key of a table's dots ends in that table's own. */
export function figureName({ term, key }: Figure<Term>, tables: readonly Table[] = []): string {
  return t(`Trinity.Figure.${term}`, { table: tableName(key.slice(term.length + 1), tables) });
}
