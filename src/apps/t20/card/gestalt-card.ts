import type { Target } from "../../../data/messages.ts";
import type { GestaltModel } from "../../../data/t20/messages.ts";
import { JoinModel, LinkModel } from "../../../data/t20/replies.ts";
import { percent, t } from "../../../platform/i18n.ts";
import type { Card } from "../../../play/card.ts";
import { endEffect } from "../../../play/effects.ts";
import type { Running } from "../../../play/running.ts";
import { findT20, rollsOpenly } from "../../../play/t20/actors.ts";
import {
  dcOf,
  JOIN,
  join,
  joined,
  joining,
  LINK,
  link,
  linkBonus,
  owed,
  PART,
  pooled,
  restateGestalt,
  takeBack,
} from "../../../play/t20/gestalt.ts";
import { targetName } from "../../../play/targets.ts";
import { chanceToMeet } from "../../../rules/t20/checks.ts";
import { LINK_COST } from "../../../rules/t20/gestalt.ts";
import type { Block, CardKind } from "../../cards/kind.ts";
import type { Button } from "../../parts/buttons.ts";
import { disciplineName } from "../dialog/power.ts";
import { rollText } from "../words.ts";

type GestaltCard = Card<GestaltModel>;

export const GESTALT_CARD: CardKind<GestaltModel> = {
  view: (card) => ({
    subtitle: disciplineName(card.data),
    blocks: [linkBlock(card), ...card.targets.map((target) => memberBlock(card, target))],
  }),
  actions: {
    join: (card, { actor = "" }) => join(card, actor),
    link,
    takeBack: (card, { actor = "" }) => takeBack(card, actor),
    async endLink(card) {
      const running = standing(card);
      if (running) await endEffect(running);
      const after = card.fresh();
      for (const actor of owed(after).keys()) if (after.canAnswer(PART, actor)) await takeBack(after, actor);
    },
  },
  restate: restateGestalt,
};

function standing({ caster: actor, id }: GestaltCard): Running | null {
  const effect = actor?.system.books.effects.find(({ kind, card }) => kind === "gestalt" && card === id);
  return actor && effect ? { actor, effect } : null;
}

function linkBlock(card: GestaltCard): Block {
  const linked = card.answer(LINK, card.casterUuid, LinkModel)?.data.members;
  const members = linked ?? joined(card);
  const isLed = members[0] === card.casterUuid;
  const figures = [{ label: t("T20.Price.dc"), value: dcOf(card) }];
  if (isLed && members.every((member) => rollsOpenly(findT20(member)))) {
    const { pool, rank } = pooled(card, members);
    figures.push({ label: t("T20.Boost.pool"), value: pool }, { label: t("T20.Gestalt.rank"), value: rank });
  }

  const isRunning = !!standing(card);
  const buttons: (Button | false)[] = [
    isLed &&
      members.length > 1 &&
      card.canAnswer(LINK, card.casterUuid) && {
        action: "link",
        label: t("T20.Gestalt.link"),
        icon: "link",
        look: "primary",
      },
    isRunning &&
      card.caster?.isOwner === true && { action: "endLink", label: t("T20.Gestalt.end"), icon: "link-slash" },
  ];
  const hasFailed = !isLed && !!card.taken(JOIN, card.casterUuid);
  const stage = isRunning ? "standing" : linked ? "over" : hasFailed ? "failed" : "calling";
  const notes = [{ text: t(`T20.Gestalt.${stage}`, { name: card.targets[0] ? targetName(card.targets[0]) : "" }) }];
  return { figures, notes, buttons: buttons.filter((button) => button !== false) };
}

function memberBlock(card: GestaltCard, target: Target): Block {
  const [{ actor }, name] = [target, targetName(target)];
  const [answer, member, data] = [card.answer(JOIN, actor, JoinModel), findT20(actor), { actor }];
  if (!answer) {
    if (!member || !card.canAnswer(JOIN, actor) || card.taken(LINK, card.casterUuid)) return { name };
    const detail = t("T20.Gestalt.joinDetail", {
      cost: LINK_COST,
      chance: percent(chanceToMeet(linkBonus(member), dcOf(card))),
    });
    return { name, buttons: [{ action: "join", label: t("T20.Gestalt.join"), detail, look: "primary", data }] };
  }

  const rolled = joining(card, actor, answer.data);
  const amount = owed(card).get(actor);
  const isOwed = amount !== undefined && card.canAnswer(PART, actor);
  const outcome = {
    text: t(rolled.isMade ? "T20.Gestalt.joined" : "T20.Gestalt.out"),
    tone: rolled.isMade ? "good" : "bad",
  } as const;
  return {
    name,
    outcome: answer.showsOutcome ? outcome : undefined,
    ...(answer.showsNumbers && rollText(rolled)),
    buttons: isOwed
      ? [{ action: "takeBack", label: t("T20.Gestalt.takeBack", { count: amount }), look: "primary", data }]
      : [],
  };
}
