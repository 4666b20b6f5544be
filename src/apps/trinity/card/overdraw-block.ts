import { t } from "../../../platform/i18n.ts";
import type { Casting } from "../../../play/trinity/casting.ts";
import { BACKLASH, BURN, type Overdraw } from "../../../play/trinity/overdraw.ts";
import type { Block } from "../../cards/kind.ts";
import type { Button } from "../../parts/buttons.ts";

export function overdrawBlock(casting: Casting, overdraw: Overdraw): Block {
  const { shortfall, backlash, stage } = overdraw;
  const isFailure = casting.rolled.outcome !== "success";
  const isOut = stage !== "backlash" && stage !== "conscious";
  return {
    name: t("Trinity.Overdraw.title"),
    outcome: isOut ? { text: t("Trinity.Overdraw.out"), tone: "bad" } : undefined,
    figures: [
      { label: t("Trinity.Overdraw.shortfall"), value: bashing(shortfall), tone: "bad" },
      { label: t("Trinity.Overdraw.backlash"), value: backlash === null ? "?" : bashing(backlash), tone: "bad" },
    ],
    notes: isFailure && stage !== "backlash" ? [] : [{ text: t(`Trinity.Overdraw.Stage.${stage}`) }],
    buttons:
      stage === "backlash" ? backlashButtons(casting) : isOut && !isFailure ? burnButtons(casting, overdraw) : [],
  };
}

function backlashButtons({ card }: Casting): Button[] {
  if (!card.canAnswer(BACKLASH, card.casterUuid)) return [];
  const formula = card.data.rulings.backlash;
  const buttons: (Button | false)[] = [
    formula !== "" && { action: "rollBacklash", label: t("Trinity.Overdraw.roll"), detail: formula, look: "primary" },
    game.user.isGM && { action: "enterBacklash", label: t("Trinity.Overdraw.enter") },
  ];
  return buttons.filter((button) => button !== false);
}

/** Letting the effect go costs nothing, so it can still be thought better of. */
function burnButtons({ card }: Casting, { stage }: Overdraw): Button[] {
  if (!card.canAnswer(BURN, card.casterUuid)) return [];
  const burn: Button = { action: "burn", label: t("Trinity.Overdraw.burn"), icon: "fire" };
  return stage === "yielded"
    ? [{ ...burn, look: "quiet" }]
    : [burn, { action: "yield", label: t("Trinity.Overdraw.yield") }];
}

function bashing(levels: number): string {
  return t("Trinity.Result.bashing", { levels });
}
