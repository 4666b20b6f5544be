import type { GestaltModel } from "../../data/t20/messages.ts";
import { type Join, JoinModel, LinkModel } from "../../data/t20/replies.ts";
import type { Used } from "../../documents/handlers.ts";
import { t } from "../../platform/i18n.ts";
import { icon } from "../../platform/system.ts";
import { type Changes, combine, gain, lose, POOL } from "../../rules/changes.ts";
import { HOUR, seconds, UNTIL_ENDED } from "../../rules/clock.ts";
import type { Effect } from "../../rules/effects.ts";
import { RulesError } from "../../rules/errors.ts";
import {
  type Gestalt,
  gestalt,
  LINK_COST,
  LINK_DISCIPLINES,
  linkDc,
  type Member,
  returns,
  share,
} from "../../rules/t20/gestalt.ts";
import { SHARE } from "../../rules/t20/running.ts";
import type { Discipline } from "../../rules/t20/talents.ts";
import type { Card } from "../card.ts";
import { rollDice } from "../dice.ts";
import { type EffectDraft, newEffect } from "../effects.ts";
import { answerCard, postCard } from "../post.ts";
import { asTarget } from "../targets.ts";
import { audienceFor, effectsOf, findT20, idsOf, requireT20, type T20Actor } from "./actors.ts";
import { poolProblem } from "./cast.ts";
import { d20, figuresOf, type Rolled } from "./figures.ts";

/** Each member joins and pays by their own reply. The pool then lives on the active member until the link ends. */

export const JOIN = "join";
export const LINK = "link";
export const PART = "part";

type GestaltCard = Card<GestaltModel>;

/** Why a psionic cannot link for a Discipline, if they cannot. */
export function linkProblem(actor: T20Actor, discipline: Discipline): RulesError | undefined {
  const { system, name, uuid } = actor;
  const lacked = [...LINK_DISCIPLINES, discipline].find((each) => system.skillsIn(each).length === 0);
  if (lacked) return new RulesError(uuid, "cannotLink", { name, discipline: t(`T20.Discipline.${lacked}`) });
  if (["gestalt", "linked"].some((kind) => effectsOf(actor, kind).length > 0)) {
    return new RulesError(uuid, "alreadyLinked", { name });
  }
  return poolProblem(actor, LINK_COST, uuid);
}

export function asMember({ system }: T20Actor, discipline: Discipline): Member {
  return { psi: system.pool.value, rank: Math.max(...system.skillsIn(discipline).map(({ ranks }) => ranks)) };
}

export function linkBonus({ system }: T20Actor): number {
  return system.skillsIn("commune")[0]?.bonus ?? 0;
}

export function callGestalt(active: T20Actor, others: readonly T20Actor[], discipline: Discipline): Promise<Used> {
  const [title, targets] = [t("T20.Gestalt.title"), [active, ...others].map(asTarget)];
  const mode = active.hasPlayerOwner ? "public" : "gm";
  return postCard(active, { type: "t20Gestalt", title, img: icon("t20/gestalt"), data: { discipline }, targets, mode });
}

export function dcOf(card: GestaltCard): number {
  return card.figure("dc", t("T20.Price.dc"), linkDc(card.targets.length));
}

export function joining(card: GestaltCard, actor: string, stored: Join): Rolled & { isMade: boolean } {
  const rolled = d20(figuresOf(card, actor), JOIN, t("T20.Discipline.commune"), stored);
  return { ...rolled, isMade: rolled.total >= dcOf(card) };
}

export async function join(card: GestaltCard, uuid: string): Promise<void> {
  const [actor, { discipline }] = [requireT20(uuid), card.data];
  const problem = linkProblem(actor, discipline);
  if (problem) throw problem;
  const { faces, rolls } = await rollDice(1, 20);
  const { psi, rank } = asMember(actor, discipline);
  const data = { dice: faces, bonus: linkBonus(actor), pool: psi, ranks: rank };
  await answerCard(card, {
    name: JOIN,
    actor: uuid,
    type: "t20Join",
    data,
    rolls,
    changes: joinChanges(card, uuid, data),
  });
}

/** Those who have passed their check, the active member first. */
export function joined(card: GestaltCard): string[] {
  return card.targets
    .map(({ actor }) => actor)
    .filter((actor) => {
      const answer = card.answer(JOIN, actor, JoinModel);
      return answer && !answer.undone && joining(card, actor, answer.data).isMade;
    });
}

