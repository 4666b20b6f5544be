import type { LangKey } from "../../../platform/language.ts";
import type { Card } from "../../../play/card.ts";
import { clause, sentences } from "../../cards/story.ts";

/** One whole sentence about the caster and some targets. */
export function tell(
  card: Card,
  key: LangKey,
  target: readonly string[] = [],
  slots: Parameters<typeof clause>[3] = {},
): string {
  return sentences(clause(card, key, { target }, slots));
}
