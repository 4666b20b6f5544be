import type { GestaltModel } from "../../data/t20/messages.ts";
import { disciplineName } from "../../data/t20/names.ts";
import type { Used } from "../../documents/handlers.ts";
import { t } from "../../platform/i18n.ts";
import { icon } from "../../platform/system.ts";
import { RulesError } from "../../rules/errors.ts";
import { JOIN, LINK } from "../../rules/t20/cards/gestalt.ts";
import { LINK_DISCIPLINES, type Member } from "../../rules/t20/gestalt.ts";
import { isInLink } from "../../rules/t20/gestalt-link.ts";
import { joiningProblem } from "../../rules/t20/legality.ts";
import type { Discipline } from "../../rules/t20/talents.ts";
import type { Card } from "../card.ts";
import { rollDice } from "../dice.ts";
import { endEffect } from "../effects.ts";
import { answerCard, postCard } from "../post.ts";
import { asTarget } from "../targets.ts";
import { linkBonus, requireT20, type T20Actor } from "./actors.ts";
import { GESTALT_RULES } from "./card-rules.ts";

type GestaltCard = Card<GestaltModel>;

/** Why a psionic cannot link for a Discipline, if they cannot. */
export function linkProblem({ system, name, uuid }: T20Actor, discipline: Discipline): RulesError | undefined {
  const lacked = [...LINK_DISCIPLINES, discipline].find((each) => system.skillsIn(each).length === 0);
  const { pool, books, wearsPsiShield } = system;
  const user = {
    pool: pool.value,
    effects: books.effects,
    wearsPsiShield,
    lacks: lacked ? disciplineName(lacked) : null,
  };
  return joiningProblem(user, name, uuid);
}

export function asMember({ system }: T20Actor, discipline: Discipline): Member {
  return { psi: system.pool.value, rank: Math.max(...system.skillsIn(discipline).map(({ ranks }) => ranks)) };
}

export function callGestalt(active: T20Actor, others: readonly T20Actor[], discipline: Discipline): Promise<Used> {
  const [title, targets] = [t("T20.Gestalt.title"), [active, ...others].map(asTarget)];
  const mode = active.hasPlayerOwner ? "public" : "gm";
  return postCard(active, { type: "t20Gestalt", title, img: icon("t20/gestalt"), data: { discipline }, targets, mode });
}

export async function join(card: GestaltCard, uuid: string): Promise<void> {
  const [actor, { discipline }] = [requireT20(uuid), card.data];
  const problem = linkProblem(actor, discipline);
  if (problem) throw problem;
  const { faces, rolls } = await rollDice(1, 20);
  const { psi, rank } = asMember(actor, discipline);
  const data = { dice: faces, bonus: linkBonus(actor), pool: psi, ranks: rank };
  await answerCard(card, { name: JOIN, actor: uuid, type: "t20Join", data, rolls });
}

export async function link(card: GestaltCard): Promise<void> {
  // Leave out anybody who joined and then left, since their share has already returned.
  const members = card
    .resolve(GESTALT_RULES)
    .result.members.filter((uuid) => uuid === card.casterUuid || !hasLeft(card, uuid));
  if (members.length < 2) throw new RulesError("active", "tooFewMembers");
  await answerCard(card, { name: LINK, actor: card.casterUuid, type: "t20Link", data: { members } });
}

/** The leader's leaving ends the link. */
export async function leave(card: GestaltCard, uuid: string): Promise<void> {
  const actor = requireT20(uuid);
  const effect = actor.system.books.effects.find((each) => each.card === card.id && isInLink(each));
  if (effect) await endEffect({ actor, effect });
}

function hasLeft(card: GestaltCard, uuid: string): boolean {
  return !!card.entry(JOIN, uuid) && !requireT20(uuid).system.books.effects.some((effect) => effect.card === card.id);
}
