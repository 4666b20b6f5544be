import type { LangKey } from "../../../platform/language.ts";
import type { Card } from "../../../play/card.ts";
import { clause, sentences } from "../../cards/story.ts";

/** A sentence about the caster and some targets, in which a psion who is their own target is not named twice. */
export function tell(
  card: Card,
  key: LangKey,
  target: readonly string[] = [],
  slots: Parameters<typeof clause>[3] = {},
): string {
  const isOwn = target.length === 1 && target[0] === card.casterUuid;
  const own = isOwn && { target: clause(card, "Trinity.Story.self"), targets: clause(card, "Trinity.Story.own") };
  return sentences(clause(card, key, { target }, { ...own, ...slots }));
}
