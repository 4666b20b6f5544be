import { t } from "../../../platform/i18n.ts";
import type { CastingCard } from "../../../play/trinity/casting.ts";
import type { Overdraw } from "../../../rules/trinity/cards/overdraw.ts";
import { BACKLASH, BURN } from "../../../rules/trinity/cards/records.ts";
import type { Block } from "../../cards/card-type.ts";
import type { Button } from "../../parts/buttons.ts";
import { counted } from "../meaning.ts";
import { shownDice } from "../rolls.ts";

export function overdrawBlock(card: CastingCard, overdraw: Overdraw, isFailure: boolean): Block {
  const { shortfall, backlash, dice, stage } = overdraw;
  const isOut = stage !== "backlash" && stage !== "conscious";
  return {
    name: t("Trinity.Overdraw.title"),
    outcome: isOut ? { text: t("Trinity.Overdraw.out"), tone: "bad" } : undefined,
    dice: shownDice(dice, card.data.rulings),
    figures: [
      { label: t("Trinity.Overdraw.shortfall"), value: bashing(shortfall), tone: "bad" },
      { label: t("Trinity.Overdraw.backlash"), value: backlash === null ? "?" : bashing(backlash), tone: "bad" },
    ],
    notes: isFailure && stage !== "backlash" ? [] : [{ text: t(`Trinity.Overdraw.Stage.${stage}`) }],
    buttons: stage === "backlash" ? backlashButtons(card) : isOut && !isFailure ? burnButtons(card, overdraw) : [],
  };
}

function backlashButtons(card: CastingCard): Button[] {
  if (!card.canAnswer(BACKLASH, card.casterUuid)) return [];
  const { psi, rulings } = card.data;
  const detail = rulings.backlash || t("Trinity.Overdraw.psiDice", { dice: counted("dice", psi) });
  const roll: Button = { action: "rollBacklash", label: t("Trinity.Overdraw.roll"), detail, look: "primary" };
  return game.user.isGM ? [roll, { action: "enterBacklash", label: t("Trinity.Overdraw.enter") }] : [roll];
}

/** Burn stays after "Let it fail": nothing was spent, so the player may change their mind. */
function burnButtons(card: CastingCard, { stage }: Overdraw): Button[] {
  if (!card.canAnswer(BURN, card.casterUuid)) return [];
  const burn: Button = { action: "burn", label: t("Trinity.Overdraw.burn"), icon: "fire" };
  return stage === "yielded"
    ? [{ ...burn, look: "quiet" }]
    : [burn, { action: "yield", label: t("Trinity.Overdraw.yield") }];
}

function bashing(levels: number): string {
  return t("Trinity.Result.bashing", { levels });
}
