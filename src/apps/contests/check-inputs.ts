import type { PsionActor } from "../../documents/actor.ts";
import { t } from "../../platform/i18n.ts";
import { RulesError } from "../../rules/errors.ts";
import type { Check } from "../../rules/contests/roll.ts";
import type { Input, Values } from "../dialog/input.ts";
import type { Control, Option } from "../parts/controls.ts";
import type { Contests, Skill, Trait } from "./contests.ts";

/** The two lists in which a form chooses what to roll. */
export interface CheckInputs {
  readonly controls: readonly Control[];
  /** A skill brings its usual trait with it. */
  follow(this: void, name: string, values: Values): Values | undefined;
  read(input: Input): Check;
}

export function checkInputs(contests: Contests, actors: readonly PsionActor[]): CheckInputs {
  const [traits, labels] = [contests.traits(), contests.words.labels()];
  const skills = contests.skills(actors).toSorted((one, other) => one.label.localeCompare(other.label));
  const traitIn = (values: Values): Trait | undefined => traits.find(({ key }) => key === values.trait);
  const skillIn = (values: Values): Skill | undefined => skills.find(({ key }) => key === values.skill);
  const none = { value: "", label: t("Contest.noSkill") };
  return {
    controls: [
      { name: "skill", label: labels.skill, kind: "select", options: [none, ...skills.map(optionOf)] },
      { name: "trait", label: labels.trait, kind: "select", options: traits.map(optionOf) },
    ],
    follow(name, values) {
      const skill = name === "skill" && skillIn(values);
      if (skill) return { trait: skill.trait };
      return name === "trait" && traitIn(values)?.standsAlone ? { skill: "" } : undefined;
    },
    read({ values }) {
      const trait = traitIn(values);
      if (!trait) throw new RulesError("trait", "blank");
      return contests.checkOf(trait, skillIn(values));
    },
  };
}

function optionOf({ key, label }: Trait | Skill): Option {
  return { value: key, label };
}
