import { hits } from "./checks.ts";
import { type Damage, damage } from "./damage.ts";
import { sum } from "./input.ts";

export interface Attack {
  /** The attack's d20, and then the touch attack's where armour is to be bypassed. */
  readonly faces: readonly number[];
  readonly bonus: number;
}

/** All that a card can do to a body. Without an attack it cannot miss. */
export interface Blow {
  readonly attack: Attack | null;
  readonly dice: readonly number[];
  readonly bonus: number;
  /** Mental damage costs Stamina alone, whatever the armour. */
  readonly isMental: boolean;
  /** Rounds of stun, without and with a Fortitude save. */
  readonly stun: { readonly dc: number; readonly failed: number; readonly saved: number } | null;
}

export interface Defence {
  readonly armour: number;
  readonly ac: number;
  readonly touchAc: number;
}

export type Landing = "miss" | "hit" | "bypass";

/** A bypass that misses only its touch attack is an ordinary blow. */
export function landing(attack: Attack | null, { ac, touchAc }: Defence): Landing {
  if (!attack) return "hit";
  const [first = 0, second] = attack.faces;
  if (!hits(first, attack.bonus, ac)) return "miss";
  return second !== undefined && hits(second, attack.bonus, touchAc) ? "bypass" : "hit";
}

export function harm({ attack, dice, bonus, isMental }: Blow, defence: Defence): Damage {
  const landed = landing(attack, defence);
  if (landed === "miss" || dice.length === 0) return { stamina: 0, lifeblood: 0 };
  if (isMental) return { stamina: sum(dice), lifeblood: 0 };
  return landed === "bypass" ? { stamina: 0, lifeblood: sum(dice) } : damage({ dice, armour: defence.armour, bonus });
}
