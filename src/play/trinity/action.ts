import { WILLPOWER } from "../../rules/trinity/meters.ts";
import type { ActionModel, CardScoring } from "../../data/trinity/messages.ts";
import type { Used } from "../../documents/handlers.ts";
import { t } from "../../platform/i18n.ts";
import { type Changes, combine, lose } from "../../rules/changes.ts";
import { SIDES, tally, type Verdict } from "../../rules/trinity/dice.ts";
import { damageOf, judgeAction, poolOf } from "../../rules/trinity/traits.ts";
import type { Card } from "../card.ts";
import { rollDice } from "../dice.ts";
import { postCard } from "../post.ts";
import { currentTargets } from "../targets.ts";
import type { Rolling } from "./cast.ts";
import { DAMAGE, type Hit, restateDamage } from "./damage.ts";
import type { TrinityActor } from "./psion.ts";

/** An ordinary roll: a pool of dice against a difficulty, and for an attack its damage. */

export interface Part {
  readonly label: string;
  readonly dice: number;
}

export interface Attempt {
  readonly title: string;
  readonly img: string;
  readonly parts: readonly Part[];
  readonly difficulty: number;
  /** The successes that a point of Willpower buys, or 0 where none is spent. */
  readonly bought: number;
  readonly rulings: CardScoring;
  /** An attack's damage before extra successes. */
  readonly hit: Omit<Hit, "rulings"> | null;
}

export interface Action extends Verdict {
  readonly dice: readonly number[];
  readonly difficulty: number;
  /** Null for a miss, and for a roll that is no attack. */
  readonly hit: Hit | null;
}

export function diceFor({ parts }: Pick<Attempt, "parts">): number {
  return poolOf(parts.map(({ dice }) => dice));
}

export async function rollAction(actor: TrinityActor, attempt: Attempt, rolling: Rolling): Promise<Used> {
  const { title, img, ...data } = attempt;
  const targets = attempt.hit ? currentTargets() : [];
  const { faces, rolls, byHand } = await rollDice(diceFor(attempt), SIDES, rolling.byHand);
  return postCard(actor, {
    type: "trinityAction",
    data: { ...data, dice: faces },
    changes: combine(lose(WILLPOWER, Number(attempt.bought > 0))),
    title,
    img,
    targets,
    rolls,
    byHand,
    mode: rolling.mode,
  });
}

export function readAction(card: Card<ActionModel>): Action {
  const { data } = card;
  const dice = card.dice("dice", t("Trinity.Card.dice"), data.dice, SIDES);
  const difficulty = card.figure("difficulty", t("Trinity.Stat.difficulty"), data.difficulty);
  const verdict = judgeAction(tally(dice, data.rulings), difficulty, data.bought);
  if (!data.hit || verdict.outcome !== "success") return { ...verdict, dice, difficulty, hit: null };
  const levels = card.figure("damage", t("Trinity.Action.damage"), damageOf(data.hit.levels, verdict));
  return { ...verdict, dice, difficulty, hit: { type: data.hit.type, levels, rulings: data.rulings } };
}

export function restateAction(card: Card<ActionModel>, name: string, actor: string): Changes | undefined {
  const target = card.targets.find((candidate) => candidate.actor === actor);
  if (name !== DAMAGE || !target) return undefined;
  const { hit } = readAction(card);
  return hit ? restateDamage(card, target, hit) : combine();
}
