export const ABILITIES = ["str", "dex", "con", "int", "edu", "wis", "cha", "soc", "psi"] as const;
export type Ability = (typeof ABILITIES)[number];

export const SAVES = ["fortitude", "reflex", "will"] as const;
export type Save = (typeof SAVES)[number];
export const SAVE_ABILITY: Readonly<Record<Save, Ability>> = { fortitude: "con", reflex: "dex", will: "wis" };

export const ROUND_SECONDS = 6;

/** The ability that a row of effects names. */
export function abilityIn({ stat }: { readonly stat: string }): Ability {
  return ABILITIES.find((ability) => ability === stat) ?? ABILITIES[0];
}

export function statIn(part: { readonly stat: string }): string {
  return `abilities.${abilityIn(part)}`;
}

export function modifier(score: number): number {
  return Math.floor(score / 2) - 5;
}

/** Touch AC is the same with an Armour Rating of 0. */
export function armourClass(dex: number, armour: number): number {
  return 10 + armour + modifier(dex);
}
