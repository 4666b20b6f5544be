import type { HarmModel } from "../../../data/contests.ts";
import { worldOf } from "../../../play/t20/world.ts";
import type { HarmResult } from "../../../rules/contests/harm.ts";
import { type Distraction, withDistraction } from "../../../rules/t20/cards/harm.ts";
import type { World } from "../../../rules/t20/facts.ts";
import type { CardType } from "../../cards/card-type.ts";
import { sentences } from "../../cards/story.ts";
import { harmCard } from "../../contests/harm-card.ts";
import { CONTESTS } from "../contests.ts";
import { concentrationClauses, hitActions, hitButtons, hitDetails } from "./hits.ts";
import { label } from "./labels.ts";

const TERMS = ["concentration-dice", "concentration-bonus", "concentration-dc"] as const;

const shared = harmCard(CONTESTS);

/** The GM's damage, which tests a victim's concentration as any blow does. */
export const HARM_CARD: CardType<HarmModel, Distraction<HarmResult>, World> = {
  ...shared,
  rules: {
    ...shared.rules,
    world: worldOf,
    resolve: (record) => withDistraction(record, shared.rules.resolve({ ...record, world: null })),
  },
  view({ harm, hits }, card) {
    const view = shared.view(harm, card);
    const asked = hits.map((hit) => ({ name: card.nameOf(hit.actor), buttons: hitButtons(card, hit) }));
    return {
      ...view,
      story: sentences(view.story, ...hits.flatMap((hit) => concentrationClauses(card, hit))),
      blocks: [...view.blocks, ...asked.filter(({ buttons }) => buttons.length > 0)],
      details: [...(view.details ?? []), ...hits.flatMap((hit) => hitDetails(card, hit))],
    };
  },
  label(figure, card) {
    const term = TERMS.find((each) => each === figure.term);
    return term ? label({ ...figure, term }) : (shared.label?.(figure, card) ?? figure.term);
  },
  actions: hitActions(),
};
