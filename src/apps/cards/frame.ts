import { t } from "../../platform/i18n.ts";
import { playedGame } from "../../platform/settings.ts";
import { GAME_IDS } from "../../platform/system.ts";
import type { Card } from "../../play/card.ts";
import { mayRetarget, redoable, undoable } from "../../play/revise.ts";
import { THIS_USER } from "../../play/secrets.ts";
import { disclose } from "../../rules/secrets.ts";
import { readingBlocks } from "../minds/reading-blocks.ts";
import type { Button } from "../parts/buttons.ts";
import { type Fragment, fragment } from "../parts/templates.ts";
import { words } from "../parts/views.ts";
import type { Block, CardType, CardView } from "./card-type.ts";
import { pendingBlock, stepRows } from "./step-rows.ts";

/** What every card has around its game's own view. */

export function viewOf(card: Card, type: CardType): CardView {
  return type.view(disclose(card.outcome.result, THIS_USER), card);
}

/** `isFinished` says that nobody has anything left to answer or to press on it, but for the tools of every card. */
export function framed(card: Card, type: CardType): Fragment & { readonly isFinished: boolean } {
  const view = viewOf(card, type);
  const { title, img, concealed, byHand } = card.data;
  const marks = [
    card.undone && t("Card.undone"),
    card.thread.overrides.size > 0 && t("Card.overridden"),
    byHand && t("Card.byHand"),
    concealed && game.user.isGM && t("Card.concealed", { name: card.nameOf(card.casterUuid) }),
  ];
  const [steps, corrections] = [stepRows(card), correctionsFor(card, view)];
  const pending = pendingBlock(card);
  const blocks = [...view.blocks, ...readingBlocks(card), pending].filter(showsAnything);
  const isAsking = showsAnything(pending) || (!card.undone && card.outcome.awaits.length > 0);
  const isFinished = !view.isLive && !isAsking && !blocks.some((block) => block.fragment ?? block.buttons?.length);
  const frame = fragment("shared/card", {
    ...view,
    game: GAME_IDS.find((id) => card.message.type.startsWith(id)) ?? playedGame(),
    title,
    img,
    isUndone: card.undone,
    marks: marks.filter(Boolean),
    intent: view.intent && words(view.intent, blocks.length > 0 ? 1 : 2),
    blocks,
    details: view.details?.filter(showsAnything),
    steps,
    corrections,
    hasDetails: steps.length + corrections.length + (view.details?.length ?? 0) > 0,
    tools: toolsFor(card, view),
  });
  return { ...frame, isFinished };
}

/** Even an empty block would tell that something has been kept from this reader. */
function showsAnything(block: Block): boolean {
  return Object.values(block).some((part) => (Array.isArray(part) ? part.length > 0 : !!part));
}

function toolsFor(card: Card, { takesTargets = false, isNews = false }: CardView): Button[] {
  return quiet([
    !isNews && undoable(card).length > 0 && { action: "undo", label: t("Card.undo"), icon: "rotate-left" },
    redoable(card).length > 0 && { action: "redo", label: t("Card.redo"), icon: "rotate-right" },
    takesTargets && mayRetarget(card) && { action: "retarget", label: t("Card.retarget"), icon: "crosshairs" },
  ]);
}

function correctionsFor(card: Card, { keepsSecret = false }: CardView): Button[] {
  if (!game.user.isGM) return [];
  const hasSecretPart = keepsSecret || card.steps.some(({ answer }) => answer.secrecy.audience !== "all");
  const isHidden = card.secrecy.audience !== "all" || card.data.concealed || (hasSecretPart && !card.thread.revealed);
  return quiet([
    card.outcome.figures.length > 0 && {
      action: "override",
      label: t("Card.override"),
      icon: "pen",
    },
    card.isLed && isHidden && { action: "reveal", label: t("Card.reveal"), icon: "eye" },
  ]);
}

function quiet(buttons: readonly (Button | false)[]): Button[] {
  return buttons.filter((button) => button !== false).map((button) => ({ ...button, look: "quiet" }));
}
