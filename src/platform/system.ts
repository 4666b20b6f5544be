export const SYSTEM = "psionics";

export const GAME_IDS = ["trinity", "t20"] as const;
export type GameId = (typeof GAME_IDS)[number];

/** The address of a template, from its name under `templates/`, such as "shared/card". */
export function template(name: string): string {
  return `systems/${SYSTEM}/templates/${name}.hbs`;
}

/** The address of an icon, from its name under `icons/`, such as "shared/psi". */
export function icon(name: string): string {
  return `systems/${SYSTEM}/icons/${name}.svg`;
}
