import { findPsion } from "../../../documents/actor.ts";
import { listText, t } from "../../../platform/i18n.ts";
import type { LangKey } from "../../../platform/language.ts";
import type { Card } from "../../../play/card.ts";
import type { Seen } from "../../../rules/secrets.ts";
import type { Told } from "../../../rules/t20/cards/rows.ts";
import type { Damage } from "../../../rules/t20/damage.ts";
import { KINDS } from "../../../rules/t20/kinds.ts";
import { spanText } from "../../parts/time.ts";
import type { Note } from "../../parts/views.ts";

/**
 * Sentences from the reader's side. In a text, {user} and {target} are names or "you", and {users} and {targets} their
 * possessives. "[raise|raises]" agrees with whichever of them comes first.
 */

type Slots = Readonly<Record<string, string | number>>;

export interface Cast {
  readonly user?: string;
  readonly target?: string | readonly string[];
}

export function clause(
  card: Card,
  key: LangKey,
  { user = card.casterUuid, target = [] }: Cast = {},
  slots: Slots = {},
): string {
  const targets = [target].flat();
  const [text, isReader] = [
    t(key),
    (actors: readonly string[]): boolean => actors.length === 1 && actors.every((actor) => card.isReader(actor)),
  ];
  const subject = /\{(user|target)s?\}/.exec(text)?.[1] === "target" ? targets : [user];
  const names = (actors: readonly string[]): string => listText(actors.map((actor) => nameIn(card, actor)));
  const whose = (actors: readonly string[]): string =>
    isReader(actors) ? t("T20.Story.your") : t("T20.Story.whose", { name: names(actors) });
  const all: Slots = {
    name: card.data.title,
    user: names([user]),
    users: whose([user]),
    target: names(targets),
    targets: whose(targets),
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

export function lossText({ stamina, lifeblood }: Damage): string {
  const parts = [
    stamina > 0 && `${stamina} ${t("T20.Meter.stamina")}`,
    lifeblood > 0 && `${lifeblood} ${t("T20.Meter.lifeblood")}`,
  ];
  return listText(parts.filter((part) => part !== false));
}

export type SeenTold = readonly (Seen<Told> | null)[];

/** What the kinds have to say. Rows of one kind share a clause: "loses 4 PSI and 3 Int". */
export function toldClauses(card: Card, told: SeenTold, asides = false): string[] {
  const rows = told.flatMap((each) => (each && !each.isAverted && !!each.isAside === asides ? each : []));
  return [...new Set(rows.map(({ kind }) => kind))].flatMap((shared) => {
    const [first, ...others] = rows.filter(({ kind }) => kind === shared);
    if (!first) return [];
    const { kind, actor, amount = 0, stat = "", lasts } = first;
    const label = (each: string): string => (each && findPsion(actor)?.system.statLabel(each)) ?? "";
    const amounts = listText([first, ...others].map((row) => `${row.amount} ${label(row.stat ?? "")}`));
    const cast = KINDS[kind].touches === "user" ? { user: actor } : { target: actor };
    return clause(card, `T20.Kind.${kind}.happens`, cast, {
      amount,
      amounts,
      stat: label(stat),
      time: lasts ? spanText(lasts) : "",
    });
  });
}

export function asideNotes(card: Card, told: SeenTold): Note[] {
  return toldClauses(card, told, true).map((text) => ({ text: sentences(text) }));
}

function nameIn(card: Card, actor: string): string {
  if (card.isReader(actor)) return t("T20.Story.you");
  const name = card.nameOf(actor);
  return name === t("Card.someone") ? t("T20.Story.someone") : name;
}
