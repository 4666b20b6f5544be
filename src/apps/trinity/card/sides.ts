import { t } from "../../../platform/i18n.ts";
import type { Card } from "../../../play/card.ts";

/** The words by which a sentence names people, from this reader's side. */

/** Each sentence has a form for a reader who is its subject, and one for everybody else. */
export function personOf(card: Card, subject = card.casterUuid): "you" | "they" {
  return card.isReader(subject) ? "you" : "they";
}

/** The slots of a sentence whose subject is the caster: `{name} hits {target}`, `{name} reads {whose} thoughts`. */
export function sidesOf(card: Card, targets: readonly string[] = []): { name: string; target: string; whose: string } {
  const sides = targets.map((actor) => objectOf(card, actor));
  const list = (words: readonly string[]): string => new Intl.ListFormat(game.i18n.lang).format(words);
  return {
    name: card.nameOf(card.casterUuid),
    target: list(sides.map(({ target }) => target)),
    whose: list(sides.map(({ whose }) => whose)),
  };
}

export function sentences(...parts: readonly (string | false | null | undefined)[]): string {
  return parts.filter(Boolean).join(" ");
}

function objectOf(card: Card, actor: string): { target: string; whose: string } {
  const isCasters = card.isReader(card.casterUuid);
  if (actor === card.casterUuid) {
    return isCasters
      ? { target: t("Trinity.Story.yourself"), whose: t("Trinity.Story.yourOwn") }
      : { target: t("Trinity.Story.themselves"), whose: t("Trinity.Story.theirOwn") };
  }
  if (card.isReader(actor) && !isCasters) return { target: t("Trinity.Story.you"), whose: t("Trinity.Story.your") };
  const known = card.nameOf(actor);
  const name = known === t("Card.someone") ? t("Trinity.Story.somebody") : known;
  return { target: name, whose: t("Trinity.Story.whose", { name }) };
}
