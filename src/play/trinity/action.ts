import type { ActionModel } from "../../data/trinity/messages.ts";
import type { Used } from "../../documents/handlers.ts";
import type { Check } from "../../rules/contests/roll.ts";
import { type ActionResult, resolveAction } from "../../rules/trinity/cards/action.ts";
import { type ActionData, DEFEND } from "../../rules/trinity/cards/records.ts";
import { SIDES } from "../../rules/trinity/dice.ts";
import { type Defence, poolOf, type Split } from "../../rules/trinity/pool.ts";
import type { CardRules } from "../card-rules.ts";
import type { Card } from "../card.ts";
import { rollDice, type Rolling } from "../dice.ts";
import { answerCard, postCard } from "../post.ts";
import { currentTargets } from "../targets.ts";
import type { TrinityActor } from "./actors.ts";

/** An ordinary roll: a pool of dice against a difficulty, an attack, or a defence against one. */

export interface Attempt extends Omit<ActionData, "dice"> {
  readonly title: string;
  readonly img: string;
  readonly split: Split;
  readonly check: Check;
}

export const ACTION_RULES: CardRules<ActionModel, ActionResult, undefined> = {
  resolve: resolveAction,
  world: () => undefined,
};

export async function rollAction(actor: TrinityActor, attempt: Attempt, rolling: Rolling): Promise<Used> {
  const { title, img, ...data } = attempt;
  const targets = currentTargets();
  const { faces, rolls, byHand } = await rollDice(poolOf(attempt.parts), SIDES, rolling);
  const { mode } = rolling;
  return postCard(actor, {
    type: "trinityAction",
    data: { ...data, dice: faces },
    title,
    img,
    targets,
    isOpposable: !data.hit,
    rolls,
    byHand,
    mode,
  });
}

export async function defend(card: Card, actor: TrinityActor, defence: Defence, attempt: Attempt): Promise<void> {
  const { parts, bought, split } = attempt;
  if (!card.fresh().canAnswer(DEFEND, actor.uuid)) return;
  const { faces, rolls } = await rollDice(poolOf(parts), SIDES);
  const data = { defence, dice: faces, parts, bought, split };
  await answerCard(card, { name: DEFEND, actor: actor.uuid, type: "trinityDefence", data, rolls });
}
