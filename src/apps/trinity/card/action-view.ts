import type { ActionModel } from "../../../data/trinity/messages.ts";
import { t } from "../../../platform/i18n.ts";
import type { Card } from "../../../play/card.ts";
import { canRevise } from "../../../play/revise.ts";
import { findTrinity } from "../../../play/trinity/actors.ts";
import { mayAnswer } from "../../../play/trinity/answers.ts";
import type { Seen } from "../../../rules/secrets.ts";
import type { ActionResult, Attacked } from "../../../rules/trinity/cards/action.ts";
import { DEFEND } from "../../../rules/trinity/cards/records.ts";
import { tally } from "../../../rules/trinity/dice.ts";
import { defencesAgainst, poolOf } from "../../../rules/trinity/pool.ts";
import type { Block, CardView } from "../../cards/card-type.ts";
import { sentences } from "../../cards/story.ts";
import { opponentsOn } from "../../contests/opposed.ts";
import type { Button } from "../../parts/buttons.ts";
import type { Outcome } from "../../parts/views.ts";
import { plainDefence } from "../dialog/defence-form.ts";
import { counted } from "../meaning.ts";
import { neededText, outcomeOf, poolLines, shownDice } from "../rolls.ts";
import { levelsText, type Struck, takeAllButtons, takenBlock, takenText, takingBlock } from "./impact.ts";
import { reachButtons } from "./target-blocks.ts";
import { tell } from "./tell.ts";

type ActionCard = Card<ActionModel>;

export function actionView(result: Seen<ActionResult>, card: ActionCard): CardView {
  const { outcome, numbers, attack, targets } = result;
  const dice = { dice: shownDice(result.dice, card.data.rulings) };
  const all = {
    buttons: takeAllButtons(
      card,
      targets.flatMap((target) => struckBy(target) ?? []),
    ),
  };
  const answers = targets.map((target) => ({
    ...(targets.length > 1 && { ...headOf(card, target), sum: takenText(card, struckBy(target)) }),
    ...answerBlock(card, target),
  }));
  // Long range takes a success from each target's share, so the nearest target's count is the one to show.
  const lost = targets.length > 0 ? Math.min(...targets.map(({ range }) => range)) : 0;
  const extra = (numbers?.extraSuccesses ?? 0) - lost;
  return {
    subtitle: extra > 0 ? counted("extra", extra) : "",
    story: storyOf(card, result),
    tone: outcome === "success" ? "plain" : "bad",
    blocks: [targets.length === 0 ? dice : {}, all, ...answers],
    details: [
      { ...(targets.length > 0 && dice), ...workingOf(result) },
      ...targets.map((target) => targetDetails(card, target)),
    ],
    takesTargets: !!attack && outcome === "success",
  };
}

export function struckBy({ actor, blow }: Seen<Attacked>): Struck | null {
  return blow?.state === "hit" ? { ...blow.impact, actor } : null;
}

function storyOf(card: ActionCard, { outcome, dice, numbers, attack, targets }: Seen<ActionResult>): string {
  const aimedAt = card.targets.map(({ actor }) => actor);
  if (!attack || (outcome !== "success" && card.targets.length === 0)) {
    const successes = counted("successes", numbers?.successes ?? tally(dice, card.data.rulings).successes);
    const isOpposable = outcome === "success" && opponentsOn(card).length > 0;
    return tell(card, `Trinity.Story.Roll.${isOpposable ? "opposable" : outcome}`, aimedAt, { successes });
  }
  if (outcome !== "success") return tell(card, `Trinity.Story.Attack.${outcome}`, aimedAt);

  const [target, another] = targets;
  if (!target || another) {
    const result = levelsText({ result: attack.type }, attack.levels);
    return tell(card, `Trinity.Story.Attack.${target ? "several" : "alone"}`, aimedAt, { result });
  }
  const { blow, defence } = target;
  if (blow?.state !== "hit") {
    const how = blow?.state === "defended" ? defence : blow?.state;
    return tell(card, `Trinity.Story.Attack.${how ?? "unknown"}`, aimedAt);
  }
  const { landing, state } = blow.impact;
  const result = levelsText(landing, landing.amount);
  if (!defence && state === "waiting" && canDefend(target.actor)) {
    return tell(card, "Trinity.Story.Attack.coming", aimedAt, { result });
  }
  const count = attack.levels - target.range - landing.amount;
  const tried = defence && { count, defence: t(`Trinity.Defence.${defence}`).toLocaleLowerCase() };
  const key = tried
    ? (`Trinity.Story.Attack.${count > 0 ? "lessened" : "despite"}` as const)
    : "Trinity.Kind.damage.lands";
  const hit = tell(card, key, aimedAt, { result, ...tried });
  return sentences(hit, takenText(card, struckBy(target)));
}

