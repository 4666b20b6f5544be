import { shotsLeft } from "../../data/ammunition.ts";
import type { WeaponModel } from "../../data/trinity/gear.ts";
import type { ItemOf } from "../../documents/item.ts";
import type { Effect } from "../../rules/effects.ts";
import type { Attack } from "../../rules/trinity/cards/records.ts";
import { weaponOf } from "../../rules/trinity/kinds/damage.ts";
import { isCloseCombat } from "../../rules/trinity/pool.ts";
import type { AbilityKey } from "../../rules/trinity/traits.ts";
import { knownEffects } from "../known-effects.ts";
import type { TrinityActor } from "./actors.ts";

/** Something to attack with: an Item, or a running effect such as a plasma sword. */
export interface Weapon {
  readonly name: string;
  readonly img: string;
  readonly item: ItemOf<WeaponModel> | null;
  readonly ability: AbilityKey;
  readonly accuracy: number;
  /** With the wielder's numbers of this moment. */
  attack(): Attack;
}

export function itemWeapon(actor: TrinityActor, item: ItemOf<WeaponModel>): Weapon {
  const { ability, accuracy, damage, damageType, addsStrength, range } = item.system;
  const attack = (): Attack => ({
    type: damageType,
    levels: Math.max(
      actor.system.changed("damage", damage + (addsStrength ? actor.system.attribute("strength") : 0)),
      0,
    ),
    range,
    isClose: isCloseCombat(ability),
    isPsi: false,
    shotFrom: shotsLeft(item) === null ? "" : (item.id ?? ""),
  });
  return { name: item.name, img: item.img ?? "", item, ability, accuracy, attack };
}

/** The running effects that this user may know of and that can be struck with, by their ids. */
export function psiWeapons(actor: TrinityActor): (Weapon & Pick<Effect, "id" | "card">)[] {
  return knownEffects(actor).flatMap((effect) => {
    const weapon = effectWeapon(effect);
    return weapon ? { ...weapon, id: effect.id, card: effect.card } : [];
  });
}

function effectWeapon(effect: Effect): Weapon | null {
  const weapon = weaponOf(effect);
  if (!weapon) return null;
  const attack = (): Attack => ({ ...weapon, isClose: true, isPsi: true, shotFrom: "" });
  return { name: effect.name, img: effect.img, item: null, ability: "melee", accuracy: 0, attack };
}
