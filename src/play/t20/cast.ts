import type { Target } from "../../data/messages.ts";
import type { Skilled } from "../../data/t20/actor.ts";
import { CastingModel, type Chosen } from "../../data/t20/messages.ts";
import { rulings } from "../../data/t20/settings.ts";
import type { UsageModel } from "../../data/t20/usage.ts";
import type { Used } from "../../documents/handlers.ts";
import type { ItemOf } from "../../documents/item.ts";
import { isMessageOf } from "../../documents/message.ts";
import { POOL } from "../../rules/changes.ts";
import { resultAsRolled } from "../../rules/t20/cards/casting-check.ts";
import { d20sOf } from "../../rules/t20/casting.ts";
import { focusHours } from "../../rules/t20/focus.ts";
import { poolProblem } from "../../rules/t20/legality.ts";
import { price } from "../../rules/t20/price.ts";
import type { Usage } from "../../rules/t20/usage.ts";
import { Card } from "../card.ts";
import { rollDice, type Rolling } from "../dice.ts";
import { expected } from "../ledger.ts";
import { postCard } from "../post.ts";
import type { T20Actor } from "./actors.ts";
import { takeEffects } from "./answers.ts";
import { afterFocus } from "./focus.ts";
import { moveOwnTokens } from "./moves.ts";
import { rollRows } from "./rows.ts";
import { currentFacts, mirrorsOver } from "./world.ts";

export interface Declaration extends Pick<CastingModel, "subject" | "minutes" | "targetBonus" | "intent"> {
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

/** Every die is rolled at once, so that an override or a new target finds all that it needs. */
export async function cast(
  actor: T20Actor,
  item: ItemOf<UsageModel>,
  declared: Declaration,
  { mode, byHand }: Rolling,
): Promise<Used> {
  const [{ uuid }, system] = [actor, afterFocus(actor, focusHours(declared.choices.focus))];
  const { choices, targets, skill, goodSurroundings, subject, minutes, targetBonus, intent } = declared;
  const usage = item.system;
  const counts = d20sOf(usage, choices, declared.takesTen, targets.length > 0);
  const typed = byHand && [...byHand];
  const focus = await rollDice(counts.focus, 20, { mode, byHand: typed?.splice(0, counts.focus) });
  const check = await rollDice(counts.check, 20, { mode, byHand: typed?.splice(0, counts.check) });
  const attack = await rollDice(counts.attack, 20, { mode, byHand: typed });
  const damage = await rollRows(usage.effects, choices, { mode });
  const spare = await rollDice(d20sOf(usage, choices, false, true).attack - counts.attack, 20, { mode });

  const { failureCost, timeForEachSense, fortitudeDc } = rulings();
  const priced = price(usage, { ...choices, targetBonus: targetBonus ?? 0 }, { timeForEachSense });
  // Dice thrown by hand can keep the table waiting, and the pool may have changed meanwhile.
  const problem = poolProblem(expected(actor).meters[POOL] ?? 0, priced.cost, "cost");
  if (problem) throw problem;

  const data = {
    choices,
    subject,
    minutes,
    targetBonus,
    usage: usage.definition,
    rulings: { failureCost, timeForEachSense, fortitudeDc },
    source: usage.source,
    self: currentFacts(actor, { user: uuid, subject: `${usage.source}:${uuid}` }),
    skill: skill?.name ?? "",
    works: skill?.works ?? "energy",
    psi: system.score("psi"),
    psiModifier: system.tested("psi"),
    time: game.time.worldTime,
    focus: { dice: focus.faces, bonus: system.concentrationBonus, goodSurroundings },
    check: { dice: check.faces, bonus: declared.bonus },
    attack: { dice: [...attack.faces, ...spare.faces], bonus: system.attack() },
    damage: { dice: damage.faces },
    mirrored: mirrorsOver(uuid).length > 0,
  };
  // Even the number of hidden rolls would tell how a blind check went.
  const result = mode === "blind" ? "success" : resultAsRolled(data, priced.dc);
  const shown = { success: [check, attack, damage], failure: [check], undecided: [check], unfocused: [] }[result];
  const rolls = [focus, ...shown].flatMap((each) => each.rolls);
  const draft = { title: item.name, img: item.img ?? "", intent, data, targets, mode, rolls };
  const message = await postCard(actor, { ...draft, type: "t20Casting", byHand: !!byHand, concealed: choices.forget });

  if (message && isMessageOf(message, CastingModel) && message.isReadable) {
    await takeEffects(new Card(message));
    await moveOwnTokens(new Card(message));
  }
  return message;
}
