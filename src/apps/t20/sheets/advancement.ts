import type { CharacterModel } from "../../../data/t20/character.ts";
import { ClassModel } from "../../../data/t20/class.ts";
import { ruling } from "../../../data/t20/settings.ts";
import { DisciplineModel, RankedModel, SkillModel } from "../../../data/t20/training.ts";
import { type ItemOf, itemsOf } from "../../../documents/item.ts";
import { t } from "../../../platform/i18n.ts";
import type { Character } from "../../../play/t20/actors.ts";
import { rankCap, skillPoints } from "../../../rules/t20/feats.ts";
import { xpFor } from "../../../rules/t20/levels.ts";
import { talentOf } from "../../../rules/t20/talents.ts";
import { buy, type Offer, pointsText, type Purse, stepUp } from "../../advancement/offers.ts";
import { ADVANCE_ACTIONS, ADVANCE_TAB, advanceView, type OfferGroup } from "../../advancement/tab.ts";
import type { Actions, Button } from "../../parts/buttons.ts";
import { fragment } from "../../parts/templates.ts";
import type { Fields } from "../../sheets/fields.ts";
import { browseButton, createButton, itemRow } from "../../sheets/items.ts";
import type { ActorTab } from "../../sheets/kind.ts";
import { askLevelUp } from "./level-up.ts";

export const ADVANCEMENT_TAB: ActorTab<CharacterModel> = {
  ...ADVANCE_TAB,
  view(actor) {
    const { level, earned, budget, pointsLeft } = actor.system;
    const next = xpFor(level + 1);
    const levelUp: Button = { action: "levelUp", label: t("T20.Advance.levelUp"), icon: "arrow-up" };
    const page = advanceView(actor, {
      figures: [
        { label: t("T20.Advance.level"), value: level, detail: t("T20.Advance.cap", { cap: rankCap(level, "class") }) },
        {
          label: t("T20.Actor.FIELDS.xp.label"),
          value: earned.value.toLocaleString(game.i18n.lang),
          detail: t("T20.Advance.next", { xp: pointsText(next, "xp") }),
        },
        {
          label: t("T20.Advance.points"),
          value: pointsLeft ?? "–",
          detail: budget === null ? t("T20.Advance.noBudget") : t("T20.Advance.budget", { budget }),
          tone: (pointsLeft ?? 0) < 0 ? "bad" : "plain",
        },
      ],
      buttons: [
        earned.value >= next ? { ...levelUp, look: "primary" } : levelUp,
        { ...browseButton("t20-equipment"), label: t("T20.Advance.moreSkills"), look: "quiet" },
      ],
      inputs: fragment("t20/sheet/xp", { xp: earned.value }),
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

/** The context of `t20/sheet/classes`. */
export function classesView(actor: Character, fields: Fields): object {
  const rows = itemsOf(actor, ClassModel).map((item) => ({
    ...itemRow(item),
    inputs: (["name", "system.levels", "system.skillBase"] as const).map((path) => {
      const part = t(
        path === "name"
          ? "Sheet.name"
          : path === "system.levels"
            ? "T20.Item.FIELDS.levels.label"
            : "T20.Item.FIELDS.skillBase.label",
      );
      return fields.ofItem(item, path, { look: "bare", label: `${item.name}: ${part}` });
    }),
  }));
  return {
    title: t("T20.Advance.classes"),
    tools: [createButton("t20Class")],
    firstLevels: actor.system.classes[0]?.levels,
    hasGrowth: ruling("growth") !== "off",
    rows,
  };
}

/** "Telepath 4 / Scout 2". */
export function classesText({ system }: Character): string {
  const taken = system.classes.filter(({ levels }) => levels > 0);
  return taken.length > 1 ? taken.map(({ name, levels }) => `${name} ${levels}`.trim()).join(" / ") : system.career;
}

/** Where a character breaks a limit, as can happen when a level is lowered or the GM sets something freely. */
export function warnings(actor: Character): string[] {
  const { pointsLeft, psionicLevels, level, concentration } = actor.system;
  const ranked = [
    { name: t("T20.Check.concentration"), ranks: concentration, cap: rankCap(level, "class") },
    ...itemsOf(actor, RankedModel).map(({ name, system }) => ({
      name,
      ranks: system.ranks,
      cap: system.limit?.cap ?? 0,
    })),
  ];
  const over = ranked.filter(({ ranks, cap }) => ranks > cap).map((each) => t("T20.Advance.overCap", each));
  return [
    over.length > 0 && t("T20.Advance.overCaps", { names: over.join(", ") }),
    pointsLeft !== null && pointsLeft < 0 && t("T20.Advance.overspent", { points: pointsText(-pointsLeft, "points") }),
    psionicLevels > level && t("T20.Advance.psionicOver", { psionicLevels, level }),
  ].filter((text) => text !== false);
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
