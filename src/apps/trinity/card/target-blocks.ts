import { percent, t } from "../../../platform/i18n.ts";
import { targetName } from "../../../play/targets.ts";
import type { Built, Casting, CastingCard } from "../../../play/trinity/casting.ts";
import { DAMAGE } from "../../../play/trinity/damage.ts";
import { findTrinity } from "../../../play/trinity/psion.ts";
import {
  ACCEPT,
  COMBINE,
  DEFY,
  hitOf,
  hitsOf,
  type Impact,
  impactsOf,
  isCombined,
  RESIST,
} from "../../../play/trinity/resistance.ts";
import { chanceToResist, pointsIn } from "../../../rules/trinity/aim.ts";
import type { Block } from "../../cards/kind.ts";
import type { Button } from "../../parts/buttons.ts";
import type { Outcome } from "../../parts/views.ts";
import { counted, resultText, shownDice } from "../meaning.ts";
import { damageAllButtons, damageBlock } from "./damage-block.ts";

/** What an effect that has taken hold does to each of its targets, and how their owners answer. */
export function targetBlocks(casting: Casting, built: Built): Block[] {
  const { card } = casting;
  const impacts = impactsOf(card, built);
  const together = {
    notes: isCombined(card) ? [{ text: t("Trinity.Target.combined") }] : [],
    buttons: [...resistAllButtons(card, built, impacts), ...damageAllButtons(card, hitsOf(card, built))],
  };
  return [together, ...impacts.map((impact) => targetBlock(casting, built, impact))];
}

function targetBlock(casting: Casting, built: Built, impact: Impact): Block {
  const { card } = casting;
  const { target, resistance } = impact;
  const name = targetName(target);
  if (!impact.isKnown) return { name, outcome: { text: t("Trinity.Target.unknown"), tone: "plain" } };

  const hit = hitOf(card, built, impact);
  const damage = hit ? damageBlock(card, target, hit) : {};
  const shown = resistance?.showsNumbers ? resistance : null;
  const resisted =
    shown &&
    (shown.dice.length > 0
      ? t("Trinity.Target.resists", { successes: counted("successes", shown.successes) })
      : t("Trinity.Target.willing"));
  return {
    name,
    outcome: outcomeFor(casting, built, impact),
    dice: [...shownDice(shown?.dice ?? [], card.data.rulings), ...(damage.dice ?? [])],
    sum: [resisted, damage.sum].filter(Boolean).join(" "),
    notes: damage.notes,
    buttons: [...answerButtons(card, built, impact), ...(damage.buttons ?? [])],
  };
}

function outcomeFor({ scale }: Casting, built: Built, { result, lands, isDefied }: Impact): Outcome {
  if (result === null) return { text: t("Trinity.Target.waiting"), tone: "plain" };
  if (lands) return { text: resultText(built.shape, result, scale), tone: "good" };
  return { text: t(isDefied ? "Trinity.Target.defied" : "Trinity.Target.noEffect"), tone: "bad" };
}

function answerButtons(card: CastingCard, built: Built, { target: { actor }, resistance, lands }: Impact): Button[] {
  const willpower = findTrinity(actor)?.system.willpower;
  if (!willpower) return [];
  const data = { actor };
  if (built.shape.reach === "field" && !resistance && card.canAnswer(RESIST, actor)) {
    const chance = percent(chanceToResist(built, pointsIn(built.dots, built.aim.result), willpower.max));
    const detail = t("Trinity.Target.odds", { dice: counted("dice", willpower.max), chance });
    return [
      { action: "resist", label: t("Trinity.Target.resist"), detail, look: "primary", data },
      { action: "waive", label: t("Trinity.Target.waive"), data },
    ];
  }
  if (lands && built.shape.result === "modifier" && card.canAnswer(ACCEPT, actor)) {
    return [{ action: "accept", label: t("Trinity.Target.accept"), look: "primary", data }];
  }
  const canDefy = lands && built.shape.result === "control" && game.user.isGM && card.canAnswer(DEFY, actor);
  return canDefy
    ? [{ action: "defy", label: t("Trinity.Target.defy"), look: "quiet", isDisabled: willpower.value < 1, data }]
    : [];
}

/** Successes can be added together, or parted again, until a target has acted on its result. */
function resistAllButtons(card: CastingCard, { shape }: Built, impacts: readonly Impact[]): Button[] {
  if (shape.reach !== "field" || impacts.length < 2 || card.undone) return [];
  const open = impacts.filter(({ target: { actor } }) => findTrinity(actor) && card.canAnswer(RESIST, actor));
  const isActedOn = card.steps.some(({ step }) => step.name === DAMAGE || step.name === ACCEPT);
  const combining = card.taken(COMBINE, card.casterUuid)?.step;
  const buttons: (Button | false)[] = [
    open.length > 1 && { action: "resist", label: t("Trinity.Target.resistAll"), icon: "dice", look: "primary" },
    game.user.isGM &&
      !isActedOn && {
        action: !combining ? "combine" : combining.undone ? "redoStep" : "undoStep",
        label: t(isCombined(card) ? "Trinity.Target.separate" : "Trinity.Target.combine"),
        data: { step: COMBINE, actor: card.casterUuid },
      },
  ];
  return buttons.filter((button) => button !== false);
}
