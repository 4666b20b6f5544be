import type { CheckModel } from "../../data/t20/messages.ts";
import { SkillModel } from "../../data/t20/training.ts";
import { type ItemOf, itemsOf } from "../../documents/item.ts";
import { signed, t } from "../../platform/i18n.ts";
import { findT20, type T20Actor } from "../../play/t20/actors.ts";
import { Figures } from "../../rules/cards/figures.ts";
import type { CardRecord } from "../../rules/cards/record.ts";
import type { Check, Score } from "../../rules/contests/roll.ts";
import { ABILITIES, SAVES } from "../../rules/t20/abilities.ts";
import { bonusFor } from "../../rules/t20/bonuses.ts";
import { isOpposable } from "../../rules/t20/cards/check.ts";
import { d20 } from "../../rules/t20/cards/rolls.ts";
import { DICE_RULES, rulingsOf } from "../../rules/t20/contests.ts";
import { HARM_KINDS, harmFacts } from "../../rules/t20/harm.ts";
import { OPPOSED_BY, SKILL_ABILITIES, SKILL_KEYS } from "../../rules/t20/skills.ts";
import type { Contests, Skill, Trait } from "../contests/contests.ts";
import { modifierControl, modifierIn, takeTenControl } from "./dialog/rolling.ts";
import { rollText } from "./words.ts";

const CONCENTRATION = "concentration";
const HARM_TERMS = ["hit", "stamina", "lifeblood", "armour"] as const;

/** T20's side of opposed rolls, and of the GM's requests and damage. */
export const CONTESTS: Contests<T20Actor> = {
  game: "t20",
  diceRules: DICE_RULES,
  find: findT20,
  traits,
  skills(actors) {
    const own = actors.flatMap((actor) => itemsOf(actor, SkillModel)).map(skillOf);
    return [...new Map([...own, ...commonSkills()].map((skill) => [skill.key, skill])).values()];
  },
  checkOf,
  /** A roll that names no check, such as a bare Discipline's, is answered with Will. */
  counter(check) {
    const skill = commonSkills().find(({ key }) => key === OPPOSED_BY[check.skill]);
    return skill ? skillCheck(skill) : check.trait ? check : traitCheck("will");
  },
  controls: (_actor, check) => [modifierControl(), ...(isSave(check) ? [] : [takeTenControl()])],
  plan: (actor, check, input) => ({
    label: check.label,
    count: !isSave(check) && input.flag("takeTen") ? 0 : 1,
    bonus: bonusFor(actor.system, check, actor.system.skill(check.skill)) + modifierIn(input),
    rulings: rulingsOf(isSave(check)),
  }),
  words: {
    labels: () => ({
      trait: t("T20.Contest.trait"),
      skill: t("T20.Contest.skill"),
      difficulty: t("T20.Price.dc"),
      bonus: t("T20.Contest.bonus"),
    }),
    usualDifficulty: "15",
    plan: ({ bonus }) => t("T20.Roll.d20", { bonus: signed(bonus) }),
    total: String,
    roll: ({ dice, bonus, total }) => rollText({ faces: dice, bonus, total }),
  },
  harm: {
    kinds: HARM_KINDS,
    facts: ({ system: { stamina, lifeblood, armourRating } }) =>
      harmFacts(
        { stamina: stamina.value, lifeblood: lifeblood.value },
        { stamina: stamina.max, lifeblood: lifeblood.max },
        armourRating,
      ),
    name: (term) => t(`T20.Contest.${HARM_TERMS.find((each) => each === term) ?? "hit"}`),
    ignoresArmour: () => t("T20.Contest.noArmour"),
  },
};

export function openingOf({ data, overrides }: CardRecord<CheckModel, unknown>): Score | null {
  if (!isOpposable(data.kind)) return null;
  const { faces, bonus } = d20(new Figures(overrides), "check", data);
  return DICE_RULES.score({ label: "", dice: faces, bonus, rulings: {} });
}

export function traitCheck(key: string): Check {
  return checkOf(traits().find((trait) => trait.key === key) ?? { key, label: key });
}

export function itemCheck(item: ItemOf<SkillModel>): Check {
  return skillCheck(skillOf(item));
}

function traits(): Trait[] {
  return [
    ...ABILITIES.map((key) => ({ key, label: t("T20.Check.ability", { name: t(`T20.Ability.${key}`) }) })),
    ...SAVES.map((key) => ({ key, label: t("T20.Check.save", { name: t(`T20.Save.${key}`) }), standsAlone: true })),
    { key: CONCENTRATION, label: t("T20.Check.concentration"), standsAlone: true },
  ];
}

function commonSkills(): Skill[] {
  return SKILL_KEYS.map((key) => ({ key, label: t(`T20.Contest.Skill.${key}`), trait: SKILL_ABILITIES[key] }));
}

function skillOf({ name, system }: ItemOf<SkillModel>): Skill {
  return { key: system.knownAs, label: name, trait: system.ability };
}

export function skillCheck(skill: Skill): Check {
  return checkOf({ key: skill.trait, label: "" }, skill);
}

function checkOf(trait: Trait, skill?: Skill): Check {
  return { trait: trait.key, skill: skill?.key ?? "", label: (skill ?? trait).label };
}

function isSave({ trait }: Check): boolean {
  return SAVES.some((save) => save === trait);
}
