import type { Contact } from "./usage.ts";

/** An Assault or a damaging power rolls against a shield that it meets. */
export function contests(contact: Contact): boolean {
  return contact === "assault" || contact === "blow";
}

/** The defender wins ties. */
export function breaches(attacker: number, defender: number): boolean {
  return attacker > defender;
}

/** Whether a shield that is still standing keeps the power out. It never stops a physical blow. */
export function shieldStops(contact: Contact): boolean {
  return contact === "mind" || contact === "assault";
}

/** A technological psi-shield keeps out all of Commune and Assault, even a feeling, and cannot be breached. */
export function psiShieldStops(contact: Contact): boolean {
  return shieldStops(contact) || contact === "feeling";
}
