import { type Changes, combine, lose } from "../changes.ts";
import { sum } from "../sum.ts";
import { hits } from "./checks.ts";
import { type Damage, damage } from "./damage.ts";
import { LIFEBLOOD, STAMINA } from "./running.ts";

/** An attack as rolled, and what it does to a body. */

export interface Attack {
  /** The attack's d20, and then the touch attack's where armour is to be bypassed. */
  readonly faces: readonly number[];
  readonly bonus: number;
  /** A weapon's: the lowest face that threatens, the d20 that confirms it, and the damage that it adds. */
  readonly critical?: { readonly threat: number; readonly confirm: number; readonly extra: number };
}

export type Landing = "miss" | "hit" | "bypass" | "critical";

export interface Hit {
  readonly landed: Landing;
  /** The damage that a critical hit adds. */
  readonly extra: number;
  readonly isSaved: boolean;
}

export const PLAIN_HIT: Hit = { landed: "hit", extra: 0, isSaved: false };

const MOST_INCREMENTS = 10;

/** Without an attack nothing can miss. A bypass that misses only its touch attack is an ordinary blow. */
export function landing(attack: Attack | null, { ac, touchAc }: { ac: number; touchAc: number }): Landing {
  if (!attack) return "hit";
  const { faces, bonus, critical } = attack;
  const [first = 0, second] = faces;
  if (!hits(first, bonus, ac)) return "miss";
  if (critical && first >= critical.threat && hits(critical.confirm, bonus, ac)) return "critical";
  return second !== undefined && hits(second, bonus, touchAc) ? "bypass" : "hit";
}

/** Two squares, which allows for a diagonal, a step or a large token. */
const MELEE_METRES = 3;

/** It only warns, since many tables do not move tokens for a blow. */
export function isBeyondReach(isMelee: boolean, metres: number | null): boolean {
  return isMelee && metres !== null && Math.round(metres) > MELEE_METRES;
}

export function farthest(increment: number): number {
  return MOST_INCREMENTS * increment;
}

/** −2 for each full increment, or null beyond ten of them. An increment of 0, or an unknown distance, costs nothing. */
export function rangePenalty(metres: number | null, increment: number): number | null {
  if (metres === null || increment <= 0) return 0;
  return metres > farthest(increment) ? null : 0 - 2 * Math.floor(metres / increment);
}

interface Wound {
  readonly faces: readonly number[];
  readonly bonus: number;
  readonly hit: Hit;
  readonly facts: { readonly armour: number };
}

/** Physical damage. A bypass goes straight to Lifeblood, and a critical hit ignores armour. */
export function wounding({ faces, bonus, hit, facts }: Wound): Changes {
  const total = Math.max(sum(faces) + bonus + hit.extra, 1);
  if (hit.landed === "bypass") return losing({ stamina: 0, lifeblood: total });
  if (hit.landed === "critical") return losing({ stamina: total, lifeblood: total });
  const rolled = faces.length > 0 ? { dice: faces, bonus } : { dice: [1], bonus: bonus - 1 };
  return losing(damage({ ...rolled, armour: facts.armour }));
}

export function losing({ stamina, lifeblood }: Damage): Changes {
  return combine(lose(STAMINA, stamina), lose(LIFEBLOOD, lifeblood));
}

/** The damage among some changes. */
export function damageIn({ deltas }: Changes): Damage {
  const lost = (meter: string): number =>
    sum(deltas.filter((delta) => delta.meter === meter && delta.amount < 0).map(({ amount }) => -amount));
  return { stamina: lost(STAMINA), lifeblood: lost(LIFEBLOOD) };
}

/** What a body really loses: Stamina stops at 0, and the rest of it comes off Lifeblood. */
export function lossTo(body: Pick<Damage, "stamina">, { stamina, lifeblood }: Damage): Damage {
  const absorbed = Math.min(stamina, Math.max(body.stamina, 0));
  return { stamina: absorbed, lifeblood: lifeblood + stamina - absorbed };
}
