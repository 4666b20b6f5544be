/** The stored numbers that Trinity's cards change, beside the pool. */

export const PSI = "psi";
export const WILLPOWER = "willpower.value";
export const WOUNDS = { bashing: "health.bashing", lethal: "health.lethal" } as const;
