import type { CardModel } from "../../data/messages.ts";
import type { CastingModel } from "../../data/t20/messages.ts";
import { type Formula, readFormula } from "../../rules/formula.ts";
import { disclose } from "../../rules/secrets.ts";
import { BREACH } from "../../rules/t20/cards/breach.ts";
import { EFFECT, LIFT, SLAM } from "../../rules/t20/cards/casting-target.ts";
import type { Card } from "../card.ts";
import { rollDice } from "../dice.ts";
import { answerCard } from "../post.ts";
import { THIS_USER } from "../secrets.ts";
import { requireT20 } from "./actors.ts";
import { CASTING_RULES } from "./card-rules.ts";
import { worldOf } from "./world.ts";

/** The answers that T20 cards ask for. Each rolls its dice and notes its numbers, and the card's outcome does the rest. */

type Casting = Card<CastingModel>;

export async function rollBreach(card: Casting, keeper: string, shield: string): Promise<void> {
  const bodies = Object.values(worldOf(card.record).bodies);
  const mirror = bodies.flatMap(({ mirrors }) => mirrors).find(({ id }) => id === shield);
  const barrier = mirror ?? bodies.flatMap(({ shields }) => shields).find(({ id }) => id === shield);
  if (!barrier) return;
  const { faces, rolls } = await rollDice(2, 20);
  const data = { dice: faces, bonus: barrier.bonus, shield, covers: barrier.covers, mirror: !!mirror };
  const secret = !requireT20(keeper).hasPlayerOwner;
  await answerCard(card, { name: BREACH + shield, actor: keeper, type: "t20Breach", data, rolls, secret });
}

interface Taking {
  readonly step: string;
  readonly actor: string;
  readonly needsSave: boolean;
  /** The damage that a GM has decided on, for a card that has none. */
  readonly set?: Formula;
}

export async function takeHit<Data extends CardModel>(
  card: Card<Data>,
  { step, actor, needsSave, set }: Taking,
): Promise<void> {
  const { system } = requireT20(actor);
  const { count, sides, bonus } = set ?? { count: 0, sides: 0, bonus: 0 };
  const [save, damage] = [await rollDice(needsSave ? 1 : 0, 20), await rollDice(count, sides)];
  // The blow was judged by the target as they were when it was aimed.
  const { armour, ac, touchAc } = {
    ...system.defence,
    ...card.targets.find((target) => target.actor === actor)?.facts,
  };
  const data = {
    armour,
    ac,
    touchAc,
    dice: damage.faces,
    sides,
    bonus,
    save: { dice: save.faces, bonus: system.save("fortitude") },
    before: { stamina: system.stamina.value, lifeblood: system.lifeblood.value },
  };
  await answerCard(card, { name: step, actor, type: "t20Hit", data, rolls: [...save.rolls, ...damage.rolls] });
}

export async function concentrate<Data extends CardModel>(
  card: Card<Data>,
  step: string,
  actor: string,
): Promise<void> {
  const body = worldOf(card.record).bodies[actor];
  if (!body) return;
  const { faces, rolls } = await rollDice(1, 20);
  const data = { dice: faces, bonus: body.concentration, ends: body.concentratingOn };
  await answerCard(card, { name: step, actor, type: "t20Concentration", data, rolls });
}

/** Lets an order, an illusion or the like take hold of every target for whom this user can say so, or of one. */
export async function takeEffects(card: Casting, only?: string): Promise<void> {
  const { targets } = disclose(card.resolve(CASTING_RULES).result, THIS_USER);
  const asked = targets.filter(
    ({ actor, asked: isAsked }) => isAsked && actor === (only ?? actor) && card.canAnswer(EFFECT, actor),
  );
  if (asked.length > 0) await answerCard(card, ...asked.map(({ actor }) => ({ name: EFFECT, actor })));
}

export async function slam(card: Casting, target: string): Promise<void> {
  const formula = disclose(card.resolve(CASTING_RULES).result, THIS_USER).targets.find(
    ({ actor }) => actor === target,
  )?.slam;
  if (!formula) return;
  const { count, sides, bonus } = readFormula("dice", formula);
  const { faces, rolls } = await rollDice(count, sides);
  const name = SLAM + card.steps.filter(({ answer }) => answer.type === "t20Slam").length;
  await answerCard(card, {
    name,
    actor: card.casterUuid,
    type: "t20Slam",
    data: { dice: faces, sides, bonus, target },
    rolls,
  });
}

export async function liftVeil(card: Casting, keeper: string, id: string): Promise<void> {
  await answerCard(card, { name: LIFT + id, actor: keeper, secret: true });
}
