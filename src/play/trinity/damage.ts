import type { Target } from "../../data/messages.ts";
import { WOUNDS } from "../../rules/trinity/meters.ts";
import { type CardScoring, DamageModel } from "../../data/trinity/messages.ts";
import { t } from "../../platform/i18n.ts";
import { Refusal } from "../../platform/refusal.ts";
import { type Changes, combine, gain } from "../../rules/changes.ts";
import { SIDES, tally } from "../../rules/trinity/dice.ts";
import { afterSoak } from "../../rules/trinity/health.ts";
import type { DamageType } from "../../rules/trinity/result-tables.ts";

import type { Card } from "../card.ts";
import { rollDice } from "../dice.ts";
import { answerCard, type ReplyDraft, requireOwner } from "../post.ts";
import { requireTrinity } from "./psion.ts";

/** Damage through soak onto the health track, from a casting or a weapon alike. */

export const DAMAGE = "damage";

export interface Hit {
  readonly type: DamageType;
  /** Before soak. */
  readonly levels: number;
  readonly rulings: CardScoring;
}

export interface Wound {
  readonly soak: number;
  /** Rolled where what gets through is dice. */
  readonly dice: readonly number[];
  readonly levels: number;
  /** Whether soak would have stopped it all, but for the minimum of one level. */
  readonly isMinimum: boolean;
  readonly undone: boolean;
  readonly showsNumbers: boolean;
}

/** The reply copies the soak of this moment, so that armour put on later changes nothing. */
export async function takeDamage(card: Card, hits: ReadonlyMap<string, Hit>, { minimum = true } = {}): Promise<void> {
  if (!minimum && !game.user.isGM) throw new Refusal(t("Refusal.gmOnly"));
  const drafts: ReplyDraft[] = [];
  for (const [actor, hit] of hits) {
    if (!card.canAnswer(DAMAGE, actor)) continue;
    const soak = requireTrinity(requireOwner(actor)).system.soak()[hit.type];
    const through = afterSoak(hit.levels, soak, minimum);
    const { faces, rolls } = await rollDice(hit.rulings.damageLeft === "dice" ? through : 0, SIDES);
    const changes = wounding(hit, levelsOf(hit, through, faces));
    drafts.push({ name: DAMAGE, actor, type: "trinityDamage", data: { soak, minimum, dice: faces }, changes, rolls });
  }
  await answerCard(card, ...drafts);
}

/** What a hit did to a target, or null until its owner has taken it. */
export function woundOn(card: Card, { actor, name }: Target, hit: Hit): Wound | null {
  const answer = card.answer(DAMAGE, actor, DamageModel);
  if (!answer) return null;
  const soak = card.figure(`soak-${actor}`, t("Trinity.Target.soak", { name }), answer.data.soak);
  const through = afterSoak(hit.levels, soak, answer.data.minimum);
  const dice = card.dice(`damage-${actor}`, t("Trinity.Target.damageDice", { name }), answer.data.dice, SIDES);
  const levels = card.figure(`levels-${actor}`, t("Trinity.Target.levels", { name }), levelsOf(hit, through, dice));
  const isMinimum = through > afterSoak(hit.levels, soak, false);
  return { soak, dice, levels, isMinimum, undone: answer.undone, showsNumbers: answer.showsNumbers };
}

/** What a target's damage step should do as the card now stands. */
export function restateDamage(card: Card, target: Target, hit: Hit): Changes {
  return wounding(hit, woundOn(card, target, hit)?.levels ?? 0);
}

function levelsOf({ rulings }: Hit, through: number, dice: readonly number[]): number {
  return rulings.damageLeft === "dice" ? tally(dice.slice(0, through), rulings).successes : through;
}

function wounding({ type }: Hit, levels: number): Changes {
  return combine(gain(WOUNDS[type], levels));
}
