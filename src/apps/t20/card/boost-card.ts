import { BoosterModel } from "../../../data/t20/gear.ts";
import type { BoostModel } from "../../../data/t20/messages.ts";
import { isItemOf } from "../../../documents/item.ts";
import { t } from "../../../platform/i18n.ts";
import type { Card } from "../../../play/card.ts";
import { isT20 } from "../../../play/t20/actors.ts";
import { dosesProblem, takeDose } from "../../../play/t20/boosts.ts";
import { BOOST_RULES } from "../../../play/t20/card-rules.ts";
import type { Seen } from "../../../rules/secrets.ts";
import { sum } from "../../../rules/sum.ts";
import { isDrug, type Source } from "../../../rules/t20/boosts.ts";
import { type BoostResult, DOSE } from "../../../rules/t20/cards/boost.ts";
import type { World } from "../../../rules/t20/facts.ts";
import type { Block, CardType } from "../../cards/card-type.ts";
import { clause, sentences } from "../../cards/story.ts";
import { spanText } from "../../parts/time.ts";
import type { Note } from "../../parts/views.ts";
import { rollText } from "../words.ts";
import { afterClauses, hitActions, hitButtons, hitDetails, thrownBlock } from "./hits.ts";
import { label } from "./labels.ts";
import { asideNotes, lossText, toldClauses } from "./story.ts";

type Boost = Card<BoostModel>;
type Taker = Seen<BoostResult>["takers"][number];

export const BOOST_CARD: CardType<BoostModel, BoostResult, World> = {
  rules: BOOST_RULES,
  label,
  view({ takers, thrown, lasts }, card) {
    const [only, second] = takers;
    const isGiven = card.data.targets.length > 0;
    const blocks = takers.map((taker): Block => {
      const { actor, state, told, hit } = taker;
      const take = {
        action: DOSE,
        label: t("T20.Boost.take"),
        icon: "syringe",
        look: "primary",
        data: { actor },
      } as const;
      const line = second ? [{ text: takerStory(card, taker) }] : [];
      return {
        notes: [...line, ...(state === "taken" ? asideNotes(card, told ?? []) : [])],
        buttons: state === "offered" && card.canAnswer(DOSE, actor) ? [take] : hit ? hitButtons(card, hit) : [],
      };
    });
    const saves = takers.flatMap(({ actor, told, state }) =>
      state === "offered" ? [] : (told ?? []).flatMap((each) => (each?.roll ? { ...each.roll, actor } : [])),
    );
    return {
      subtitle: lasts && lasts.count > 0 ? spanText(lasts) : "",
      story:
        only && !second
          ? takerStory(card, only)
          : sentences(clause(card, "T20.Story.offers", { target: takers.map(({ actor }) => actor) })),
      blocks,
      details: [
        ...(thrown ?? []).map((dice) => thrownBlock(t(`T20.Term.${dice.term}`), dice)),
        ...saves.map(({ actor, term, against, faces, bonus, dc }) => {
          const save = `${t(`T20.Save.${term}`)} ${t(`T20.Boost.Against.${against}`)}`;
          return {
            name: second ? t("Override.of", { name: card.nameOf(actor), label: save }) : save,
            ...rollText({ faces, bonus, total: sum(faces) + bonus }, dc),
          };
        }),
        ...takers.flatMap(({ hit }) => (hit ? hitDetails(card, hit) : [])),
        ...drawbackOf(card.data.source).map((note) => ({ notes: [note] })),
      ],
      takesTargets: isGiven,
    };
  },
  actions: { ...hitActions(), [DOSE]: (card, { actor = "" }) => takeDose(card, actor) },
  checkTargets({ caster, data, targets: before }, targets) {
    const drug = caster?.items.get(data.spends) ?? null;
    const problem =
      isItemOf(drug, BoosterModel) &&
      isT20(caster) &&
      dosesProblem(caster, drug, targets.length, Math.max(before.length, 1));
    if (problem) throw problem;
  },
};

/** The drawback of an amp pod or a booster helmet, which the GM has to narrate. */
export function drawbackOf(source: Source): Note[] {
  return source === "ampPod" || source === "boosterHelmet" ? [{ text: t(`T20.Boost.${source}`) }] : [];
}

function takerStory(card: Boost, { actor, state, told, hit }: Taker): string {
  const cast = { target: actor };
  if (state === "offered") return sentences(clause(card, "T20.Story.offers", cast));
  const own = isDrug(card.data.source) ? "T20.Story.takes" : "T20.Story.switchesOn";
  const opening = clause(card, actor === card.casterUuid ? own : "T20.Story.doses", cast);
  const loss = hit?.taken?.numbers && !hit.taken.isUndone && lossText(hit.taken.numbers.loss);
  return sentences(
    opening,
    ...(state === "undone" ? [clause(card, "Story.takenBack", cast)] : toldClauses(card, told ?? [])),
    loss && clause(card, "T20.Story.loses", cast, { loss }),
    ...(hit ? afterClauses(card, hit) : []),
  );
}
