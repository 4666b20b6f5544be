export const PACES = ["walk", "run", "sprint"] as const;

/** In metres a turn. */
export function movement(dexterity: number): Record<(typeof PACES)[number], number> {
  return { walk: 5, run: dexterity + 12, sprint: 3 * dexterity + 20 };
}
