import type { Target } from "../../data/messages.ts";
import type { BoosterModel } from "../../data/t20/gear.ts";
import type { BoostModel } from "../../data/t20/messages.ts";
import type { Used } from "../../documents/handlers.ts";
import type { ItemOf } from "../../documents/item.ts";
import type { RulesError } from "../../rules/errors.ts";
import { isAmplifier, malfunctionRounds, subjectOf } from "../../rules/t20/boosts.ts";
import { DOSE } from "../../rules/t20/cards/boost.ts";
import { doseMeter, doseProblem } from "../../rules/t20/doses.ts";
import type { Facts } from "../../rules/t20/facts.ts";
import type { Card } from "../card.ts";
import type { Rolling } from "../dice.ts";
import { expected } from "../ledger.ts";
import { answerCard, postCard } from "../post.ts";
import { idsOf, requireT20, type T20Actor } from "./actors.ts";
import { rollRows } from "./rows.ts";
import { currentFacts } from "./world.ts";

/** Drugs and amplifiers. They add a running effect, and leave the real PSI score alone. */

export type Booster = ItemOf<BoosterModel>;

/** What the rules note of somebody who is about to take it. */
export function takerFacts(actor: T20Actor, item: Booster): Facts {
  return currentFacts(actor, { user: actor.uuid, subject: item.system.subject });
}

/** Counts the doses that have yet to be settled, so that a macro cannot go past the last. `spent` are paid for already. */
export function dosesProblem(
  actor: T20Actor,
  { id, name, system }: Booster,
  targets: number,
  spent = 0,
): RulesError | undefined {
  const left = expected(actor).meters[doseMeter(id ?? "")];
  return doseProblem(name, system.supply, left === undefined ? null : left + spent, targets);
}

export async function useBoost(
  actor: T20Actor,
  item: Booster,
  targets: readonly Target[],
  { mode, byHand }: Rolling,
): Promise<Used> {
  const { source, recipe } = item.system;
  const { faces, ...rolled } = await rollRows(recipe.effects, {}, { mode, byHand });
  const problem = dosesProblem(actor, item, targets.length);
  if (problem) throw problem;
  // An amplifier of data format 1 has no subject by which the next one would renew it.
  const replaces = actor.system.books.effects.filter(
    ({ kind, subject }) => isAmplifier(source) && isAmplifier(kind) && !subject,
  );
  const data = {
    source,
    recipe,
    item: item.system.knownAs,
    spends: actor.system.dosesOf(item) === null ? "" : (item.id ?? ""),
    dice: faces,
    time: game.time.worldTime,
    self: takerFacts(actor, item),
    replaces: idsOf(replaces),
  };
  return postCard(actor, { type: "t20Boost", title: item.name, img: item.img ?? "", data, targets, mode, ...rolled });
}

export async function takeDose(card: Card<BoostModel>, actor: string): Promise<void> {
  const facts = currentFacts(requireT20(actor), { user: actor, subject: subjectOf(card.data.source, card.data.item) });
  await answerCard(card, { name: DOSE, actor, type: "t20Dose", data: { facts } });
}

/** Whether it is running, and is of a sort that can fail. */
export function canMalfunction(actor: T20Actor, item: Booster): boolean {
  return malfunctionRounds(item.system.recipe) !== null && runningFrom(actor, item).length > 0;
}

/** The ids of its running effects. */
export function runningFrom(actor: T20Actor, item: Booster): string[] {
  return idsOf(actor.system.books.effects.filter((effect) => item.system.hasStarted(effect)));
}
