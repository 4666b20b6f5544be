import type { AwakeningModel, GrowthModel } from "../../../data/t20/messages.ts";
import { talentName } from "../../../data/t20/names.ts";
import { listText, t } from "../../../platform/i18n.ts";
import type { Card } from "../../../play/card.ts";
import { isCharacter } from "../../../play/t20/actors.ts";
import { takeTalents } from "../../../play/t20/awakening.ts";
import { type Awakened, resolveAwakening, resolveGrowth } from "../../../rules/t20/cards/awakening.ts";
import type { Talent } from "../../../rules/t20/talents.ts";
import type { Block, CardType } from "../../cards/card-type.ts";
import { clause, sentences } from "../../cards/story.ts";
import { diceOf } from "../../parts/views.ts";
import { label } from "./labels.ts";

export const AWAKENING_CARD: CardType<AwakeningModel, Awakened, null> = {
  rules: { resolve: resolveAwakening, world: () => null },
  label,
  view({ psi, tests, talents, isLate }, card) {
    const { dice, sides, ranking } = card.data;
    const tested = ranking.slice(0, Math.max(tests.length + 1, talents.length)).map((talent, index): Block => {
      const [test, isGained] = [tests[index - 1], talents.includes(talent)];
      return {
        name: talentName(talent),
        outcome: {
          text: t(isGained ? "T20.Awakening.gained" : "T20.Awakening.missed"),
          tone: isGained ? "good" : "bad",
        },
        dice: diceOf(test?.faces ?? [], 20),
        sum: test && t("T20.Roll.against", { sum: t("T20.Roll.total", { total: test.total }), dc: test.dc }),
      };
    });
    const notes = isLate ? [{ text: t("T20.Awakening.late"), isSecret: true }] : [];
    const buttons = isUnfinished(card, talents)
      ? [{ action: "finish", label: t("T20.Awakening.finish"), icon: "plus" }]
      : [];
    const names = listText(talents.map(talentName));
    return {
      hue: talents[0],
      story: sentences(clause(card, "T20.Story.awakens", {}, { psi, talents: names })),
      blocks: [{ notes, buttons }],
      details: [{ dice: diceOf(dice, sides), figures: [{ label: t("T20.Ability.psi"), value: psi }] }, ...tested],
    };
  },
  actions: {
    async finish(card) {
      const [{ caster, id, data }, { talents }] = [card, card.resolve(AWAKENING_CARD.rules).result];
      if (isCharacter(caster) && isUnfinished(card, talents)) await takeTalents(caster, id, data, talents);
    },
  },
};

export const GROWTH_CARD: CardType<GrowthModel, number, null> = {
  rules: { resolve: resolveGrowth, world: () => null },
  label,
  view: (amount, card) => ({
    story: sentences(clause(card, "T20.Story.grows", {}, { amount })),
    blocks: [],
    details: [{ dice: card.data.dice.flatMap(({ face, sides }) => diceOf([face], sides)) }],
  }),
};

/** After an interruption or an override, the sheet can lack a Talent that the card gave. */
function isUnfinished({ caster, undone, id }: Card<AwakeningModel>, talents: readonly Talent[]): boolean {
  if (!isCharacter(caster) || !caster.isOwner || undone) return false;
  const { awakening, psionic } = caster.system;
  // Once the GM has taken a roll back, only the GM can bring it in again.
  const isCurrent = awakening === id || (awakening === "" && game.user.isGM);
  return isCurrent && talents.some((talent) => !psionic.talents.includes(talent));
}
