import { AbilityModel, WeaponModel } from "../../../data/trinity/gear.ts";
import { OpponentModel } from "../../../data/trinity/opponent.ts";
import { rulingsInForce, setting } from "../../../data/trinity/settings.ts";
import { type ItemOf, itemsOf } from "../../../documents/item.ts";
import { t } from "../../../platform/i18n.ts";
import { icon } from "../../../platform/system.ts";
import { type Attempt, diceFor } from "../../../play/trinity/action.ts";
import { type TrinityActor } from "../../../play/trinity/psion.ts";
import { RulesError } from "../../../rules/errors.ts";
import { whole } from "../../../rules/input.ts";
import { LIMITS } from "../../../rules/limits.ts";
import { ATTRIBUTES } from "../../../rules/trinity/traits.ts";
import type { Input } from "../../dialog/input.ts";

/** What an ordinary roll starts from. "pool" is an opponent's one pool, and the last two ignore wounds. */
export const TRAITS = [...ATTRIBUTES, "pool", "willpower", "psi"] as const;
export type Trait = (typeof TRAITS)[number];

const MAX_MODIFIER = 30;

/** Reads the dialog of an ordinary roll into its pool. */
export function readAttempt(actor: TrinityActor, weapon: ItemOf<WeaponModel> | undefined, input: Input): Attempt {
  const { system } = actor;
  const trait = input.choice("trait", traitsOf(actor));
  const ability = itemsOf(actor, AbilityModel).find(({ id }) => id === input.text("ability"));
  if (input.text("ability") && !ability)
    throw new RulesError("ability", "notAChoice", { value: input.text("ability") });
  const willpower = input.flag("willpower");
  if (willpower && system.willpower.value < 1)
    throw new RulesError("willpower", "willpowerShort", { cost: 1, left: 0 });

  const isBodily = trait !== "willpower" && trait !== "psi";
  const extras = [
    { label: ability?.name ?? "", dice: ability?.system.score ?? 0 },
    { label: t("Trinity.Item.FIELDS.accuracy.label"), dice: weapon?.system.accuracy ?? 0 },
    { label: t("Trinity.Action.effects"), dice: isBodily ? system.modifier("dice") : 0 },
    { label: t("Trinity.Action.wounds"), dice: isBodily ? -system.woundPenalty : 0 },
    { label: t("Trinity.Action.modifier"), dice: input.whole("modifier", { min: -MAX_MODIFIER, max: MAX_MODIFIER }) },
  ];
  const parts = [{ label: traitName(trait), dice: ratingOf(actor, trait) }, ...extras.filter(({ dice }) => dice !== 0)];
  whole("modifier", diceFor({ parts }), { max: LIMITS.dice });
  const { successOn, tensTwice, damageLeft } = rulingsInForce();
  const hindrance = isBodily ? system.modifier("difficulty") : 0;
  return {
    title: weapon?.name ?? [traitName(trait), ability?.name].filter(Boolean).join(" + "),
    img: (weapon ?? ability)?.img ?? icon("shared/skill"),
    parts,
    difficulty: Math.min(input.whole("difficulty", { max: MAX_MODIFIER }) + Math.max(0, hindrance), LIMITS.dice),
    bought: willpower ? setting("willpowerBuys") : 0,
    rulings: { successOn, tensTwice, damageLeft },
    hit: weapon ? hitWith(actor, weapon.system) : null,
  };
}

function hitWith({ system }: TrinityActor, { damage, damageType, addsStrength }: WeaponModel): Attempt["hit"] {
  const levels = damage + (addsStrength ? system.attribute("strength") : 0);
  return { type: damageType, levels };
}

export function traitsOf({ system }: TrinityActor): Trait[] {
  return TRAITS.filter((trait) => trait !== "pool" || !system.isCharacter);
}

export function traitName(trait: Trait): string {
  if (trait === "pool") return t("Trinity.Actor.FIELDS.dice.label");
  return trait === "willpower" || trait === "psi" ? t(`Trinity.Meter.${trait}`) : t(`Trinity.Stat.${trait}`);
}

function ratingOf({ system }: TrinityActor, trait: Trait): number {
  if (trait === "pool") return system instanceof OpponentModel ? system.dice : 0;
  if (trait === "willpower") return system.willpower.max;
  return trait === "psi" ? system.psi : system.attribute(trait);
}
