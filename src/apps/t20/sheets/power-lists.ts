import { AmplifierModel, DrugModel } from "../../../data/t20/gear.ts";
import { rulings } from "../../../data/t20/settings.ts";
import { DisciplineModel, FeatModel, type RankedModel, TalentModel } from "../../../data/t20/training.ts";
import { UsageModel } from "../../../data/t20/usage.ts";
import { type ItemOf, itemsOf } from "../../../documents/item.ts";
import { percent, signed, t } from "../../../platform/i18n.ts";
import { effectsOf, type T20Actor } from "../../../play/t20/actors.ts";
import { hiddenPart } from "../../../rules/t20/casting.ts";
import { chanceToMeet } from "../../../rules/t20/checks.ts";
import { skillPoints } from "../../../rules/t20/feats.ts";
import { price } from "../../../rules/t20/price.ts";
import type { Rulings } from "../../../rules/t20/rulings.ts";
import { DISCIPLINES, TALENT_OF } from "../../../rules/t20/talents.ts";
import type { Button } from "../../parts/buttons.ts";
import type { Fields } from "../../sheets/fields.ts";
import { createButton, type ItemList, type ItemRow, itemRow } from "../../sheets/items.ts";
import { isSwitchedOff } from "../dialog/boost-dialog.ts";
import { leastChoices, type Power } from "../dialog/power.ts";
import { isPlain } from "../dialog/power-dialog.ts";
import { isLocked } from "../dialog/power-quote.ts";
import { dcText } from "../price-lines.ts";
import { joined } from "../words.ts";

/** Each Discipline with its usages below it, in the order of the Talents. */
export function disciplineLists(actor: T20Actor, fields: Fields): ItemList[] {
  const [skills, usages, inForce] = [itemsOf(actor, DisciplineModel), itemsOf(actor, UsageModel), rulings()];
  const talents = itemsOf(actor, TalentModel).map(({ system }) => system.talent);
  return DISCIPLINES.toSorted((one, other) => talents.indexOf(TALENT_OF[one]) - talents.indexOf(TALENT_OF[other]))
    .map((discipline) => {
      const bonus = actor.system.skillsIn(discipline)[0]?.bonus;
      const own = skills.filter(({ system }) => system.discipline === discipline);
      const powers = usages.filter(({ system }) => system.discipline === discipline);
      return {
        title: own.length > 0 ? "" : joined([t(`T20.Discipline.${discipline}`), bonus !== undefined && signed(bonus)]),
        rows: [
          ...own.map((item) => disciplineRow(actor, item, fields)),
          ...powers.map((item) => usageRow({ actor, item }, bonus, inForce)),
        ],
      };
    })
    .filter(({ rows }) => rows.length > 0);
}

export function limitText({ limit, ranks }: RankedModel): string {
  if (!limit) return "";
  const { training, cap } = limit;
  return t(`T20.Training.${training}`, { cap, points: skillPoints(ranks, training) });
}

export function featList(actor: T20Actor): ItemList {
  const feats = itemsOf(actor, FeatModel).map((item) => {
    const { talent } = item.system;
    return itemRow(item, { click: "open", detail: talent === "none" ? "" : t(`T20.Talent.${talent}`) });
  });
  return { title: t("T20.Sheet.feats"), rows: feats, empty: t("T20.Sheet.none"), buttons: [createButton("t20Feat")] };
}

/** Talents, and the drugs and amplifiers whose rules are on. */
export function aidLists(actor: T20Actor): ItemList[] {
  const fault: Button = {
    action: "malfunction",
    label: t("T20.Boost.malfunction"),
    icon: "triangle-exclamation",
    look: "icon",
  };
  const canFail = game.user.isGM && effectsOf(actor, "ampPod").length > 0;
  const drugs = itemsOf(actor, DrugModel).filter(({ system }) => !isSwitchedOff(system));
  const amplifiers = itemsOf(actor, AmplifierModel).filter(({ system }) => !isSwitchedOff(system));
  const aids = [
    ...drugs.map((item) => itemRow(item, { tags: [`× ${item.system.quantity}`] })),
    ...amplifiers.map((item) =>
      itemRow(item, { buttons: canFail && item.system.amplifier === "ampPod" ? [fault] : [] }),
    ),
  ];
  return [
    { title: t("T20.Sheet.aids"), rows: aids },
    {
      title: t("T20.Sheet.talents"),
      rows: itemsOf(actor, TalentModel).map((item) => itemRow(item, { click: "open" })),
    },
  ].filter(({ rows }) => rows.length > 0);
}

function disciplineRow(actor: T20Actor, item: ItemOf<DisciplineModel>, fields: Fields): ItemRow {
  const { discipline } = item.system;
  const skill = actor.system.skillsIn(discipline).find(({ id }) => id === item.id);
  const another: Button = { action: "addType", label: t("T20.Sheet.addType"), icon: "plus", look: "icon" };
  return itemRow(item, {
    detail: limitText(item.system),
    tags: skill ? [signed(skill.bonus)] : [],
    controls: [
      fields.ofItem(item, "system.ranks", { look: "bare", label: t("T20.Sheet.ranksIn", { name: item.name }) }),
    ],
    buttons: discipline === "quantumKinesis" ? [another] : [],
  });
}

/** Its tags are the price and the odds of its most modest use. */
function usageRow(power: Power, bonus: number | undefined, inForce: Rulings): ItemRow {
  const { item } = power;
  const [least, hidden] = [price(item.system, leastChoices(item.system), inForce), !!hiddenPart(item.system)];
  const odds = bonus === undefined ? t("T20.Sheet.untrained") : hidden ? "?" : percent(chanceToMeet(bonus, least.dc));
  const adjust: Button = {
    action: "adjustItem",
    label: t("T20.Sheet.adjust", { name: item.name }),
    icon: "sliders",
    look: "icon",
    data: { item: item.id ?? "" },
  };
  return itemRow(item, {
    tags: [`${dcText(least, hidden)} / ${least.cost}`, isLocked(power) ? t("T20.Sheet.locked") : odds],
    buttons: isPlain(power) ? [adjust] : [],
  });
}
