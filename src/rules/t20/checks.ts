import type { Damage } from "./damage.ts";
import type { Rulings } from "./rulings.ts";

export const TAKE_TEN = 10;

/** A skill or Discipline check, in which a natural 1 or 20 is nothing special. */
export function meets(face: number, bonus: number, dc: number): boolean {
  return face + bonus >= dc;
}

/** An attack or a save. */
export function hits(face: number, bonus: number, dc: number): boolean {
  return face === 20 || (face !== 1 && meets(face, bonus, dc));
}

export function chanceToMeet(bonus: number, dc: number): number {
  return Math.min(Math.max(21 + bonus - dc, 0), 20) / 20;
}

/** Taking 10 is certain, one way or the other. */
export function chanceOfCheck({ bonus, takesTen }: { bonus: number; takesTen: boolean }, dc: number): number {
  return takesTen ? Number(meets(TAKE_TEN, bonus, dc)) : chanceToMeet(bonus, dc);
}

export function chanceToHit(bonus: number, dc: number): number {
  return Math.min(Math.max(chanceToMeet(bonus, dc), 1 / 20), 19 / 20);
}

/** The chance that the attacker's total beats the defender's, who wins ties. */
export function chanceToBeat(attacker: number, defender: number): number {
  let wins = 0;
  for (let face = 1; face <= 20; face++) wins += Math.min(Math.max(20 + attacker - defender - face, 0), 20);
  return wins / 400;
}

export function costOfFailure(cost: number, { failureCost }: Pick<Rulings, "failureCost">): number {
  return { full: cost, half: Math.floor(cost / 2), one: Math.min(cost, 1), nothing: 0 }[failureCost];
}

/** A hit that costs both Stamina and Lifeblood counts once, at the larger. */
export function concentrationDc({ stamina, lifeblood }: Damage): number {
  return 10 + Math.max(stamina, lifeblood);
}

export function fortitudeDc(
  { baseDc, psiModifier, total }: { baseDc: number; psiModifier: number; total: number },
  rulings: Pick<Rulings, "fortitudeDc">,
): number {
  return rulings.fortitudeDc === "total" ? total : Math.max(baseDc + psiModifier, 0);
}
