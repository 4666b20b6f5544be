import { AbilityModel } from "../../../data/trinity/gear.ts";
import { setting } from "../../../data/trinity/settings.ts";
import { type ItemOf, itemsOf } from "../../../documents/item.ts";
import { t } from "../../../platform/i18n.ts";
import { icon } from "../../../platform/system.ts";
import { isEmpty } from "../../../play/ammunition.ts";
import type { Attempt } from "../../../play/trinity/action.ts";
import { requireWillpower, type TrinityActor } from "../../../play/trinity/actors.ts";
import {
  isBodily,
  nextAction,
  type Pairing,
  partsFor,
  skillOf,
  traitName,
  traitsOf,
} from "../../../play/trinity/pool.ts";
import type { Weapon } from "../../../play/trinity/weapons.ts";
import { RulesError } from "../../../rules/errors.ts";
import { whole } from "../../../rules/input.ts";
import { LIMITS } from "../../../rules/limits.ts";
import { difficultyOf, MAX_ACTIONS, poolOf } from "../../../rules/trinity/pool.ts";
import type { Input, Values } from "../../dialog/input.ts";
import type { Control, Option } from "../../parts/controls.ts";
import { upTo } from "../options.ts";
import { untrainedAbilities } from "../sheets/missing.ts";

/** The inputs of an ordinary roll, and the pool that they make. */

const MAX_MODIFIER = 30;

export function startValues(actor: TrinityActor, { trait, ability, untrained }: Pairing): Values {
  const { actions, nth } = nextAction(actor);
  const plain = { modifier: "0", difficulty: "0", willpower: "false", specialty: "false" };
  return { ...plain, trait, ability: ability?.id ?? untrained ?? "", actions: String(actions), nth: String(nth) };
}

/** What any roll can be given, whatever it is made with. */
export function effortControls(actor: TrinityActor, values: Values): Control[] {
  const names = abilityIn(actor, values.ability)?.system.specialtyList.join(", ");
  const actions = Math.min(Number(values.actions) || 1, MAX_ACTIONS);
  const controls: (Control | false)[] = [
    { name: "modifier", label: t("Trinity.Part.modifier"), kind: "number" },
    {
      name: "actions",
      label: t("Trinity.Action.actions"),
      kind: "segments",
      options: countOptions(MAX_ACTIONS),
      look: "wide",
    },
    actions > 1 && {
      name: "nth",
      label: t("Trinity.Action.nth"),
      kind: "segments",
      options: countOptions(actions),
      look: "wide",
    },
    !!names && { name: "specialty", label: t("Trinity.Action.specialty", { names }), kind: "check", look: "wide" },
    { name: "willpower", label: t("Trinity.Action.willpower"), kind: "check", look: "wide" },
  ];
  return controls.filter((control) => control !== false);
}

/** Lowering the number of actions lowers "which action" with it, so that there is no third of two. */
export function followActions(name: string, { actions = "1", nth = "1" }: Values): Values {
  return name === "actions" && Number(nth) > Number(actions) ? { nth: actions } : {};
}

export function readAttempt(actor: TrinityActor, weapon: Weapon | undefined, input: Input): Attempt {
  const { system } = actor;
  const trait = input.choice("trait", traitsOf(actor));
  const ability = abilityIn(actor, input.text("ability"));
  const untrained = untrainedAbilities(actor).find((key) => key === input.text("ability"));
  if (input.text("ability") && !ability && !untrained)
    throw new RulesError("ability", "notAChoice", { value: input.text("ability") });
  const willpower = input.flag("willpower");
  requireWillpower(actor, Number(willpower));
  if (weapon?.item && isEmpty(weapon.item)) throw new RulesError("weapon", "clipEmpty", { name: weapon.name });

  const actions = input.whole("actions", { min: 1, max: MAX_ACTIONS });
  const split = { actions, nth: input.whole("nth", { min: 1, max: actions }) };
  const extras = {
    hasSpecialty: input.flag("specialty") && !!ability?.system.specialtyList.length,
    accuracy: weapon ? system.changed("attack", weapon.accuracy) : 0,
    modifier: input.whole("modifier", { min: -MAX_MODIFIER, max: MAX_MODIFIER }),
    split,
  };
  const parts = partsFor(actor, { trait, ability }, extras);
  whole("modifier", poolOf(parts), { max: LIMITS.dice });
  const stated = input.whole("difficulty", { max: MAX_MODIFIER });
  const hit = weapon?.attack() ?? null;
  const damageLeft = setting(hit?.isPsi ? "damageLeft" : "weaponDamageLeft");
  const skill = untrained ? t(`Trinity.Ability.${untrained}`) : ability?.name;
  // An opponent's one pool stands for any Attribute and Ability, so the Ability alone names the roll.
  const label = [!(skill && trait === "pool") && traitName(trait), skill].filter(Boolean).join(" + ");
  return {
    title: weapon?.name ?? label,
    check: { trait, skill: ability ? skillOf(ability) : (untrained ?? ""), label },
    img: (weapon ?? ability)?.img ?? icon("shared/skill"),
    parts,
    split,
    difficulty: Math.min(difficultyOf(stated, system.modifier("difficulty"), isBodily(trait)), LIMITS.dice),
    bought: willpower ? setting("willpowerBuys") : 0,
    rulings: { successOn: setting("successOn"), tensTwice: setting("tensTwice"), damageLeft },
    hit,
  };
}

function abilityIn(actor: TrinityActor, chosen: string | undefined): ItemOf<AbilityModel> | undefined {
  return itemsOf(actor, AbilityModel).find(({ id }) => id === chosen);
}

function countOptions(last: number): Option[] {
  return upTo(last).map((value) => ({ value, label: String(value) }));
}
