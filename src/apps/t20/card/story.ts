import { findPsion } from "../../../documents/actor.ts";
import { listText, t } from "../../../platform/i18n.ts";
import type { Card } from "../../../play/card.ts";
import type { Seen } from "../../../rules/secrets.ts";
import type { Told } from "../../../rules/t20/cards/rows.ts";
import type { Damage } from "../../../rules/t20/damage.ts";
import { KINDS } from "../../../rules/t20/kinds.ts";
import { clause, sentences } from "../../cards/story.ts";
import { spanText } from "../../parts/time.ts";
import type { Note } from "../../parts/views.ts";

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
    const { kind, actor, amount = 0, other = 0, stat = "", lasts } = first;
    const label = (each: string): string => (each && findPsion(actor)?.system.statLabel(each)) ?? "";
    const amounts = listText([first, ...others].map((row) => `${row.amount} ${label(row.stat ?? "")}`));
    const cast = KINDS[kind].touches === "user" ? { user: actor } : { target: actor };
    return clause(card, `T20.Kind.${kind}.happens`, cast, {
      amount,
      other,
      amounts,
      stat: label(stat),
      time: lasts ? spanText(lasts) : "",
    });
  });
}

export function asideNotes(card: Card, told: SeenTold): Note[] {
  return toldClauses(card, told, true).map((text) => ({ text: sentences(text) }));
}
