import type { CastingModel } from "../../data/trinity/messages.ts";
import { findPsion } from "../../documents/actor.ts";
import { type CardRecord, OWN_STEP } from "../../rules/cards/record.ts";
import { type Delta, POOL } from "../../rules/changes.ts";
import { entryFor } from "../../rules/ledger/state.ts";
import { disclose, type Seen } from "../../rules/secrets.ts";
import { sum } from "../../rules/sum.ts";
import { type CastingResult, resolveCasting } from "../../rules/trinity/cards/casting.ts";
import { type CastingWorld, PAY } from "../../rules/trinity/cards/records.ts";
import type { CardRules } from "../card-rules.ts";
import type { Card } from "../card.ts";
import { THIS_USER } from "../secrets.ts";
import { placeOf } from "./area.ts";

export type CastingCard = Card<CastingModel>;
export type SeenCasting = Seen<CastingResult>;

export const CASTING_RULES: CardRules<CastingModel, CastingResult, CastingWorld> = {
  resolve: resolveCasting,
  world: paidOn,
  facts: ({ actor }, { caster }) => ({
    ...placeOf(actor, caster),
    dead: Number(findPsion(actor)?.system.conditions.includes("dead") ?? false),
  }),
};

/** What this user knows of a casting, which is all that they can answer. */
export function seenOn(card: CastingCard): SeenCasting {
  return disclose(card.resolve(CASTING_RULES).result, THIS_USER);
}

export function paidOn({ id, caster }: Pick<CardRecord, "id" | "caster">): CastingWorld {
  const ledger = findPsion(caster)?.system.books.ledger ?? [];
  const entries = [OWN_STEP, PAY].flatMap((name) => entryFor({ card: id, name, actor: caster }, ledger) ?? []);
  return {
    drawn: fromPool(entries.flatMap(({ applied }) => applied)),
    isShort: fromPool(entries.flatMap(({ short }) => short)) > 0,
  };
}

function fromPool(deltas: readonly Delta[]): number {
  return sum(deltas.map(({ meter, amount }) => (meter === POOL ? -amount : 0)));
}
