/** What a dot costs in XP. */

export const BACKGROUNDS = ["allies", "cipher", "citizenship", "devices", "influence", "mentor", "resources"] as const;

/** A trait's price is its current rating times this. Those that start with "new" are the flat price of a first dot. */
export const DEFAULT_PRICES = {
  attribute: 4,
  ability: 2,
  newAbility: 3,
  background: 2,
  newBackground: 2,
  willpower: 1,
  mode: 5,
  newMode: 8,
  psi: 6,
};
export type Prices = Readonly<typeof DEFAULT_PRICES>;

const FIRST_DOT = { ability: "newAbility", background: "newBackground", mode: "newMode" } as const;

export type Trait = keyof typeof FIRST_DOT | "attribute" | "willpower" | "psi";

export function dotPrice(trait: Trait, rating: number, prices: Prices): number {
  const isItem = trait === "ability" || trait === "background" || trait === "mode";
  return rating === 0 && isItem ? prices[FIRST_DOT[trait]] : Math.max(rating, 1) * prices[trait];
}
