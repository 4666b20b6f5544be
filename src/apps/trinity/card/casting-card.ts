import type { CastingModel } from "../../../data/trinity/messages.ts";
import { t } from "../../../platform/i18n.ts";
import { answerCard } from "../../../play/post.ts";
import { retarget } from "../../../play/revise.ts";
import { requireTrinity } from "../../../play/trinity/actors.ts";
import { allocate } from "../../../play/trinity/allocate.ts";
import { answerAsGm, defy, resist, take, waive } from "../../../play/trinity/answers.ts";
import { targetsAround } from "../../../play/trinity/area.ts";
import { CASTING_RULES, type CastingCard, seenOn } from "../../../play/trinity/casting.ts";
import { rollBacklash, shortfallOn, takeBacklash } from "../../../play/trinity/overdraw.ts";
import { saveEffect } from "../../../play/trinity/saved.ts";
import type { Figure } from "../../../rules/cards/figures.ts";
import { oneOf } from "../../../rules/input.ts";
import { pointsIn } from "../../../rules/trinity/aim.ts";
import { type Casting, type Spending, withPoints, withShape, withTable } from "../../../rules/trinity/build.ts";
import type { CastingResult } from "../../../rules/trinity/cards/casting.ts";
import {
  BEAR,
  BURN,
  type CastingWorld,
  COMBINE,
  REACH,
  type Term,
  YIELD,
} from "../../../rules/trinity/cards/records.ts";
import { REACHES } from "../../../rules/trinity/modes.ts";
import { STATS } from "../../../rules/trinity/traits.ts";
import type { CardType } from "../../cards/card-type.ts";
import { ask } from "../../dialog/form-dialog.ts";
import type { Action, ButtonData } from "../../parts/buttons.ts";
import { strikeWith } from "../dialog/action-form.ts";
import { castingView } from "./casting-view.ts";
import { draftOn, dropDraft, keepDraft } from "./drafts.ts";
import { figureName } from "./figure-names.ts";
import { type Struck, takingActions } from "./impact.ts";
import { struckBy } from "./target-blocks.ts";

export const CASTING_CARD: CardType<CastingModel, CastingResult, CastingWorld> = {
  rules: CASTING_RULES,
  view: castingView,
  label: (figure: Figure<Term>, { data }) => figureName(figure, data.houseTables),
  actions: {
    put: drafting((casting, draft, { table = "", points }) => withPoints(casting, draft, table, Number(points))),
    step: drafting((casting, draft, { table = "", by }) =>
      withPoints(casting, draft, table, pointsIn(draft.allocation, table) + Number(by)),
    ),
    addTable: drafting((_casting, draft, { value = "" }) => withTable(draft, value)),
    result: drafting((casting, draft, { value = "" }) => withShape(casting, draft, { result: value })),
    stat: drafting((casting, draft, { value }) => withShape(casting, draft, { stat: oneOf("stat", value, STATS) })),
    reach: drafting((casting, draft, { value }) =>
      withShape(casting, draft, { reach: oneOf("reach", value, REACHES) }),
    ),

    pay: (card) => lock(card),
    paySecretly: (card) => lock(card, { secret: true }),
    async strike(card) {
      await lock(card);
      await take(card.fresh(), struckOn(card.fresh()));
    },
    reallocate(card) {
      const built = seenOn(card).made?.built;
      if (built) keepDraft(card, built);
    },
    keep: (card) => dropDraft(card.id),
    save: saveEffect,
    strikeWith: ({ caster }, { effect = "" }) => strikeWith(requireTrinity(caster), effect),
    fillArea: (card, { middle = "", area }) => retarget(card, targetsAround(middle, Number(area), card.casterUuid)),

    rollBacklash,
    enterBacklash,
    burn: (card) => answerCard(card, { name: BURN, actor: card.casterUuid }),
    yield: (card) => answerCard(card, { name: YIELD, actor: card.casterUuid }),

    resist(card, { actor }) {
      const open = seenOn(card).made?.targets.filter(({ mayResist }) => mayResist) ?? [];
      return resist(
        card,
        open.map((target) => target.actor).filter((each) => each === (actor ?? each)),
      );
    },
    waive: (card, { actor = "" }) => waive(card, actor),
    defy: (card, { actor = "" }) => defy(card, actor),
    accept: (card, { actor = "" }) => answerCard(card, { name: BEAR, actor }),
    combine: (card) => answerAsGm(card, COMBINE, card.casterUuid),
    reachAnyway: (card, { actor = "" }) => answerAsGm(card, REACH, actor),
    ...takingActions(struckOn),
  },
};

function struckOn(card: CastingCard): Struck[] {
  return seenOn(card).made?.targets.flatMap((target) => struckBy(target) ?? []) ?? [];
}

function drafting(change: (casting: Casting, draft: Spending, data: ButtonData) => Spending): Action<CastingCard> {
  return (card, data) => {
    const casting = seenOn(card).numbers?.casting;
    const draft = casting && draftOn(card, casting);
    if (draft) keepDraft(card, change(casting, draft, data));
  };
}

async function lock(card: CastingCard, { secret = false } = {}): Promise<void> {
  const casting = seenOn(card).numbers?.casting;
  const draft = casting && draftOn(card, casting);
  if (draft) await allocate(card, casting, draft, secret);
  dropDraft(card.id);
}

async function enterBacklash(card: CastingCard): Promise<void> {
  const label = t("Trinity.Overdraw.amount");
  const hint = t("Trinity.Overdraw.hint", { shortfall: shortfallOn(card) });
  const amount = await ask({
    title: t("Trinity.Overdraw.backlash"),
    game: "trinity",
    submit: { label: t("Trinity.Overdraw.apply"), icon: "check" },
    start: { backlash: "" },
    groups: () => [{ hint, controls: [{ name: "backlash", label, kind: "number" }] }],
    read: (input) => input.whole("backlash"),
  });
  if (amount !== null) await takeBacklash(card, amount);
}
