import type { Target } from "../../data/messages.ts";
import { WILLPOWER } from "../../rules/trinity/meters.ts";
import { ResistanceModel } from "../../data/trinity/messages.ts";
import { t } from "../../platform/i18n.ts";
import { Refusal } from "../../platform/refusal.ts";
import { combine, lose } from "../../rules/changes.ts";
import { RulesError } from "../../rules/errors.ts";
import { pointsIn, resultAt, suffices } from "../../rules/trinity/aim.ts";
import { sum } from "../../rules/trinity/declaration.ts";
import { SIDES, tally } from "../../rules/trinity/dice.ts";
import { isDamage } from "../../rules/trinity/results.ts";
import { rollDice } from "../dice.ts";
import { answerCard, type ReplyDraft, requireOwner } from "../post.ts";
import type { Built, CastingCard } from "./casting.ts";
import type { Hit } from "./damage.ts";
import { requireTrinity } from "./psion.ts";

export const RESIST = "resist";
export const COMBINE = "combine";
export const DEFY = "defy";
/** The step by which a target takes a modifier. */
export const ACCEPT = "accept";

export interface Resistance {
  /** None where the target was willing. */
  readonly dice: readonly number[];
  readonly successes: number;
  readonly showsOutcome: boolean;
  readonly showsNumbers: boolean;
}

/** What an effect comes to for one target. */
export interface Impact {
  readonly target: Target;
  readonly resistance: Resistance | null;
  /** Null while it waits for a Willpower roll. */
  readonly result: number | null;
  readonly isDefied: boolean;
  /** Whether enough is left of it to do anything. */
  readonly lands: boolean;
  /** False where it follows from a roll that this user may not see. */
  readonly isKnown: boolean;
}

export function impactsOf(card: CastingCard, built: Built): Impact[] {
  const { reach, result: table } = built.shape;
  const targets = reach === "self" ? [] : card.targets;
  const resistances = targets.map((target) => (reach === "field" ? resistanceOf(card, target) : null));
  const together = isCombined(card);

  return targets.map((target, at) => {
    const resistance = resistances[at] ?? null;
    const counted = reach !== "field" ? [] : together ? resistances : [resistance];
    const isDefied = isByGm(card, DEFY, target.actor);
    const isKnown = counted.every((each) => each?.showsOutcome !== false);
    if (counted.includes(null)) return { target, resistance, result: null, isDefied, lands: false, isKnown };

    const successes = sum(counted.map((each) => each?.successes ?? 0));
    const left = Math.min(built.result, resultAt(built, pointsIn(built.dots, table), successes));
    const label = t("Trinity.Target.result", { name: target.name });
    const result = card.figure(`result-${target.actor}`, label, successes > 0 ? left : built.result);
    return { target, resistance, result, isDefied, lands: !isDefied && suffices(built.aim, result), isKnown };
  });
}

export function hitOf(card: CastingCard, { shape }: Built, { lands, result }: Impact): Hit | null {
  if (!isDamage(shape.result) || result === null) return null;
  return { type: shape.result, levels: lands ? result : 0, rulings: card.data.rulings };
}

/** The hits that have come through resistance, by target. */
export function hitsOf(card: CastingCard, built: Built): Map<string, Hit> {
  return new Map(
    impactsOf(card, built).flatMap((impact) => {
      const hit = hitOf(card, built, impact);
      return hit && hit.levels > 0 && impact.isKnown ? [[impact.target.actor, hit]] : [];
    }),
  );
}

export function isCombined(card: CastingCard): boolean {
  return isByGm(card, COMBINE, card.casterUuid);
}

/** Rolls each target's Willpower rating, in one request. */
export async function resist(card: CastingCard, actors: readonly string[]): Promise<void> {
  const drafts: ReplyDraft[] = [];
  for (const actor of actors.filter((uuid) => card.canAnswer(RESIST, uuid))) {
    const { faces, rolls } = await rollDice(requireTrinity(requireOwner(actor)).system.willpower.max, SIDES);
    drafts.push({ name: RESIST, actor, type: "trinityResistance", data: { dice: faces }, rolls });
  }
  await answerCard(card, ...drafts);
}

export async function waive(card: CastingCard, actor: string): Promise<void> {
  await answerCard(card, { name: RESIST, actor, type: "trinityResistance", data: { dice: [] } });
}

export async function combineResistance(card: CastingCard): Promise<void> {
  if (!game.user.isGM) throw new Refusal(t("Refusal.gmOnly"));
  await answerCard(card, { name: COMBINE, actor: card.casterUuid });
}

export async function defy(card: CastingCard, actor: string): Promise<void> {
  if (!game.user.isGM) throw new Refusal(t("Refusal.gmOnly"));
  const left = requireTrinity(requireOwner(actor)).system.willpower.value;
  if (left < 1) throw new RulesError("willpower", "willpowerShort", { cost: 1, left });
  await answerCard(card, { name: DEFY, actor, changes: combine(lose(WILLPOWER, 1)) });
}

/** A roll stands even when it has been undone, or undoing it would be a way out of it. */
function resistanceOf(card: CastingCard, { actor, name }: Target): Resistance | null {
  const answer = card.answer(RESIST, actor, ResistanceModel);
  if (!answer) return null;
  const dice = card.dice(`resist-${actor}`, t("Trinity.Target.resistDice", { name }), answer.data.dice, SIDES);
  const successes = card.figure(
    `resisted-${actor}`,
    t("Trinity.Target.resisted", { name }),
    tally(dice, card.data.rulings).successes,
  );
  return { dice, successes, showsOutcome: answer.showsOutcome, showsNumbers: answer.showsNumbers };
}

/** For what only a GM may allow: a player's hand-made step does not count. */
function isByGm(card: CastingCard, name: string, actor: string): boolean {
  return card.stands(name, actor) && card.taken(name, actor)?.messages[0].author?.isGM === true;
}
