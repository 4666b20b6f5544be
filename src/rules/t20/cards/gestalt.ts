import { Figures } from "../../cards/figures.ts";
import { answerTo, type CardRecord, type Outcome, type WantedStep } from "../../cards/record.ts";
import { combine, gain, lose, POOL } from "../../changes.ts";
import { HOUR, seconds, UNTIL_ENDED } from "../../clock.ts";
import { type Effect, effectFrom } from "../../effects.ts";
import { EVERYONE, GM_ONLY, ownersOf, partyOf, type Secret, secret } from "../../secrets.ts";
import { sum } from "../../sum.ts";
import { chanceToMeet } from "../checks.ts";
import { gestalt, lentRanks, LINK_COST, linkDc, share } from "../gestalt.ts";
import { SHARE } from "../running.ts";
import type { Discipline } from "../talents.ts";
import { d20, type Rolled, type T20Figures } from "./rolls.ts";

/** Each member joins and pays by their own reply, and the leader then links them. `gestalt-link.ts` has the rest. */

export const JOIN = "join";
export const LINK = "link";

export interface GestaltWorld {
  /** Each member's Commune bonus. */
  readonly bonuses: Readonly<Record<string, number>>;
  /** The others who are in the link now, or null while it does not stand. */
  readonly linked: readonly string[] | null;
}

export interface GestaltResult {
  readonly stage: "calling" | "failed" | "alone" | "standing" | "over";
  readonly dc: number;
  /** Those who can be linked or, once it stands, are in it. The leader is first. */
  readonly members: readonly string[];
  readonly pooled: Secret<{ pool: number; rank: number }> | null;
  readonly checks: readonly {
    readonly actor: string;
    readonly chance: Secret<number> | null;
    readonly joined: Secret<{ isMade: boolean; roll: Secret<Rolled> }> | null;
  }[];
}

export function resolveGestalt(
  record: CardRecord<{ readonly discipline: Discipline }, GestaltWorld>,
): Outcome<GestaltResult> {
  const { caster: leader, targets, world, data } = record;
  const figures: T20Figures = new Figures(record.overrides);
  const dc = figures.number("dc", linkDc(targets.length));
  const link = answerTo(record, LINK, leader, "t20Link");
  const joins = targets.flatMap(({ actor }) => {
    const answer = answerTo(record, JOIN, actor, "t20Join");
    const roll = answer && d20(figures, "join", answer.data, { actor });
    return answer && roll
      ? { actor, answer, roll, isMade: roll.total >= dc, psi: answer.data.pool, rank: Math.max(answer.data.ranks, 1) }
      : [];
  });
  const members = joins.filter(
    ({ actor, isMade, answer }) => isMade && !answer.undone && (link?.data.members.includes(actor) ?? true),
  );
  const [own, ...others] = members[0]?.actor === leader ? members : [];
  const hasFailed = joins.some(({ actor, isMade }) => actor === leader && !isMade);

  const effect = (keeper: string, draft: Pick<Effect, "kind" | "start"> & Partial<Effect>): Effect => {
    const isOpen = record.revealed || targets.find(({ actor }) => actor === keeper)?.facts.isPlayers !== 0;
    return effectFrom({ keeper, lasts: UNTIL_ENDED, ...(isOpen ? EVERYONE : GM_ONLY), ...draft });
  };
  const steps = joins.map(({ actor, answer: { at: start }, isMade, psi }): WantedStep => {
    const stake = isMade && actor !== leader ? share(psi) : 0;
    const joining = effect(actor, {
      kind: "joining",
      start,
      targets: [leader],
      modifiers: [{ stat: SHARE, amount: stake }],
    });
    // A payout with no amount tells the members that the leader failed, and that their shares return.
    const release = effect(actor, {
      kind: "payout",
      start,
      targets: targets.map((each) => each.actor).filter((each) => each !== leader),
      ...GM_ONLY,
    });
    const started = actor === leader ? (isMade ? [] : [release]) : isMade ? [joining] : [];
    return { name: JOIN, actor, changes: combine(lose(POOL, LINK_COST + stake), { start: started }) };
  });

  const usual = own && gestalt({ members, active: 0 });
  const pooled = usual && { pool: usual.pool, rank: figures.number("rank", usual.rank) };
  if (link && own && pooled && others.length > 0) {
    // Each member's ranks are listed apart, to go with them if they leave. An override goes with the first.
    const lent = others.map(({ rank }) => lentRanks(rank));
    const overridden = pooled.rank - own.rank - sum(lent);
    const modifiers = [
      ...members.map(({ psi }) => ({ stat: SHARE, amount: share(psi) })),
      ...lent.map((ranks, index) => ({
        stat: `disciplines.${data.discipline}`,
        amount: ranks + (index === 0 ? overridden : 0),
      })),
    ];
    const upkeep = { cost: LINK_COST * members.length, every: seconds(HOUR), paid: 1 };
    const start = [
      effect(leader, { kind: "gestalt", start: link.at, targets: others.map(({ actor }) => actor), modifiers, upkeep }),
    ];
    steps.push({
      name: LINK,
      actor: leader,
      changes: combine({ start }, gain(POOL, pooled.pool - (own.psi - LINK_COST))),
    });
  }

  const isOut = (uuid: string): boolean => joins.some(({ actor, isMade }) => actor === uuid && !isMade);
  const isAlone = !link && targets.every(({ actor }) => actor === leader || isOut(actor));
  const isCalling = !link && !hasFailed && !isAlone;
  const waiting = targets.filter(
    ({ actor, isGone }) => isCalling && !isGone && !joins.some((join) => join.actor === actor),
  );
  const checks = targets.map(({ actor }) => {
    const join = joins.find((each) => each.actor === actor);
    const isAsked = waiting.some((each) => each.actor === actor);
    return {
      actor,
      chance: isAsked ? secret(chanceToMeet(world.bonuses[actor] ?? 0, dc), ownersOf(actor)) : null,
      joined: join
        ? secret(
            { isMade: join.isMade && !join.answer.undone, roll: secret(join.roll, ownersOf(actor)) },
            join.answer.secrecy,
          )
        : null,
    };
  });
  const uuids = members.map(({ actor }) => actor);
  return {
    figures: figures.all,
    steps,
    awaits: [
      ...waiting.map(({ actor }) => ({ name: JOIN, actor })),
      ...(isCalling && others.length > 0 ? [{ name: LINK, actor: leader }] : []),
    ],
    result: {
      stage: world.linked ? "standing" : isCalling ? "calling" : hasFailed ? "failed" : isAlone ? "alone" : "over",
      dc,
      members: world.linked ? [leader, ...world.linked] : own ? uuids : [],
      pooled: pooled ? secret(pooled, ...uuids.map(partyOf)) : null,
      checks,
    },
  };
}
