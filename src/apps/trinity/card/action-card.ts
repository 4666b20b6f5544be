import type { ActionModel } from "../../../data/trinity/messages.ts";
import type { Card } from "../../../play/card.ts";
import { requireOwner } from "../../../play/post.ts";
import { THIS_USER } from "../../../play/secrets.ts";
import { ACTION_RULES, defend } from "../../../play/trinity/action.ts";
import { requireTrinity } from "../../../play/trinity/actors.ts";
import { answerAsGm } from "../../../play/trinity/answers.ts";
import type { Figure } from "../../../rules/cards/figures.ts";
import { oneOf } from "../../../rules/input.ts";
import { disclose } from "../../../rules/secrets.ts";
import type { ActionResult } from "../../../rules/trinity/cards/action.ts";
import { REACH, type Term } from "../../../rules/trinity/cards/records.ts";
import { defencesAgainst } from "../../../rules/trinity/pool.ts";
import type { CardType } from "../../cards/card-type.ts";
import { askDefence, plainDefence } from "../dialog/defence-form.ts";
import { actionView, struckBy } from "./action-view.ts";
import { figureName } from "./figure-names.ts";
import { type Struck, takingActions } from "./impact.ts";

/** The card of an ordinary roll. */
export const ACTION_CARD: CardType<ActionModel, ActionResult, undefined> = {
  rules: ACTION_RULES,
  view: actionView,
  label: (figure: Figure<Term>) => figureName(figure),
  actions: {
    ...takingActions(struckOn),
    reachAnyway: (card, { actor = "" }) => answerAsGm(card, REACH, actor),
    async defend(card, data) {
      const actor = requireTrinity(requireOwner(data.actor ?? ""));
      const defences = defencesAgainst(card.data.hit?.isClose ?? false);
      const chosen = data.defence
        ? plainDefence(actor, oneOf("defence", data.defence, defences))
        : await askDefence(actor, defences);
      if (chosen) await defend(card, actor, chosen.defence, chosen.attempt);
    },
  },
};

function struckOn(card: Card<ActionModel>): Struck[] {
  return disclose(card.resolve(ACTION_RULES).result, THIS_USER).targets.flatMap((target) => struckBy(target) ?? []);
}
