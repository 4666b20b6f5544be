import type { Target } from "../../../data/messages.ts";
import type { Skilled } from "../../../data/t20/actor.ts";
import type { Chosen } from "../../../data/t20/messages.ts";

import { DisciplineModel, SkillModel } from "../../../data/t20/training.ts";
import type { UsageModel } from "../../../data/t20/usage.ts";
import { type ItemOf, itemsOf } from "../../../documents/item.ts";
import { findT20, type T20Actor } from "../../../play/t20/actors.ts";
import type { Declaration } from "../../../play/t20/cast.ts";
import { factsOf } from "../../../play/t20/world.ts";
import { currentTargets, measured, metresToTargets } from "../../../play/targets.ts";
import { RulesError } from "../../../rules/errors.ts";
import { readIntent } from "../../../rules/intent.ts";
import { sum } from "../../../rules/sum.ts";
import { ABILITIES } from "../../../rules/t20/abilities.ts";
import { SIGNED } from "../../../rules/t20/cards/rolls.ts";
import { hiddenPart, isLifted, takesTargets, targetPart } from "../../../rules/t20/casting.ts";
import { kindsOf, raises, touchesOnlyOthers } from "../../../rules/t20/kinds.ts";
import { MOST_HOURS } from "../../../rules/t20/focus.ts";
import { rangesOf } from "../../../rules/t20/price-parts.ts";
import { choicesOf } from "../../../rules/t20/price.ts";
import { CONCENTRATION } from "../../../rules/t20/running.ts";
import { FORCE, MASS, type Range, rangeAt, RANGES, SENSES } from "../../../rules/t20/tables.ts";
import { type Choices, type PriceKind, type Usage } from "../../../rules/t20/usage.ts";
import type { Input, Values } from "../../dialog/input.ts";
import { INTENT } from "../../dialog/intent.ts";
import type { Option } from "../../parts/controls.ts";
import { daysText, massText, readAmount } from "../quantities.ts";
import { canForget, readWhen } from "./purpose.ts";
import { modifierIn } from "./rolling.ts";
import { isUsable } from "../../../rules/t20/skills.ts";

/** A usage in an actor's hands: its starting choices, and how the dialog's text is read. */
export interface Power {
  readonly actor: T20Actor;
  readonly item: ItemOf<UsageModel>;
}

export function hasPart({ price }: Usage, kind: PriceKind): boolean {
  return price.some((part) => part.kind === kind);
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

/** The most modest use, as near to `range` as the usage allows. */
export function leastChoices(usage: Usage, range: Range = "sight"): Chosen {
  const distance = (other: Range): number => Math.abs(RANGES.indexOf(other) - RANGES.indexOf(range));
  const key = usage.variants[0]?.key ?? "";
  return {
    range: rangesOf(usage).sort((one, other) => distance(one) - distance(other))[0] ?? range,
    kg: hasPart(usage, "mass")
      ? MASS.first
      : hasPart(usage, "force") || kindsOf(usage).some(({ rolls }) => rolls)
        ? FORCE.first
        : 0,
    days: 1,
    when: "future",
    forget: false,
    senses: ["sight"],
    targets: 1,
    speed: 1,
    bypassArmour: false,
    tier: 1,
    shift: key,
    variant: key,
    amount: 1,
    focus: { dc: 0, cost: 0 },
  };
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
  const abilities = ABILITIES.filter((ability) => ability !== "psi").map((ability) => `abilities.${ability}`);
  const skills = [
    ...itemsOf(actor, SkillModel).filter(({ system }) => isUsable(system)),
    ...itemsOf(actor, DisciplineModel).filter(({ system }) => system.ranks > 0),
  ].map(({ system }) => system.stat);
  return [
    ...(raises(item.system, "abilities") ? abilities : []),
    ...(raises(item.system, "skills") ? [CONCENTRATION, ...skills] : []),
  ].map((value) => ({ value, label: actor.system.statLabel(value) }));
}

export function skillOf({ actor, item }: Power, values: Values): Skilled | undefined {
  const skills = actor.system.skillsIn(item.system.discipline);
  return skills.find(({ id, name }) => values.discipline === id || values.discipline === name) ?? skills[0];
}

export function declare(power: Power, input: Input): Declaration {
  const usage = power.item.system;
  const [skill, targets] = [skillOf(power, input.values), targetsOf(power)];
  const subjects = subjectsOf(power).map(({ value }) => String(value));
  const first = findT20(targets[0]?.actor ?? "");
  const typed = game.user.isGM && hiddenPart(usage) ? input.maybeWhole("targetBonus", SIGNED) : undefined;
  return {
    choices: {
      ...readChoices(usage, input),
      when: readWhen(usage, input),
      forget: canForget(usage) && input.flag("forget"),
    },
    intent: readIntent(input.text(INTENT)),
    skill,
    bonus: (skill?.bonus ?? 0) + modifierIn(input),
    takesTen: input.flag("takeTen"),
    goodSurroundings: input.flag("goodSurroundings"),
    subject: subjects.length > 0 ? input.choice("subject", subjects) : "",
    minutes: raises(usage, "skills") ? (input.maybeWhole("minutes") ?? 0) : 0,
    targetBonus: typed ?? (first && targetPart(usage, factsOf(first, { user: power.actor.uuid }))),
    targets,
  };
}

function readChoices(usage: Usage, input: Input): Chosen {
  const keys = usage.variants.map(({ key }) => key);
  const readers: { readonly [Name in keyof Chosen]?: () => Chosen[Name] } = {
    range: () => input.choice("range", RANGES),
    kg: () => readAmount("kg", input.text("kg")),
    days: () => readAmount("days", input.text("days")),
    targets: () => input.whole("targets"),
    speed: () => input.whole("speed", { min: 1 }),
    amount: () => input.whole("amount", { min: 1 }),
    bypassArmour: () => input.flag("bypassArmour"),
    tier: () => input.whole("tier", { min: 1, max: keys.length }),
    shift: () => input.choice("shift", keys),
    variant: () => input.choice("variant", keys),
    senses() {
      const senses = SENSES.filter((sense) => input.flag(sense));
      if (senses.length === 0) throw new RulesError("sight", "noSense");
      return senses;
    },
  };
  const hours = (name: string): number => input.maybeWhole(name, { max: MOST_HOURS }) ?? 0;
  const read = choicesOf(usage).flatMap((name) =>
    name !== "targetBonus" && readers[name] ? [[name, readers[name]()]] : [],
  );
  return {
    ...leastChoices(usage),
    ...Object.fromEntries(read),
    focus: { dc: hours("focusDc"), cost: hours("focusCost") },
  };
}