function workingOf({ outcome, numbers }: Seen<ActionResult>): Block {
  if (!numbers) return { outcome: outcomeOf(outcome) };
  const { successes, difficulty, bought, parts } = numbers;
  return {
    outcome: outcomeOf(outcome),
    sum: neededText(successes, difficulty),
    lines: poolLines(parts),
    notes: bought > 0 ? [{ text: t("Trinity.Action.bought", { successes: counted("successes", bought) }) }] : [],
  };
}

function headOf(card: ActionCard, target: Seen<Attacked>): Block {
  return { name: card.nameOf(target.actor), outcome: outcomeFor(target) };
}

function outcomeFor({ blow, defence }: Seen<Attacked>): Outcome {
  if (blow?.state === "hit")
    return { text: levelsText(blow.impact.landing, blow.impact.landing.amount), tone: "warning" };
  if (blow?.state === "unreached") return { text: t("Trinity.Target.Miss.range"), tone: "bad" };
  if (blow?.state === "long") return { text: t("Trinity.Target.long"), tone: "bad" };
  return blow && defence
    ? { text: t(`Trinity.Defence.Stopped.${defence}`), tone: "bad" }
    : { text: t("Trinity.Target.unknown"), tone: "plain" };
}

function targetDetails(card: ActionCard, target: Seen<Attacked>): Block {
  const { range, defence, roll } = target;
  const taken = takenBlock(struckBy(target));
  const successes = counted("successes", roll?.successes ?? 0);
  return {
    ...headOf(card, target),
    dice: [...shownDice(roll?.dice ?? [], card.data.rulings), ...(taken.dice ?? [])],
    sum: sentences(
      range > 0 && t("Trinity.Target.range"),
      roll && defence && t("Trinity.Defence.rolled", { defence: t(`Trinity.Defence.${defence}`), successes }),
      taken.sum,
    ),
    lines: roll ? poolLines(roll.parts) : undefined,
  };
}

function answerBlock(card: ActionCard, target: Seen<Attacked>): Block {
  if (target.blow?.state === "unreached") return { buttons: reachButtons(card, target.actor) };
  const struck = struckBy(target);
  if (struck?.state === "undone") return { buttons: afterUndo(card, struck) };
  const { notes, buttons = [] } = takingBlock(card, struck);
  return { notes, buttons: buttons.length > 0 ? [...defenceButtons(card, target.actor), ...buttons] : [] };
}

/** Whoever took the damage by mistake can undo that, defend, and take what is left. */
function afterUndo(card: ActionCard, { step, actor }: Struck): Button[] {
  const taken = card.taken(step, actor);
  if (!taken || card.undone || !canRevise(taken.step)) return [];
  const take: Button = { action: "redoStep", label: t(`Trinity.Taking.${step}.take`), data: { step, actor } };
  return [...defenceButtons(card, actor), take];
}

/** The dead and the unconscious do not defend themselves. */
function canDefend(actor: string): boolean {
  return findTrinity(actor)?.system.conditions.length === 0;
}

function defenceButtons(card: ActionCard, actor: string): Button[] {
  const target = findTrinity(actor);
  if (!target || !canDefend(actor) || !mayAnswer(card, DEFEND, actor)) return [];
  const plain = defencesAgainst(card.data.hit?.isClose ?? false).map((defence): Button => {
    const dice = poolOf(plainDefence(target, defence).attempt.parts);
    const label = t(`Trinity.Defence.${defence}`);
    return { action: "defend", label, detail: counted("dice", dice), isDisabled: dice === 0, data: { actor, defence } };
  });
  const adjust: Button = { action: "defend", label: t("Trinity.Defence.adjust"), icon: "sliders", look: "icon" };
  return [...plain, { ...adjust, data: { actor } }];
}
