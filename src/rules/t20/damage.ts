import { RulesError } from "../errors.ts";
import { faces, whole } from "../input.ts";
import { sum } from "../sum.ts";
import { record, signed } from "./input.ts";

export interface Hit {
  readonly dice: readonly number[];
  readonly armour?: number;
  /** A flat bonus or penalty, such as Str in melee. */
  readonly bonus?: number;
}

export interface Damage {
  readonly stamina: number;
  readonly lifeblood: number;
}

const DEAD_AT = -10;

/** An ordinary hit. Armour never spares Stamina. */
export function damage(hit: Hit): Damage {
  const { dice, armour = 0, bonus = 0 } = record("hit", hit);
  const ascending = faces("dice", dice, 100).sort((one, other) => one - other);
  if (ascending.length === 0) throw new RulesError("dice", "blank");
  const removed = Math.min(whole("armour", armour), ascending.length - 1);
  return {
    stamina: Math.max(sum(ascending) + signed("bonus", bonus), 1),
    lifeblood: Math.max(sum(ascending.slice(removed)) + bonus - (armour - removed), 0),
  };
}

export type Health = "well" | "unconscious" | "dying" | "dead";

export function health({ stamina, lifeblood }: Damage): Health {
  if (lifeblood <= DEAD_AT) return "dead";
  if (lifeblood <= 0) return "dying";
  return stamina <= 0 ? "unconscious" : "well";
}
