import { LIMITS } from "../../rules/limits.ts";
import { BACKLASH } from "../../rules/trinity/cards/records.ts";
import { SIDES, tally } from "../../rules/trinity/dice.ts";
import { levelsLeft } from "../../rules/trinity/health.ts";
import { type Rolled, rollDice, rollFormula } from "../dice.ts";
import { answerCard } from "../post.ts";
import { requireTrinity } from "./actors.ts";
import { type CastingCard, seenOn } from "./casting.ts";

/** The backlash that follows a price above the pool. */

export function shortfallOn(card: CastingCard): number {
  return seenOn(card).numbers?.overdraw?.shortfall ?? 0;
}

/** By the GM's formula, or else with Psi dice. */
export async function rollBacklash(card: CastingCard): Promise<void> {
  const { psi, rulings } = card.data;
  if (rulings.backlash === "") {
    const rolled = await rollDice(psi, SIDES);
    return takeBacklash(card, tally(rolled.faces, rulings).successes, rolled);
  }
  const rollData = { ...card.caster?.getRollData(), shortfall: shortfallOn(card) };
  const { total, rolls } = await rollFormula("backlash", rulings.backlash, rollData);
  await takeBacklash(card, Math.min(Math.max(0, Math.floor(total)), LIMITS.magnitude), { rolls });
}

export async function takeBacklash(card: CastingCard, amount: number, rolled: Partial<Rolled> = {}): Promise<void> {
  const { faces: dice = [], rolls = [] } = rolled;
  const shortfall = shortfallOn(card.fresh());
  if (shortfall === 0) return;
  const data = { shortfall, amount, dice, levelsLeft: levelsLeft(requireTrinity(card.caster).system.health) };
  await answerCard(card, { name: BACKLASH, actor: card.casterUuid, type: "trinityBacklash", data, rolls });
}
