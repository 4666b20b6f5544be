import { RulesError } from "../errors.ts";
import { faces, whole } from "../input.ts";
import { record, sum } from "./input.ts";

export interface Hit {
  readonly dice: readonly number[];
  readonly armour?: number;
}

export interface Damage {
  readonly stamina: number;
  readonly lifeblood: number;
}

export const DEAD_AT = -10;

/** An ordinary hit. Armour never spares Stamina. */
export function damage(hit: Hit): Damage {
  const { dice, armour = 0 } = record("hit", hit);
  const ascending = faces("dice", dice, 100).sort((one, other) => one - other);
  if (ascending.length === 0) throw new RulesError("dice", "blank");
  const removed = Math.min(whole("armour", armour), ascending.length - 1);
  return { stamina: sum(ascending), lifeblood: Math.max(sum(ascending.slice(removed)) - (armour - removed), 0) };
}

/** What is really lost by someone with `staminaLeft`: Stamina stops at 0, and the rest goes to Lifeblood. */
export function suffer({ stamina, lifeblood }: Damage, staminaLeft: number): Damage {
  const absorbed = Math.min(stamina, Math.max(staminaLeft, 0));
  return { stamina: absorbed, lifeblood: lifeblood + stamina - absorbed };
}

export type Health = "well" | "unconscious" | "dying" | "dead";

export function health({ stamina, lifeblood }: Damage): Health {
  if (lifeblood <= DEAD_AT) return "dead";
  if (lifeblood <= 0) return "dying";
  return stamina <= 0 ? "unconscious" : "well";
}
