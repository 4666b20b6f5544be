import type { AwakeningModel, GrowthModel } from "../../../data/t20/messages.ts";
import { signed, t } from "../../../platform/i18n.ts";
import { type Card, OWN_STEP } from "../../../play/card.ts";
import { awakened, isCharacter, raisePsi, takeTalents } from "../../../play/t20/awakening.ts";
import { sum } from "../../../rules/t20/input.ts";
import type { Block, CardKind } from "../../cards/kind.ts";
import { diceOf } from "../../parts/views.ts";

export const AWAKENING_CARD: CardKind<AwakeningModel> = {
  view(card) {
    const { dice, sides, ranking, level } = card.data;
    const { psi, tests, talents } = awakened(card, card.data);
    const blocks = ranking.slice(0, Math.max(tests.length + 1, talents.length)).map((talent, index): Block => {
      const [test, isGained] = [tests[index - 1], talents.includes(talent)];
      const sumText = test && t("T20.Roll.against", { sum: t("T20.Roll.total", { total: test.total }), dc: test.dc });
      return {
        name: t(`T20.Talent.${talent}`),
        outcome: {
          text: t(isGained ? "T20.Awakening.gained" : "T20.Awakening.missed"),
          tone: isGained ? "good" : "bad",
        },
        dice: diceOf(test?.faces ?? [], 20),
        sum: sumText,
      };
    });
    const notes = game.user.isGM && level > 1 ? [{ text: t("T20.Awakening.late"), isSecret: true }] : [];
    const buttons = isUnfinished(card) ? [{ action: "finish", label: t("T20.Awakening.finish"), icon: "plus" }] : [];
    return {
      blocks: [
        { dice: diceOf(dice, sides), figures: [{ label: t("T20.Ability.psi"), value: psi }], notes, buttons },
        ...blocks,
      ],
    };
  },
  actions: {
    async finish(card) {
      const { caster, id, data } = card;
      if (isCharacter(caster) && isUnfinished(card)) await takeTalents(caster, id, data, awakened(card, data).talents);
    },
  },
  restate: (card, name) => (name === OWN_STEP ? raisePsi(awakened(card, card.data).psi - card.data.before) : undefined),
};

export const GROWTH_CARD: CardKind<GrowthModel> = {
  view(card) {
    const dice = card.data.dice.flatMap(({ face, sides }) => diceOf([face], sides));
    return { blocks: [{ dice, sum: `${signed(grown(card))} ${t("T20.Ability.psi")}` }] };
  },
  restate: (card, name) => (name === OWN_STEP ? raisePsi(grown(card)) : undefined),
};

/** After an interruption or an override, the sheet can lack a Talent that the card gave. */
function isUnfinished(card: Card<AwakeningModel>): boolean {
  const { caster } = card;
  if (!isCharacter(caster) || !caster.isOwner || card.undone) return false;
  const { awakening, psionic } = caster.system;
  // Once the GM has taken a roll back, only the GM can bring it in again.
  const isCurrent = awakening === card.id || (awakening === "" && game.user.isGM);
  return isCurrent && awakened(card, card.data).talents.some((talent) => !psionic.talents.includes(talent));
}

function grown(card: Card<GrowthModel>): number {
  return card.figure("psi", t("T20.Ability.psi"), sum(card.data.dice.map(({ face }) => face)));
}
