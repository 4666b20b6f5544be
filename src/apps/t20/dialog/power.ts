import type { Target } from "../../../data/messages.ts";
import type { Skilled } from "../../../data/t20/actor.ts";
import { DisciplineModel, SkillModel } from "../../../data/t20/training.ts";
import type { UsageModel } from "../../../data/t20/usage.ts";
import { type ItemOf, itemsOf } from "../../../documents/item.ts";
import { findT20, type T20Actor } from "../../../play/t20/actors.ts";
import { afterFocus } from "../../../play/t20/focus.ts";
import { currentTargets, measured, metresToTargets } from "../../../play/targets.ts";
import { sum } from "../../../rules/sum.ts";
import { isLifted, takesTargets } from "../../../rules/t20/casting.ts";
import { ENHANCEABLE, hasPart, leastChoices } from "../../../rules/t20/choices.ts";
import { raises, touchesOnlyOthers } from "../../../rules/t20/kinds.ts";
import { CONCENTRATION } from "../../../rules/t20/running.ts";
import { isUsable } from "../../../rules/t20/skills.ts";
import { type Range, rangeAt, SENSES } from "../../../rules/t20/tables.ts";
import type { Choices } from "../../../rules/t20/usage.ts";
import type { Values } from "../../dialog/input.ts";
import type { Option } from "../../parts/controls.ts";
import { daysText, massText } from "../quantities.ts";

/** A usage in an actor's hands: whom it is aimed at, and what the dialog starts from. */
export interface Power {
  readonly actor: T20Actor;
  readonly item: ItemOf<UsageModel>;
}

export function targetsOf({ actor, item }: Power): Target[] {
  if (!takesTargets(item.system)) return [];
  const isOverOthers = touchesOnlyOthers(item.system);
  return currentTargets().filter((target) => !isOverOthers || target.actor !== actor.uuid);
}

/** The range of the farthest targeted token. */
export function measuredRange({ actor }: Power): Range | null {
  const metres = metresToTargets(actor.uuid);
  return metres === null ? null : rangeAt(metres);
}

/** The targeted people who would be lifted, fetched or carried along. */
export function liftedBy(power: Power): Target[] {
  const targets = targetsOf(power).map((target) => measured(target, power.actor.uuid));
  return targets.filter(({ distance }) => isLifted(power.item.system, distance));
}

/** With all that they carry. */
export function liftedKg(power: Power): number {
  return sum(liftedBy(power).map(({ actor }) => findT20(actor)?.system.mass ?? 0));
}

export function startingValues(power: Power): Values {
  const { actor, item } = power;
  const least = leastChoices(item.system, measuredRange(power) ?? "sight");
  const kg = Math.max((hasPart(item.system, "load") ? actor.system.carried : 0) + liftedKg(power), least.kg);
  const [skill] = actor.system.skillsIn(item.system.discipline);
  return {
    ...valuesOf({ ...least, kg, targets: targetsOf(power).length || 1 }),
    discipline: skill?.id ?? "",
    subject: String(subjectsOf(power)[0]?.value ?? ""),
    modifier: "0",
  };
}

/** Choices as the dialog's inputs would hold them. */
export function valuesOf({ senses, focus, kg, days, ...plain }: Choices): Values {
  return {
    ...Object.fromEntries(Object.entries(plain).map(([name, value]) => [name, String(value)])),
    ...(senses && Object.fromEntries(SENSES.map((sense) => [sense, String(senses.includes(sense))]))),
    ...(focus && { focusDc: String(focus.dc ?? 0), focusCost: String(focus.cost ?? 0) }),
    ...(kg !== undefined && { kg: massText(kg) }),
    ...(days !== undefined && { days: daysText(days) }),
  };
}

/** What an enhancement can raise: any ability but PSI, or a skill that has a rank or needs none. */
export function subjectsOf({ actor, item }: Power): Option[] {
  const abilities = ENHANCEABLE.map((ability) => `abilities.${ability}`);
  const skills = [
    ...itemsOf(actor, SkillModel).filter(({ system }) => isUsable(system)),
    ...itemsOf(actor, DisciplineModel).filter(({ system }) => system.ranks > 0),
  ].map(({ system }) => system.stat);
  return [
    ...(raises(item.system, "abilities") ? abilities : []),
    ...(raises(item.system, "skills") ? [CONCENTRATION, ...skills] : []),
  ].map((value) => ({ value, label: actor.system.statLabel(value) }));
}

export function skillOf({ actor, item }: Power, values: Values, hours = 0): Skilled | undefined {
  const skills = afterFocus(actor, hours).skillsIn(item.system.discipline);
  return skills.find(({ id, name }) => values.discipline === id || values.discipline === name) ?? skills[0];
}
