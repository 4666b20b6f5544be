import { combine, gain } from "../../changes.ts";
import { type Effect, modifierTo } from "../../effects.ts";
import { tally } from "../dice.ts";
import { addedBy, afterSoak } from "../health.ts";
import { WOUNDS } from "../meters.ts";
import { DAMAGE_TYPES, damageAt, type DamageType } from "../result-tables.ts";
import type { Kind, Taking } from "../kind.ts";

/** The stat under which a running weapon keeps its range. Its damage is kept under the type's own name. */
export const WEAPON_RANGE = "weaponRange";

/** Through soak onto the health track, from a casting or a weapon alike. */
export const WOUNDING: Taking<"damage"> = {
  step: "damage",
  prepare({ result, amount, rulings }, soaks, minimum) {
    const soak = soaks[typeOf(result)];
    return { soak, dice: rulings.damageLeft === "dice" ? afterSoak(amount, soak, minimum) : 0 };
  },
  take({ result, amount, rulings }, body, overrides) {
    const soak = overrides.figure("soak", body.soak);
    const through = afterSoak(amount, soak, body.minimum);
    const dice = overrides.dice("damage", body.dice).slice(0, through);
    const levels = overrides.figure("levels", rulings.damageLeft === "dice" ? tally(dice, rulings).successes : through);
    const isMinimum = through > afterSoak(amount, soak, false);
    const type = typeOf(result);
    const changes = combine(gain(WOUNDS[type], addedBy(body.wounds, type, levels)));
    return { levels, changes, soaked: { soak, isMinimum, dice } };
  },
};

/** Damage that was given a duration is a weapon in the psion's hand, such as a plasma sword. */
export const damage: Kind<"damage", DamageType, "damage"> = {
  key: "damage",
  order: 1,
  results: DAMAGE_TYPES,
  parameters: [],
  shownAs: "levels",
  woundType: typeOf,
  read: (result, dots, power, rulings) => damageAt(typeOf(result), dots, power, rulings),
  isHostile: true,
  taking: WOUNDING,
  lasting: {
    kind: "weapon",
    bearer: "wielder",
    span: (offered, isAsked) => (isAsked ? offered : null),
    modifiers: ({ result, amount, range }) => [
      { stat: result, amount },
      { stat: WEAPON_RANGE, amount: range },
    ],
  },
};

export interface PsiWeapon {
  readonly type: DamageType;
  readonly levels: number;
  /** In metres. */
  readonly range: number;
}

/** What a running effect strikes for, or null where it is no weapon. */
export function weaponOf(effect: Effect): PsiWeapon | null {
  const type = DAMAGE_TYPES.find((stat) => modifierTo(stat, [effect]) > 0);
  return type ? { type, levels: modifierTo(type, [effect]), range: modifierTo(WEAPON_RANGE, [effect]) } : null;
}

function typeOf(result: string): DamageType {
  return result === "lethal" ? "lethal" : "bashing";
}