export function pooled(card: GestaltCard, uuids: readonly string[]): Gestalt & { shares: number[]; lent: number } {
  const members = uuids.map((actor) => {
    const { pool = 0, ranks = 1 } = card.answer(JOIN, actor, JoinModel)?.data ?? {};
    return { psi: pool, rank: ranks };
  });
  const linked = gestalt({ members, active: 0 });
  const rank = card.figure("rank", t("T20.Gestalt.rank"), linked.rank);
  return { ...linked, rank, shares: members.map(({ psi }) => share(psi)), lent: rank - (members[0]?.rank ?? 0) };
}

export async function link(card: GestaltCard): Promise<void> {
  const members = joined(card);
  const draft = { name: LINK, actor: card.casterUuid, type: "t20Link", data: { members } };
  if (members[0] === card.casterUuid) await answerCard(card, { ...draft, changes: linkChanges(card, members) });
}

/** What each of the other members can take back: their part of what was left, or their share of a link never made. */
export function owed(card: GestaltCard): Map<string, number> {
  const members = card.answer(LINK, card.casterUuid, LinkModel)?.data.members;
  const waiting = joined(card).filter((actor) => actor !== card.casterUuid && !members?.includes(actor));
  const hasFailed = !!card.taken(JOIN, card.casterUuid) && !joined(card).includes(card.casterUuid);
  const amounts = new Map<string, number>();
  if (members || hasFailed) {
    for (const actor of waiting) amounts.set(actor, share(card.answer(JOIN, actor, JoinModel)?.data.pool ?? 0));
  }

  // Ending the link is a step on this card, which first takes all that is left out of the pool.
  const gestaltId = card.taken(LINK, card.casterUuid)?.step.changes.start[0]?.id ?? "";
  const ending = card.steps.find(({ step }) => !step.undone && step.changes.end.includes(gestaltId));
  if (!members || !ending) return amounts;
  const left = -Math.min(ending.step.changes.deltas[0]?.amount ?? 0, 0);
  const parts = returns(left, pooled(card, members).shares);
  members.forEach((actor, index) => index > 0 && amounts.set(actor, parts[index] ?? 0));
  return amounts;
}

export async function takeBack(card: GestaltCard, actor: string): Promise<void> {
  const [amount, end] = [owed(card).get(actor), idsOf(effectsOf(requireT20(actor), "linked"))];
  if (amount !== undefined)
    await answerCard(card, { name: PART, actor, changes: combine(gain(POOL, amount), { end }) });
}

export function restateGestalt(card: GestaltCard, name: string, actor: string): Changes | undefined {
  const [joinAnswer, linkAnswer] = [card.answer(name, actor, JoinModel), card.answer(name, actor, LinkModel)];
  if (joinAnswer) return joinChanges(card, actor, joinAnswer.data);
  return linkAnswer && linkChanges(card, linkAnswer.data.members);
}

function joinChanges(card: GestaltCard, actor: string, stored: Join): Changes {
  if (actor === card.casterUuid || !joining(card, actor, stored).isMade) return combine(lose(POOL, LINK_COST));
  const linked = linkEffect(actor, { kind: "linked", name: t("T20.Gestalt.linked") });
  return combine(lose(POOL, LINK_COST + share(stored.pool)), { start: [linked] });
}

function linkChanges(card: GestaltCard, members: readonly string[]): Changes {
  const { pool, psi, shares, lent } = pooled(card, members);
  const effect = linkEffect(card.casterUuid, {
    kind: "gestalt",
    name: t("T20.Gestalt.title"),
    modifiers: [
      ...shares.map((amount) => ({ stat: SHARE, amount })),
      { stat: `disciplines.${card.data.discipline}`, amount: lent },
    ],
    upkeep: { cost: LINK_COST * members.length, every: seconds(HOUR), paid: 1 },
  });
  return combine({ start: [effect] }, gain(POOL, pool - (psi - LINK_COST)));
}

function linkEffect(keeper: string, draft: Omit<EffectDraft, "keeper" | "lasts">): Effect {
  const audience = audienceFor(findT20(keeper));
  return newEffect({ keeper, audience, img: icon("t20/gestalt"), lasts: UNTIL_ENDED, ...draft });
}
