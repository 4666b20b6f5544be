import { t } from "../../../platform/i18n.ts";
import type { Figure } from "../../../rules/cards/figures.ts";
import type { Term } from "../../../rules/t20/cards/rolls.ts";

/** A figure's name in the Override dialog. */
export function label({ term }: Figure<Term>): string {
  return t(`T20.Term.${term}`);
}
