import { AmendmentModel, type Target } from "../../data/messages.ts";
import type { Skilled } from "../../data/t20/actor.ts";
import { type Casting, CastingModel, type Chosen } from "../../data/t20/messages.ts";
import { BreachModel } from "../../data/t20/replies.ts";
import { rulings } from "../../data/t20/settings.ts";
import type { UsageModel } from "../../data/t20/usage.ts";
import type { ItemOf } from "../../documents/item.ts";
import { isMessageOf } from "../../documents/message.ts";
import type { Used } from "../../documents/handlers.ts";
import type { RollMode } from "../../platform/generation.ts";
import { RulesError } from "../../rules/errors.ts";
import { d20sOf, damageDiceOf, lastingOf, replaces, takesOneTarget } from "../../rules/t20/casting.ts";
import { shieldStops } from "../../rules/t20/shields.ts";
import { effectOf, type Usage } from "../../rules/t20/usage.ts";
import { Card, OWN_STEP } from "../card.ts";
import { rollDice } from "../dice.ts";
import { isAuthorised } from "../chat-index.ts";
import { postCard } from "../post.ts";
import { restateSteps } from "../revise.ts";
import { settlerOf } from "../settle.ts";
import { idsOf, type T20Actor } from "./actors.ts";
import { AS_ROLLED } from "./figures.ts";
import { ownChanges, restateCasting } from "./own-step.ts";
import { reckon } from "./reckoning.ts";
import { mirrorsOver, shieldsOver } from "./shields.ts";

export interface Declaration extends Pick<Casting, "subject" | "minutes" | "targetBonus"> {
  /** What it is for, in the player's words. */
  readonly intent: string;
  readonly choices: Chosen;
  /** Missing for an untrained Discipline, which can be priced and never rolled. */
  readonly skill: Skilled | undefined;
  readonly bonus: number;
  readonly takesTen: boolean;
  readonly goodSurroundings: boolean;
  readonly targets: readonly Target[];
}

export function d20Count(usage: Usage, { choices, takesTen, targets }: Declaration): number {
  const { focus, check, attack } = d20sOf(usage, choices, takesTen, targets.length > 0);
  return focus + check + attack;
}

export function targetsProblem(usage: Usage, choices: Chosen, count: number): RulesError | undefined {
  if (takesOneTarget(usage) && count > 1) return new RulesError("discipline", "oneTargetOnly", { count });
  const isPriced = effectOf(usage, "groupShield") && usage.price.some(({ kind }) => kind === "targets");
  const paid = choices.targets;
  return isPriced && count > paid ? new RulesError("targets", "tooManyCovered", { count, paid }) : undefined;
}

export function poolProblem({ system }: T20Actor, cost: number, field: string): RulesError | undefined {
  const pool = system.pool.value;
  return cost > pool ? new RulesError(field, "poolTooLow", { cost, pool, short: cost - pool }) : undefined;
}

/** Every die is rolled at once, so that an override which turns a failure into a success has them all. */
export async function cast(
  actor: T20Actor,
  item: ItemOf<UsageModel>,
  declared: Declaration,
  { mode, byHand }: { mode: RollMode; byHand: readonly number[] | undefined },
): Promise<Used> {
  const { system, uuid } = actor;
  const { choices, targets, skill, goodSurroundings } = declared;
  const usage = item.system;
  const counts = d20sOf(usage, choices, declared.takesTen, targets.length > 0);
  const { count = 0, sides = 0 } = damageDiceOf(usage, choices) ?? {};
  const typed = byHand && [...byHand];
  const focus = await rollDice(counts.focus, 20, typed?.splice(0, counts.focus));
  const check = await rollDice(counts.check, 20, typed?.splice(0, counts.check));
  const attack = await rollDice(counts.attack, 20, typed);
  const damage = await rollDice(count, sides);

  const lasting = lastingOf(usage, declared, 0);
  const shielded = targets.map((target) => target.actor).filter((target) => shieldsOver(target, uuid).length > 0);
  const { failureCost, timeForEachSense, fortitudeDc } = rulings();
  const casting: Casting = {
    usage: usage.definition,
    rulings: { failureCost, timeForEachSense, fortitudeDc },
    choices,
    subject: declared.subject,
    minutes: declared.minutes,
    skill: skill?.name ?? "",
    works: skill?.works ?? "energy",
    psi: system.score("psi"),
    psiModifier: system.tested("psi"),
    time: game.time.worldTime,
    focus: { dice: focus.faces, bonus: system.concentrationBonus, goodSurroundings },
    check: { dice: check.faces, bonus: declared.bonus },
    attack: { dice: attack.faces, bonus: system.attack() },
    damage: { dice: damage.faces, bonus: 0, sides },
    targetBonus: declared.targetBonus,
    shielded,
    mirrored: mirrorsOver(uuid).length > 0,
    replaces: idsOf(system.books.effects.filter((earlier) => lasting && replaces(lasting, earlier))),
  };

  const reckoning = reckon(AS_ROLLED, casting);
  // Dice thrown by hand can keep the table waiting, and the pool may have changed meanwhile.
  const problem = poolProblem(actor, reckoning.price.cost, "cost");
  if (problem) throw problem;
  const shown = { success: [check, attack, damage], failure: [check], undecided: [check], unfocused: [] };
  const open = targets
    .map((target) => target.actor)
    .filter((one) => !shieldStops(usage.contact) || !shielded.includes(one));
  const caster = { uuid, title: item.name, img: item.img ?? "", reached: casting.mirrored ? [] : open };
  return postCard(actor, {
    type: "t20Casting",
    title: caster.title,
    img: caster.img,
    intent: declared.intent,
    data: casting,
    targets,
    mode,
    byHand: !!byHand,
    // Even the number of hidden rolls would tell how a blind check went.
    rolls: [focus, ...shown[mode === "blind" ? "success" : reckoning.result]].flatMap(({ rolls }) => rolls),
    changes: ownChanges(AS_ROLLED, casting, reckoning, caster),
  });
}

/** A breach or a new target changes whom a power holds. Only the caster's side may write that, so it follows here. */
export function followAnswers(): void {
  Hooks.on("createChatMessage", (message) => {
    if (!isMessageOf(message, BreachModel) && !isMessageOf(message, AmendmentModel)) return;
    const posted = game.messages.get(message.system.step.card);
    // This client may be a GM's, whose rights must not be lent to a hand-made card or reach any other actor.
    if (!isMessageOf(posted, CastingModel) || !isAuthorised(posted)) return;
    const card = new Card(posted);
    if (!card.caster || settlerOf(card.caster)?.id !== game.user.id) return;
    // The rest of the same request is filed first, since an override brings its own revisions.
    queueMicrotask(() => {
      void restateSteps(card, (fresh, name, actor) =>
        name === OWN_STEP && actor === card.casterUuid ? restateCasting(fresh, name, actor) : undefined,
      );
    });
  });
}
