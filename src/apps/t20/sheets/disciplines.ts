import { disciplineName } from "../../../data/t20/names.ts";
import { rulings } from "../../../data/t20/settings.ts";
import { DisciplineModel, TalentModel } from "../../../data/t20/training.ts";
import { UsageModel } from "../../../data/t20/usage.ts";
import { type ItemOf, itemsOf } from "../../../documents/item.ts";
import { percent, signed, t } from "../../../platform/i18n.ts";
import type { T20Actor } from "../../../play/t20/actors.ts";
import { hiddenPart } from "../../../rules/t20/casting.ts";
import { chanceToMeet } from "../../../rules/t20/checks.ts";
import { leastChoices } from "../../../rules/t20/choices.ts";
import { lockIn } from "../../../rules/t20/legality.ts";
import { price } from "../../../rules/t20/price.ts";
import type { Rulings } from "../../../rules/t20/rulings.ts";
import { DISCIPLINES, talentOf } from "../../../rules/t20/talents.ts";
import type { Button } from "../../parts/buttons.ts";
import type { Fields } from "../../sheets/fields.ts";
import { itemRow } from "../../sheets/items.ts";
import type { Power } from "../dialog/power.ts";
import { isPlain } from "../dialog/power-dialog.ts";
import { dcText } from "../price-lines.ts";
import { limitText, ranksText } from "./ranks.ts";

/** The context of `t20/sheet/disciplines`: each Discipline with its usages, those that can be rolled first. */
export function disciplineViews(actor: T20Actor, fields: Fields): object {
  const [skills, usages, inForce] = [itemsOf(actor, DisciplineModel), itemsOf(actor, UsageModel), rulings()];
  const talents = itemsOf(actor, TalentModel).map(({ system }) => system.talent);
  const held = [...skills, ...usages].map(({ system }) => system.discipline);
  const all = [...new Set([...DISCIPLINES, ...held])]
    .toSorted((one, other) => talents.indexOf(talentOf(one)) - talents.indexOf(talentOf(other)))
    .map((discipline) => {
      const bonus = actor.system.skillsIn(discipline)[0]?.bonus;
      const isOwn = ({ system }: ItemOf<DisciplineModel | UsageModel>): boolean => system.discipline === discipline;
      return {
        name: disciplineName(discipline),
        talent: talentOf(discipline),
        bonus: bonus === undefined ? "" : signed(bonus),
        isUsable: bonus !== undefined || fields.isEditing,
        skills: skills.filter(isOwn).map((item) => skillRow(actor, item, fields)),
        usages: usages.filter(isOwn).map((item) => usageRow({ actor, item }, bonus, inForce)),
      };
    })
    .filter((each) => each.skills.length + each.usages.length > 0);
  const untrained = all.filter(({ isUsable }) => !isUsable);
  return {
    usable: all.filter(({ isUsable }) => isUsable),
    untrained,
    untrainedNames: untrained.map(({ name }) => name).join(", "),
  };
}

function skillRow(actor: T20Actor, item: ItemOf<DisciplineModel>, fields: Fields): object {
  const { discipline } = item.system;
  const skill = actor.system.skillsIn(discipline).find(({ id }) => id === item.id);
  const another: Button = { action: "addType", label: t("T20.Sheet.addType"), icon: "plus", look: "icon" };
  const standing = skill && !fields.isEditing ? ranksText(item.system) : limitText(item.system);
  return {
    ...itemRow(item, { detail: standing, buttons: discipline === "quantumKinesis" ? [another] : [] }),
    bonus: skill ? signed(skill.bonus) : "",
    ranks: fields.ofItem(item, "system.ranks", { look: "bare", label: t("T20.Sheet.ranksIn", { name: item.name }) }),
  };
}

/** With the price and the odds of its most modest use. */
function usageRow(power: Power, bonus: number | undefined, inForce: Rulings): object {
  const { actor, item } = power;
  const [least, hidden] = [price(item.system, leastChoices(item.system), inForce), !!hiddenPart(item.system)];
  const chance = bonus === undefined || hidden ? 0 : chanceToMeet(bonus, least.dc);
  const odds = bonus === undefined ? t("T20.Sheet.untrained") : hidden ? "?" : percent(chance);
  const adjust: Button = {
    action: "adjustItem",
    label: t("T20.Sheet.adjust", { name: item.name }),
    icon: "sliders",
    look: "icon",
    data: { item: item.id ?? "" },
  };
  const row = itemRow(item, { buttons: isPlain(power) ? [adjust] : [] });
  return {
    ...row,
    summary: row.summary || item.system.summary,
    dc: dcText(least, hidden),
    cost: least.cost,
    isShort: bonus !== undefined && least.cost > actor.system.pool.value,
    odds: lockIn(power.item.system, power.item.system.source, power.actor.system.books.effects)
      ? t("T20.Sheet.locked")
      : odds,
    filled: Math.round(chance * 100),
  };
}
