import type { Ability } from "./abilities.ts";

export const FAILURE_COSTS = ["full", "half", "one", "nothing"] as const;
export const RECOVERIES = ["rest", "hourly"] as const;
export const FORTITUDE_DCS = ["base", "total"] as const;
export const GROWTH_OPTIONS = ["off", "one", "two"] as const;

/** What a GM can decide for the world. The last six are the author's optional rules. */
export interface Rulings {
  readonly keyAbility: Ability;
  readonly emptyPoolKnocksOut: boolean;
  readonly failureCost: (typeof FAILURE_COSTS)[number];
  readonly recovery: (typeof RECOVERIES)[number];
  readonly timeForEachSense: boolean;
  readonly fortitudeDc: (typeof FORTITUDE_DCS)[number];
  readonly growth: (typeof GROWTH_OPTIONS)[number];
  /** Stands in for PSI in every test while PSI grows with level. */
  readonly growthAbility: Ability;
  readonly drugs: boolean;
  readonly longFocus: boolean;
  readonly gestalts: boolean;
  readonly amplifiers: boolean;
}

export const DEFAULT_RULINGS: Rulings = {
  keyAbility: "psi",
  emptyPoolKnocksOut: true,
  failureCost: "full",
  recovery: "rest",
  timeForEachSense: true,
  fortitudeDc: "base",
  growth: "off",
  growthAbility: "wis",
  drugs: false,
  longFocus: false,
  gestalts: false,
  amplifiers: false,
};

/** The ability that is rolled where the rules name `ability`. */
export function testedAbility(ability: Ability, { growth, growthAbility }: Rulings): Ability {
  return ability === "psi" && growth !== "off" ? growthAbility : ability;
}
