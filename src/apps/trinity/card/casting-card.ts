import type { CastingModel } from "../../../data/trinity/messages.ts";
import { t } from "../../../platform/i18n.ts";
import { answerCard } from "../../../play/post.ts";
import { allocate } from "../../../play/trinity/allocate.ts";
import {
  type Built,
  type Casting,
  type CastingCard,
  lockedOn,
  readCasting,
  type Spending,
} from "../../../play/trinity/casting.ts";
import { onTarget } from "../../../play/trinity/lasting.ts";
import { burnPsi, overdrawOn, rollBacklash, takeBacklash, works, yieldEffect } from "../../../play/trinity/overdraw.ts";
import { findTrinity } from "../../../play/trinity/psion.ts";
import { ACCEPT, combineResistance, defy, hitsOf, impactsOf, resist, waive } from "../../../play/trinity/resistance.ts";
import { restateCasting } from "../../../play/trinity/restate.ts";
import { saveEffect } from "../../../play/trinity/saved.ts";
import { oneOf } from "../../../rules/input.ts";
import { pointsIn } from "../../../rules/trinity/aim.ts";
import { REACHES } from "../../../rules/trinity/modes.ts";
import { STATS } from "../../../rules/trinity/traits.ts";
import type { CardKind } from "../../cards/kind.ts";
import { ask } from "../../dialog/form-dialog.ts";
import type { Action, ButtonData } from "../../parts/buttons.ts";
import { castingView } from "./casting-view.ts";
import { damageAction } from "./damage-block.ts";
import { draftOn, dropDraft, keepDraft, withPoints, withShape, withTable } from "./drafts.ts";

export const CASTING_CARD: CardKind<CastingModel> = {
  view: castingView,
  restate: restateCasting,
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
      const built = lockedOn(readCasting(card.fresh()));
      if (built) await damageAction(card.fresh(), hitsOf(card.fresh(), built), {});
    },
    reallocate(card) {
      const casting = readCasting(card);
      const built = lockedOn(casting);
      if (built) keepDraft(casting, built);
    },
    keep: (card) => dropDraft(card.id),
    save: (card) => saveEffect(readCasting(card)),

    rollBacklash: (card) => rollBacklash(readCasting(card)),
    enterBacklash,
    burn: (card) => burnPsi(readCasting(card)),
    yield: (card) => yieldEffect(readCasting(card)),

    resist: answering(({ card }, _built, { actor }) =>
      resist(card, actor ? [actor] : card.targets.map((target) => target.actor).filter(findTrinity)),
    ),
    waive: answering(({ card }, _built, { actor = "" }) => waive(card, actor)),
    defy: answering(({ card }, _built, { actor = "" }) => defy(card, actor)),
    combine: combineResistance,
    damage: answering(({ card }, built, data) => damageAction(card, hitsOf(card, built), data)),
    accept: answering(async (casting, built, { actor = "" }) => {
      const result = impactsOf(casting.card, built).find(({ target }) => target.actor === actor)?.result ?? 0;
      await answerCard(casting.card, { name: ACCEPT, actor, changes: onTarget(casting, built, result) });
    }),
  },
};

function drafting(change: (casting: Casting, draft: Spending, data: ButtonData) => Spending): Action<CastingCard> {
  return (card, data) => {
    const casting = readCasting(card);
    const draft = draftOn(casting);
    if (draft) keepDraft(casting, change(casting, draft, data));
  };
}

/** A target can answer only an effect that has been locked, paid for and has taken hold. */
function answering(answer: (casting: Casting, built: Built, data: ButtonData) => Promise<void>): Action<CastingCard> {
  return async (card, data) => {
    const casting = readCasting(card);
    const built = lockedOn(casting);
    if (built && works(casting)) await answer(casting, built, data);
  };
}

async function lock(card: CastingCard, options: { secret?: boolean } = {}): Promise<void> {
  const casting = readCasting(card);
  const draft = draftOn(casting);
  if (draft) await allocate(casting, draft, options);
  dropDraft(card.id);
}

async function enterBacklash(card: CastingCard): Promise<void> {
  const label = t("Trinity.Overdraw.amount");
  const hint = t("Trinity.Overdraw.hint", { shortfall: overdrawOn(readCasting(card))?.shortfall ?? 0 });
  const amount = await ask({
    title: t("Trinity.Overdraw.backlash"),
    game: "trinity",
    submit: { label: t("Trinity.Overdraw.apply"), icon: "check" },
    start: { backlash: "" },
    groups: () => [{ hint, controls: [{ name: "backlash", label, kind: "number" }] }],
    read: (input) => input.whole("backlash"),
  });
  if (amount !== null) await takeBacklash(readCasting(card.fresh()), amount);
}
