import { type Aim, pointsShort, pointsSpent } from "./aim.ts";
import { type Declared, extraPsiCap } from "./declaration.ts";
import { judgePsi, tallies, type Weighed } from "./dice.ts";
import { costOf, roll } from "./resolve.ts";
import type { Rulings } from "./rulings.ts";

/** Chances are sums of floating-point terms, so two that are equal on paper may differ by this much. */
const ROUNDING = 1e-9;

/** What one investment can be expected to bring. Resistance is left out: a target's Willpower is not the psion's to know. */
export interface Prospect {
  readonly extraPsi: number;
  readonly willpower: boolean;
  /** The chance that the effect works with enough points for the aim. */
  readonly reach: number;
  /** The mean price in psi over every roll, failures included, with the points spent as the card would spend them. */
  readonly price: number;
  /** The chance of a price above the pool. */
  readonly overdraw: number;
}

export interface Purse {
  readonly psi: number;
  readonly willpower: number;
}

/** Every investment that the psion may make, from the least extra psi to the most. */
export function prospects(declared: Declared, aim: Aim, purse: Purse, rulings: Rulings): Prospect[] {
  const choices = purse.willpower > Number(declared.impressive) ? [false, true] : [false];
  const rolls = distinctRolls(declared, rulings);
  return Array.from({ length: extraPsiCap(declared.modes) + 1 }, (_, extraPsi) =>
    choices.map((willpower) => prospect({ ...declared, extraPsi, willpower }, rolls, aim, purse, rulings)),
  ).flat();
}

/** One roll for each verdict, with the chance of all that share it. No investment changes a verdict. */
function distinctRolls({ psi, difficulty, mastered }: Declared, rulings: Rulings): Weighed[] {
  const byVerdict = new Map<string, Weighed>();
  for (const dice of tallies(psi, rulings)) {
    const { outcome, extraSuccesses } = judgePsi(dice, difficulty, mastered);
    const key = `${outcome} ${extraSuccesses}`;
    byVerdict.set(key, { ...dice, chance: dice.chance + (byVerdict.get(key)?.chance ?? 0) });
  }
  return [...byVerdict.values()];
}

function prospect(declared: Declared, rolls: readonly Weighed[], aim: Aim, purse: Purse, rulings: Rulings): Prospect {
  let [reach, price, overdraw] = [0, 0, 0];
  for (const dice of rolls) {
    const build = { rolled: roll(declared, dice), aim, rulings };
    const { psi } = costOf(build.rolled, pointsSpent(build), rulings);
    if (build.rolled.outcome === "success" && pointsShort(build, {}) <= build.rolled.points) reach += dice.chance;
    if (psi > purse.psi) overdraw += dice.chance;
    price += psi * dice.chance;
  }
  return { extraPsi: declared.extraPsi, willpower: declared.willpower, reach, price, overdraw };
}

/**
 * The cheapest way to a chance, among those least likely to overdraw.
 * A point of Willpower counts as one of psi, and is kept where the two cost the same.
 */
export function cheapest(options: readonly Prospect[], chance: number): Prospect | undefined {
  const weight = ({ price, willpower }: Prospect): number => price + (willpower ? 1 + ROUNDING : 0);
  const enough = options.filter(({ reach }) => reach >= chance - ROUNDING);
  const leastRisk = Math.min(...enough.map(({ overdraw }) => overdraw));
  return enough
    .filter(({ overdraw }) => overdraw <= leastRisk + ROUNDING)
    .sort((one, other) => weight(one) - weight(other))[0];
}
