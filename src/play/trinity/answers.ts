import { requireGm } from "../../platform/refusal.ts";
import { DEFY, RESIST } from "../../rules/trinity/cards/records.ts";
import { type Forecast, forecast, type Impact } from "../../rules/trinity/cards/taking.ts";
import { SIDES } from "../../rules/trinity/dice.ts";
import { kindOf } from "../../rules/trinity/kinds.ts";
import type { Card } from "../card.ts";
import { rollDice } from "../dice.ts";
import { knownEffects } from "../known-effects.ts";
import { answerCard, type ReplyDraft, requireOwner } from "../post.ts";
import { findTrinity, requireTrinity, requireWillpower } from "./actors.ts";

/** How a target's owner answers a casting or an attack. */

/** Damage or healing that has reached a target. */
export interface Arrival extends Pick<Impact, "step" | "landing"> {
  readonly actor: string;
}

export function mayAnswer(card: Card, name: string, actor: string): boolean {
  return !!findTrinity(actor) && card.canAnswer(name, actor);
}

/** Rolls each target's Willpower rating, in one request. */
export async function resist(card: Card, actors: readonly string[]): Promise<void> {
  const drafts: ReplyDraft<"trinityResistance">[] = [];
  for (const actor of actors.filter((uuid) => mayAnswer(card, RESIST, uuid))) {
    const { faces, rolls } = await rollDice(requireTrinity(requireOwner(actor)).system.willpower.max, SIDES);
    drafts.push({ name: RESIST, actor, type: "trinityResistance", data: { dice: faces }, rolls });
  }
  await answerCard(card, ...drafts);
}

export async function waive(card: Card, actor: string): Promise<void> {
  await answerCard(card, { name: RESIST, actor, type: "trinityResistance", data: { dice: [] } });
}

export async function defy(card: Card, actor: string): Promise<void> {
  requireWillpower(requireTrinity(requireOwner(actor)), 1);
  await answerCard(card, { name: DEFY, actor });
}

/** An answer that only a GM can give. */
export async function answerAsGm(card: Card, name: string, actor: string): Promise<void> {
  requireGm();
  await answerCard(card, { name, actor, again: true });
}

/** Each reply copies the soak and the wounds of this moment, so that armour put on later changes nothing. */
export async function take(card: Card, arrivals: readonly Arrival[], { minimum = true } = {}): Promise<void> {
  if (!minimum) requireGm();
  const drafts: ReplyDraft<"trinityDamage">[] = [];
  for (const { actor, step, landing } of arrivals) {
    const { taking } = kindOf(landing.result);
    if (!taking || !mayAnswer(card, step, actor)) continue;
    const { system } = requireTrinity(requireOwner(actor));
    const { soak, dice } = taking.prepare(landing, system.soak(), minimum);
    const { faces, rolls } = await rollDice(dice, SIDES);
    const wounds = { bashing: system.health.bashing, lethal: system.health.lethal };
    drafts.push({ name: step, actor, type: "trinityDamage", data: { soak, minimum, dice: faces, wounds }, rolls });
  }
  await answerCard(card, ...drafts);
}

/** What taking it would do, leaving out any soak that this user may not know of. */
export function foresee({ actor, landing }: Arrival): Forecast | null {
  const [target, { taking }] = [findTrinity(actor), kindOf(landing.result)];
  if (!target || !taking) return null;
  const { system } = target;
  return forecast(taking, landing, system.soak(knownEffects(target)), system.health);
}
