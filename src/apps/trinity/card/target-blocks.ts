import { percent, t } from "../../../platform/i18n.ts";
import { findTrinity } from "../../../play/trinity/actors.ts";
import { mayAnswer } from "../../../play/trinity/answers.ts";
import type { CastingCard } from "../../../play/trinity/casting.ts";
import type { Seen } from "../../../rules/secrets.ts";
import { chanceToResist, pointsIn } from "../../../rules/trinity/aim.ts";
import type { Made } from "../../../rules/trinity/cards/casting.ts";
import type { Targeted } from "../../../rules/trinity/cards/fates.ts";
import { BEAR, COMBINE, DEFY, RESIST } from "../../../rules/trinity/cards/records.ts";
import { kindOf } from "../../../rules/trinity/kinds.ts";
import type { Block } from "../../cards/card-type.ts";
import { sentences } from "../../cards/story.ts";
import type { Button } from "../../parts/buttons.ts";
import type { Outcome } from "../../parts/views.ts";
import { counted, resultText } from "../meaning.ts";
import { shownDice } from "../rolls.ts";
import { type Struck, takeAllButtons, takenBlock, takenText, takingBlock } from "./impact.ts";
import { tell } from "./tell.ts";

/** What an effect that has taken hold does to each of its targets, and how their owners answer. */

export function struckBy({ actor, fate }: Seen<Targeted>): Struck | null {
  return fate?.state === "landed" && fate.impact ? { ...fate.impact, actor } : null;
}

/** What the target has taken, or that it has been undone. */
export function aftermathText(card: CastingCard, target: Seen<Targeted>): string {
  const { actor, fate } = target;
  const isLifted = fate?.state === "landed" && fate.isLifted;
  return isLifted ? tell(card, "Story.takenBack", [actor]) : takenText(card, struckBy(target));
}

/** The story tells of a single target, so its block holds only what is left to do. */
export function targetBlocks(card: CastingCard, made: Seen<Made>): Block[] {
  const { targets, isCombined } = made;
  if (targets.length < 2) return targets.map((target) => answerBlock(card, made, target));
  const together = {
    notes: isCombined ? [{ text: t("Trinity.Target.combined") }] : [],
    buttons: [
      ...resistAllButtons(card, made),
      ...takeAllButtons(
        card,
        targets.flatMap((each) => struckBy(each) ?? []),
      ),
    ],
  };
  const each = targets.map((target) => ({
    ...headOf(card, made, target),
    sum: aftermathText(card, target),
    ...answerBlock(card, made, target),
  }));
  return [together, ...each];
}

export function targetDetails(card: CastingCard, made: Seen<Made>): Block[] {
  return made.targets.map((target) => {
    const { resistance } = target;
    const taken = takenBlock(struckBy(target));
    const successes = counted("successes", resistance?.successes ?? 0);
    const resisted = resistance?.dice.length ? t("Trinity.Target.resists", { successes }) : t("Trinity.Target.willing");
    return {
      ...headOf(card, made, target),
      dice: [...shownDice(resistance?.dice ?? [], card.data.rulings), ...(taken.dice ?? [])],
      sum: sentences(resistance && resisted, taken.sum),
    };
  });
}

export function reachButtons(card: Pick<CastingCard, "undone">, actor: string): Button[] {
  const isOpen = game.user.isGM && !card.undone && findTrinity(actor);
  return isOpen ? [{ action: "reachAnyway", label: t("Trinity.Target.reach"), look: "quiet", data: { actor } }] : [];
}

function headOf(card: CastingCard, made: Seen<Made>, target: Seen<Targeted>): Block {
  return { name: card.nameOf(target.actor), outcome: outcomeFor(made, target) };
}

function outcomeFor({ shape, scale }: Seen<Made>, { fate }: Seen<Targeted>): Outcome {
  if (!fate) return { text: t("Trinity.Target.unknown"), tone: "plain" };
  if (fate.state === "resisting") return { text: t("Trinity.Target.waiting"), tone: "plain" };
  if (fate.state === "landed")
    return { text: resultText(shape, fate.amount, scale), tone: kindOf(shape.result).isHostile ? "warning" : "good" };
  if (fate.state === "unreached") return { text: t(`Trinity.Target.Miss.${fate.miss}`), tone: "bad" };
  return { text: t(fate.state === "defied" ? "Trinity.Target.defied" : "Trinity.Target.noEffect"), tone: "bad" };
}

function answerBlock(card: CastingCard, made: Seen<Made>, target: Seen<Targeted>): Block {
  const { notes, buttons = [] } = takingBlock(card, struckBy(target));
  return { notes, buttons: [...buttons, ...answerButtons(card, made, target)] };
}

function answerButtons(card: CastingCard, { built }: Seen<Made>, { actor, mayResist, fate }: Seen<Targeted>): Button[] {
  const willpower = findTrinity(actor)?.system.willpower;
  if (!willpower) return [];
  const data = { actor };
  if (fate?.state === "unreached") return reachButtons(card, actor);
  if (mayResist && mayAnswer(card, RESIST, actor)) {
    const resist: Button = { action: "resist", label: t("Trinity.Target.resist"), data };
    // A patient is taken to be willing.
    if (fate?.state === "landed") return [{ ...resist, look: "quiet" }];
    const dice = counted("dice", willpower.max);
    const chance = built && percent(chanceToResist(built, pointsIn(built.dots, built.aim.result), willpower.max));
    return [
      { ...resist, detail: chance ? t("Trinity.Target.odds", { dice, chance }) : dice, look: "primary" },
      { action: "waive", label: t("Trinity.Target.waive"), data },
    ];
  }
  if (fate?.state !== "landed") return [];
  if (fate.mayAccept && mayAnswer(card, BEAR, actor)) {
    return [{ action: "accept", label: t("Trinity.Target.accept"), look: "primary", data }];
  }
  return fate.mayDefy && mayAnswer(card, DEFY, actor)
    ? [{ action: "defy", label: t("Trinity.Target.defy"), isDisabled: willpower.value < 1, data }]
    : [];
}

function resistAllButtons(card: CastingCard, { shape, targets, isCombined }: Seen<Made>): Button[] {
  if (shape.reach !== "field" || card.undone) return [];
  const open = targets.filter(({ actor, fate }) => fate?.state === "resisting" && mayAnswer(card, RESIST, actor));
  const buttons: (Button | false)[] = [
    open.length > 1 && { action: "resist", label: t("Trinity.Target.resistAll"), icon: "dice", look: "primary" },
    game.user.isGM && {
      action: isCombined ? "undoStep" : "combine",
      label: t(isCombined ? "Trinity.Target.separate" : "Trinity.Target.combine"),
      data: { step: COMBINE, actor: card.casterUuid },
    },
  ];
  return buttons.filter((button) => button !== false);
}
