import type { CharacterModel } from "../../../data/t20/character.ts";
import { DisciplineModel, RankedModel, SkillModel } from "../../../data/t20/training.ts";
import { type ItemOf, itemsOf } from "../../../documents/item.ts";
import { listText, t } from "../../../platform/i18n.ts";
import type { Character } from "../../../play/t20/actors.ts";
import { rankCap, skillPoints } from "../../../rules/t20/feats.ts";
import { xpFor } from "../../../rules/t20/levels.ts";
import { talentOf } from "../../../rules/t20/talents.ts";
import { buy, type Offer, pointsText, type Purse, stepUp } from "../../advancement/offers.ts";
import { ADVANCE_ACTIONS, ADVANCE_TAB, advanceView, type OfferGroup } from "../../advancement/tab.ts";
import type { Actions, Button } from "../../parts/buttons.ts";
import { fragment } from "../../parts/templates.ts";
import type { Note } from "../../parts/views.ts";
import { browseButton } from "../../sheets/items.ts";
import type { ActorTab } from "../../sheets/kind.ts";
import { askLevelUp } from "./level-up.ts";
import { rankedSkills } from "./ranks.ts";

export const ADVANCEMENT_TAB: ActorTab<CharacterModel> = {
  ...ADVANCE_TAB,
  view(actor) {
    const { level, earned, budget, pointsLeft } = actor.system;
    const next = xpFor(level + 1);
    const isReady = earned.value >= next;
    const levelUp: Button = { action: "levelUp", label: t("T20.Advance.levelUp"), icon: "arrow-up" };
    const page = advanceView(actor, {
      figures: [
        { label: t("T20.Advance.level"), value: level, detail: t("T20.Advance.cap", { cap: rankCap(level, "class") }) },
        {
          label: t("T20.Actor.FIELDS.xp.label"),
          value: earned.value.toLocaleString(game.i18n.lang),
          detail: isReady
            ? t("T20.Advance.ready", { level: level + 1 })
            : t("T20.Advance.next", { xp: pointsText(next, "xp") }),
          tone: isReady ? "good" : "plain",
        },
        {
          label: t("T20.Advance.points"),
          value: pointsLeft ?? "–",
          detail: budget === null ? t("T20.Advance.noBudget") : t("T20.Advance.budget", { budget }),
          tone: (pointsLeft ?? 0) < 0 ? "bad" : "plain",
        },
      ],
      buttons: [
        isReady ? { ...levelUp, look: "primary" } : levelUp,
        { ...browseButton("t20-equipment"), label: t("T20.Advance.moreSkills"), look: "quiet" },
      ],
      inputs: fragment("t20/sheet/xp", { xp: earned.value, notes: capNotes(actor) }),
      groups: offerGroups(actor),
      purse: purseOf(actor),
    });
    return fragment("advancement/tab", page);
  },
};

export const ADVANCEMENT_ACTIONS: Actions<Character> = {
  ...ADVANCE_ACTIONS,
  levelUp: askLevelUp,
  /** A level's ranks are bought several at a time, so each takes one click. */
  advance(actor, data) {
    const find = (): Offer | undefined =>
      offerGroups(actor)
        .flatMap(({ offers }) => offers)
        .find(({ key }) => key === data.offer);
    const offer = find();
    return offer && buy(actor, () => ({ offer: find(), purse: purseOf(actor) }), offer);
  },
};

/** A skill at its cap has no offer, and would otherwise look lost. */
function capNotes(actor: Character): Note[] {
  const names = rankedSkills(actor).flatMap(({ name, ranks, cap }) => (cap > 0 && ranks >= cap ? name : []));
  return names.length > 0 ? [{ text: t("T20.Advance.atCap", { names: listText(names) }) }] : [];
}

function purseOf({ system }: Character): Purse {
  return { unit: "points", left: system.pointsLeft };
}

function offerGroups(actor: Character): OfferGroup[] {
  const concentration = { ...stepUp(actor, "system.concentration"), name: t("T20.Check.concentration"), price: 1 };
  return [
    {
      title: t("T20.Advance.disciplines"),
      offers: itemsOf(actor, DisciplineModel).flatMap((item) => nextRank(item, talentOf(item.system.discipline))),
    },
    {
      title: t("T20.Sheet.skills"),
      offers: [
        ...(concentration.change.to <= rankCap(actor.system.level, "class") ? [concentration] : []),
        ...itemsOf(actor, SkillModel).flatMap((item) => nextRank(item)),
      ],
    },
  ];
}

function nextRank(item: ItemOf<RankedModel>, hue = ""): Offer[] {
  const [{ limit }, step] = [item.system, stepUp(item, "system.ranks")];
  if (!limit || step.change.to > limit.cap) return [];
  return [{ ...step, name: item.name, hue, price: skillPoints(1, limit.training) }];
}
