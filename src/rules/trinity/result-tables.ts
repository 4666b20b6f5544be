import type { Rulings } from "./rulings.ts";

/** The author's printed tables, which turn dots into a result. */

export const DAMAGE_TYPES = ["bashing", "lethal"] as const;
export type DamageType = (typeof DAMAGE_TYPES)[number];

/** What the damage table reads from a casting. */
export interface Power {
  readonly psi: number;
  readonly extraSuccesses: number;
  readonly extraPsi: number;
}

/** The fixed rows from 0 dots on. Two rows of Psi follow, then Psi + X, and `bonusFrom` dots add the bonus. */
const DAMAGE = {
  bashing: { fixed: [0, 2, 3, 4, 5], bonusFrom: 9 },
  lethal: { fixed: [0, 0, 0, 1, 2, 3, 4], bonusFrom: 10 },
} as const;

export function damageAt(type: DamageType, dots: number, power: Power, { damageBonus }: Rulings): number {
  const { fixed, bonusFrom } = DAMAGE[type];
  if (dots < fixed.length + 2) return fixed[dots] ?? power.psi;
  const bonus = damageBonus === "dots" ? half(dots - bonusFrom + 1) : half(power.extraPsi);
  return power.psi + power.extraSuccesses + (dots >= bonusFrom ? bonus : 0);
}

/** Modifier and Control climb alike: one a dot up to 5, then one for every two. */
export function levelAt(dots: number): number {
  return dots > 5 ? 5 + half(dots - 5) : dots;
}

function half(number: number): number {
  return Math.floor(number / 2);
}
