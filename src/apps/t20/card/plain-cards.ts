import type { AttackModel, BoostModel, CheckModel } from "../../../data/t20/messages.ts";
import { signed, t } from "../../../platform/i18n.ts";
import { type Card, OWN_STEP } from "../../../play/card.ts";
import { answerCard } from "../../../play/post.ts";
import { rollsOpenly } from "../../../play/t20/actors.ts";
import { addictionSave, boostAmount, boostChanges, burntBy } from "../../../play/t20/boosts.ts";
import { checkChanges, checked } from "../../../play/t20/checks.ts";
import { blowOf, concentrate, restateHit, takeHit } from "../../../play/t20/hits.ts";
import { targetName } from "../../../play/targets.ts";
import { DOSE_SIDES } from "../../../rules/t20/drugs.ts";
import type { Block, CardKind } from "../../cards/kind.ts";
import { diceOf } from "../../parts/views.ts";
import { blowBlocks, hitBlocks } from "./hit-blocks.ts";
import { rollText, verdict } from "../words.ts";

/** The cards of checks, weapons, drugs and amplifiers. */

export const CHECK_CARD: CardKind<CheckModel> = {
  view(card) {
    const rolled = checked(card, card.data.title, card.data);
    const numbers = rollsOpenly(card.caster)
      ? rollText(rolled, rolled.dc)
      : { sum: t("T20.Roll.total", { total: rolled.total }) };
    return { blocks: [{ outcome: rolled.isMade === null ? undefined : verdict(rolled.isMade), ...numbers }] };
  },
  restate(card, name, actor) {
    const { data } = card;
    return name === OWN_STEP ? checkChanges(actor, data, checked(card, data.title, data)) : undefined;
  },
};

export const ATTACK_CARD: CardKind<AttackModel> = {
  view(card) {
    const blow = blowOf(card, card.data);
    const targets = card.targets.flatMap((target) => hitBlocks(card, target, blow));
    return { takesTargets: true, blocks: [...blowBlocks(card, blow, card.data.damage.sides), ...targets] };
  },
  actions: {
    takeHit: (card, { actor = "" }) => takeHit(card, actor, blowOf(card, card.data)),
    concentrate: (card, { actor = "" }) => concentrate(card, actor, blowOf(card, card.data)),
  },
  restate: (card, name, actor) => restateHit(card, name, actor, blowOf(card, card.data)),
};

const DOSE = "dose";

export const BOOST_CARD: CardKind<BoostModel> = {
  view(card) {
    const { source, dice, targets } = card.data;
    const amount = boostAmount(card, card.data);
    const numbers = {
      dice: dice.length > 0 ? diceOf([amount], DOSE_SIDES) : [],
      sum: `${signed(source === "shieldDrug" ? -amount : amount)} ${t("T20.Ability.psi")}`,
    };
    const doses = card.targets.map((target): Block => {
      const take = { action: DOSE, label: t("T20.Boost.take"), icon: "syringe", data: { actor: target.actor } };
      return { name: targetName(target), buttons: card.canAnswer(DOSE, target.actor) ? [take] : [] };
    });
    const isOpen = rollsOpenly(card.caster);
    const blocks = [
      { ...(isOpen && numbers), notes: [{ text: t(`T20.Boost.${source}`) }] },
      ...(source === "psiHigh" && isOpen ? [addictionBlock(card)] : []),
    ];
    return { takesTargets: targets.length > 0, blocks: [...blocks, ...doses] };
  },
  actions: {
    [DOSE]: (card, { actor = "" }) =>
      answerCard(card, { name: DOSE, actor, changes: boostChanges(card, card.data, actor, card.data.title) }),
  },
  restate(card, name, actor) {
    const { data } = card;
    return name === (data.targets.length > 0 ? DOSE : OWN_STEP)
      ? boostChanges(card, data, actor, data.title)
      : undefined;
  },
};

function addictionBlock(card: Card<BoostModel>): Block {
  const save = addictionSave(card, card.data);
  return {
    name: t("T20.Save.will"),
    outcome: save.isMade ? verdict(true) : { text: t("T20.Boost.addicted"), tone: "bad" },
    ...rollText(save, save.dc),
    notes: [
      ...(save.isMade ? [] : [{ text: t("T20.Boost.addict") }]),
      ...(burntBy(card.data) > 0 ? [{ text: t("T20.Boost.burns"), tone: "bad" } as const] : []),
    ],
  };
}
