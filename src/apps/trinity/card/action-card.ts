import type { ActionModel } from "../../../data/trinity/messages.ts";
import { t } from "../../../platform/i18n.ts";
import type { Card } from "../../../play/card.ts";
import { targetName } from "../../../play/targets.ts";
import { readAction, restateAction } from "../../../play/trinity/action.ts";
import type { Hit } from "../../../play/trinity/damage.ts";
import { tally } from "../../../rules/trinity/dice.ts";
import type { Block, CardKind, CardView } from "../../cards/kind.ts";
import { poolLines } from "../dialog/action-form.ts";
import { counted, outcomeOf, shownDice } from "../meaning.ts";
import { isOpenBook } from "./casting-view.ts";
import { damageAction, damageAllButtons, damageBlock } from "./damage-block.ts";

/** The card of an ordinary roll. */
export const ACTION_CARD: CardKind<ActionModel> = {
  view,
  restate: restateAction,
  actions: { damage: (card, data) => damageAction(card, hitsOn(card), data) },
};

function view(card: Card<ActionModel>): CardView {
  const { outcome, extraSuccesses, dice, difficulty, hit } = readAction(card);
  const { bought, parts, rulings } = card.data;
  const successes = counted("successes", tally(dice, rulings).successes + bought);
  const roll: Block = {
    outcome: outcomeOf(outcome),
    dice: shownDice(dice, rulings),
    figures: hit
      ? [{ label: t("Trinity.Action.damage"), value: t(`Trinity.Result.${hit.type}`, { levels: hit.levels }) }]
      : [],
  };
  const working: Block = {
    sum: t(difficulty > 0 ? "Trinity.Card.needsMore" : "Trinity.Card.needsOne", {
      successes,
      difficulty,
      needed: difficulty + 1,
    }),
    lines: poolLines(parts),
    notes: bought > 0 ? [{ text: t("Trinity.Action.bought", { successes: counted("successes", bought) }) }] : [],
  };
  const targets = hit
    ? card.targets.map((target) => ({ name: targetName(target), ...damageBlock(card, target, hit) }))
    : [];
  return {
    subtitle: extraSuccesses > 0 && isOpenBook(card) ? counted("extra", extraSuccesses) : "",
    blocks: [
      { ...roll, ...(isOpenBook(card) && working) },
      { buttons: damageAllButtons(card, hitsOn(card)) },
      ...targets,
    ],
    takesTargets: hit !== null,
  };
}

function hitsOn(card: Card<ActionModel>): Map<string, Hit> {
  const { hit } = readAction(card);
  return new Map(hit ? card.targets.map(({ actor }) => [actor, hit]) : []);
}
