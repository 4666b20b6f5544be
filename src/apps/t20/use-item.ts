import { BoosterModel, WeaponModel } from "../../data/t20/gear.ts";
import { DisciplineModel, SkillModel } from "../../data/t20/training.ts";
import type { Used, UseOptions } from "../../documents/handlers.ts";
import { isItemOf } from "../../documents/item.ts";
import { isT20 } from "../../play/t20/actors.ts";
import { currentTargets } from "../../play/targets.ts";
import { RulesError } from "../../rules/errors.ts";
import { isUsable } from "../../rules/t20/skills.ts";
import { openSheet } from "../sheets/open.ts";
import { itemCheck } from "./contests.ts";
import { askAttack } from "./dialog/attack-dialog.ts";
import { askBoost } from "./dialog/boost-dialog.ts";
import { askCheck } from "./dialog/check-dialog.ts";
import { askFirstAid, isDying } from "./dialog/first-aid-dialog.ts";

/** Uses any Item that is no usage. One that has nothing to roll shows its sheet. */
export async function useItem(
  actor: Actor.Implementation,
  item: Item.Implementation,
  options: UseOptions,
): Promise<Used> {
  if (!isT20(actor)) return null;
  if (isItemOf(item, WeaponModel)) return askAttack(actor, item, options);
  if (isItemOf(item, BoosterModel)) return askBoost(actor, item, options);

  const check = { title: item.name, img: item.img ?? "", kind: "skill" } as const;
  if (isItemOf(item, SkillModel)) {
    if (item.system === actor.system.medicine && currentTargets().some(isDying)) return askFirstAid(actor, options);
    const problem = isUsable(item.system) ? undefined : new RulesError("skill", "skillNeedsRank");
    const bonus = actor.system.skillBonus(item.system);
    return askCheck(actor, { ...check, check: itemCheck(item), bonus, problem }, options);
  }
  if (isItemOf(item, DisciplineModel)) {
    const skill = actor.system.skillsIn(item.system.discipline).find(({ id }) => id === item.id);
    if (skill) return askCheck(actor, { ...check, bonus: skill.bonus }, options);
  }
  await openSheet(item);
  return null;
}
