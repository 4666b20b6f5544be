import type { CastingModel } from "../../data/t20/messages.ts";
import { BreachModel } from "../../data/t20/replies.ts";
import { findPsion } from "../../documents/actor.ts";
import { t } from "../../platform/i18n.ts";
import { type Changes, combine } from "../../rules/changes.ts";
import { breaches } from "../../rules/t20/shields.ts";
import type { Answer, Card } from "../card.ts";
import { rollDice } from "../dice.ts";
import { answerCard } from "../post.ts";
import { covering, type Running } from "../running.ts";
import { effectsOf, predates, requireT20 } from "./actors.ts";
import { d20, type Rolled } from "./figures.ts";

export const BREACH = "breach-";

/** The shields that keep a caster out of somebody's mind, outermost first. One's own never do. */
export function shieldsOver(uuid: string, caster: string): Running[] {
  const actor = findPsion(uuid);
  const own = actor && [...effectsOf(actor, "groupShield"), ...effectsOf(actor, "shield")];
  return [
    ...covering(uuid).filter(({ effect }) => effect.kind === "groupShield"),
    ...(actor && own ? own.map((effect) => ({ actor, effect })) : []),
  ].filter((shield) => shield.actor.uuid !== caster && uuid !== caster);
}

export function mirrorsOver(uuid: string): Running[] {
  return covering(uuid).filter(({ effect }) => effect.kind === "mirror");
}

type Breach = Pick<BreachModel, "dice" | "bonus" | "shield">;

export interface Contest {
  readonly attacker: Rolled;
  readonly defender: Rolled;
  readonly isBreached: boolean;
}

/** A shield in a power's way. Its keeper answers for it, whomever it covers. */
export interface Barrier {
  readonly keeper: string;
  readonly shield: string;
  readonly answer?: Answer<BreachModel> & Contest;
}

/** Those that have been rolled against on this card, and then those that still stand. */
export function barriers(card: Card<CastingModel>, covered: string, mirror: boolean): Barrier[] {
  const answered = card.steps.flatMap(({ step }): Barrier[] => {
    const answer = card.answer(step.name, step.actor, BreachModel);
    if (!answer || answer.data.mirror !== mirror || !answer.data.covers.includes(covered)) return [];
    const contested = contest(card, answer.data);
    const isBreached = contested.isBreached && !answer.undone;
    return [{ keeper: step.actor, shield: answer.data.shield, answer: { ...answer, ...contested, isBreached } }];
  });
  const standing = (mirror ? mirrorsOver(covered) : shieldsOver(covered, card.casterUuid))
    .filter(({ effect }) => predates(effect, card) && !answered.some(({ shield }) => shield === effect.id))
    .map(({ actor, effect }) => ({ keeper: actor.uuid, shield: effect.id }));
  return [...answered, ...standing];
}

/** The first barrier that has not been breached. Nothing behind it is rolled against. */
export function firstStanding(all: readonly Barrier[]): Barrier | undefined {
  return all.find(({ answer }) => !answer?.isBreached);
}

export function shieldBonus(keeper: string): number {
  return requireT20(keeper).system.skillsIn("shield")[0]?.bonus ?? 0;
}

export function attackerBonus(card: Card<CastingModel>): number {
  return d20(card, "check", card.data.skill, card.data.check).bonus;
}

export async function rollBreach(card: Card<CastingModel>, keeper: string, shield: string): Promise<void> {
  const actor = requireT20(keeper);
  const effect = actor.system.books.effects.find(({ id }) => id === shield);
  if (!effect) return;
  const mirror = effect.kind === "mirror";
  const { faces, rolls } = await rollDice(2, 20);
  const covers = mirror ? effect.targets : [keeper, ...effect.targets];
  const data = { dice: faces, bonus: shieldBonus(keeper), shield, covers, mirror };
  const draft = { name: BREACH + shield, actor: keeper, type: "t20Breach", data, rolls };
  await answerCard(card, { ...draft, changes: breachChanges(card, data), secret: !actor.hasPlayerOwner });
}

export function breachChanges(card: Card<CastingModel>, breach: Breach): Changes {
  return combine({ end: contest(card, breach).isBreached ? [breach.shield] : [] });
}

function contest(card: Card<CastingModel>, { dice, bonus, shield }: Breach): Contest {
  const side = (role: "attacker" | "defender", face: number, added: number): Rolled =>
    d20(card, `${shield}-${role}`, t(`T20.Breach.${role}`), { dice: dice.slice(face, face + 1), bonus: added });
  const [attacker, defender] = [side("attacker", 0, attackerBonus(card)), side("defender", 1, bonus)];
  return { attacker, defender, isBreached: breaches(attacker.total, defender.total) };
}
