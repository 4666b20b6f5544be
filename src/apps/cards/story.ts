import { listText, t } from "../../platform/i18n.ts";
import type { LangKey } from "../../platform/language.ts";
import type { Card } from "../../play/card.ts";

/**
 * Sentences from the reader's side. In a text, {user} and {target} are names or "you", and {users} and {targets} their
 * possessives. "[raise|raises]" agrees with whichever of them comes first.
 */

type Slots = Readonly<Record<string, string | number>>;

export interface Parties {
  readonly user?: string;
  readonly target?: string | readonly string[];
}

export function clause(
  card: Card,
  key: LangKey,
  { user = card.casterUuid, target = [] }: Parties = {},
  slots: Slots = {},
): string {
  const targets = [target].flat();
  const [text, isReader] = [
    t(key),
    (actors: readonly string[]): boolean => actors.length === 1 && actors.every((actor) => isYou(card, actor)),
  ];
  const subject = /\{(user|target)s?\}/.exec(text)?.[1] === "target" ? targets : [user];
  const isOwnTarget = subject !== targets && /\{users?\}/.test(text) && targets.join() === user;
  // "You, Ann and Bo", and never "Ann, you and Bo".
  const readerFirst = (one: string, other: string): number => Number(card.isReader(other)) - Number(card.isReader(one));
  const names = (actors: readonly string[]): string =>
    listText(actors.toSorted(readerFirst).map((actor) => (isYou(card, actor) ? t("Story.you") : nameIn(card, actor))));
  const whose = (actors: readonly string[]): string =>
    isReader(actors) ? t("Story.your") : t("Story.whose", { name: names(actors) });
  const all: Slots = {
    name: card.data.title,
    user: names([user]),
    users: whose([user]),
    target: names(targets),
    targets: whose(targets),
    ...(isOwnTarget && {
      target: t(isReader(targets) ? "Story.yourself" : "Story.themselves"),
      targets: t(isReader(targets) ? "Story.yourOwn" : "Story.theirOwn"),
    }),
    ...slots,
  };
  // One pass, so that nothing in a name or a title is read as a slot.
  return text.replace(/\[(.*?)\|(.*?)\]|\{(\w+)\}/g, (_match, plain: string, third: string, slot?: string) => {
    if (slot) return String(all[slot] ?? "");
    return isReader(subject) || subject.length > 1 ? plain : third;
  });
}

export function sentences(...clauses: readonly (string | false | null | undefined)[]): string {
  return clauses
    .flatMap((each) => (each ? each.charAt(0).toLocaleUpperCase() + each.slice(1) : []))
    .map((each) => (/[.!?]$/.test(each) ? each : `${each}.`))
    .join(" ");
}

/** A player with two characters on one card could not tell which of them "you" is, so both are named. */
function isYou(card: Card, actor: string): boolean {
  const parties = [card.casterUuid, ...card.targets.map((target) => target.actor)];
  return card.isReader(actor) && parties.every((other) => other === actor || !card.isReader(other));
}

/** A name for the middle of a sentence, where "someone" has no capital. */
export function nameIn(card: Card, actor: string): string {
  const name = card.nameOf(actor);
  return name === t("Card.someone") ? t("Story.someone") : name;
}
