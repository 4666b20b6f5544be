import { joined, t } from "../../../platform/i18n.ts";
import { findTrinity } from "../../../play/trinity/actors.ts";
import { canReallocate } from "../../../play/trinity/allocate.ts";
import type { CastingCard, SeenCasting } from "../../../play/trinity/casting.ts";
import { modesText } from "../../../play/trinity/modes.ts";
import { isSaved } from "../../../play/trinity/saved.ts";
import { psiWeapons } from "../../../play/trinity/weapons.ts";
import type { Built } from "../../../rules/trinity/build.ts";
import type { Block, CardView } from "../../cards/card-type.ts";
import type { Button } from "../../parts/buttons.ts";
import type { Note } from "../../parts/views.ts";
import { costText, strikeButton } from "../meaning.ts";
import { allocatorBlock } from "./allocator.ts";
import { areaButtons } from "./area-buttons.ts";
import { builtBlock, rollBlock } from "./casting-details.ts";
import { castingStory } from "./casting-story.ts";
import { draftOn } from "./drafts.ts";
import { overdrawBlock } from "./overdraw-block.ts";
import { targetBlocks, targetDetails } from "./target-blocks.ts";

type Parts = Required<Pick<CardView, "blocks" | "details">>;

export function castingView(result: SeenCasting, card: CastingCard): CardView {
  const { outcome, stage, numbers, made, intent } = result;
  const draft = numbers && draftOn(card, numbers.casting);
  const modes = numbers ? modesText(numbers.modes) : "";
  const price = numbers && stage !== "spending" && costText(numbers.paid);
  return {
    subtitle: joined([modes !== card.data.title && modes, price]),
    hue: numbers?.modes[0]?.aptitude,
    corner: draft ? undefined : saveButton(card, result),
    story: castingStory(card, result),
    tone: stage === "failed" || stage === "lost" ? "bad" : "plain",
    intent,
    ...(draft
      ? { blocks: [rollBlock(card, result), allocatorBlock(card, numbers.casting, draft)] }
      : lockedParts(card, result)),
    takesTargets: outcome === "success" && (made?.shape ?? card.data.aim).reach !== "self",
  };
}

/** What is still to be decided stands on the card, and moves under Details once it has been. */
function lockedParts(card: CastingCard, result: SeenCasting): Parts {
  const { stage, numbers, made } = result;
  const built = made?.built ?? null;
  const roll = rollBlock(card, result);
  const overdraw: Block[] = numbers?.overdraw ? [overdrawBlock(card, numbers.overdraw, stage === "failed")] : [];
  const isOverdrawing = ["backlash", "knockedOut"].includes(numbers?.overdraw?.stage ?? "");
  const area = { buttons: built && stage === "works" ? areaButtons(card, built) : [] };
  const isAnswered = card.steps.some(({ step }) => step.actor !== card.casterUuid);
  return {
    blocks: [
      stage === "failed" ? { sum: roll.sum } : {},
      ...(isOverdrawing ? overdraw : []),
      isAnswered ? {} : area,
      ...(made ? targetBlocks(card, made) : []),
      { buttons: ownerButtons(card, built) },
    ],
    details: [
      roll,
      built ? builtBlock(card, built) : {},
      { notes: secretNotes(card, result) },
      ...(isOverdrawing ? [] : overdraw),
      ...(made ? targetDetails(card, made) : []),
      isAnswered ? area : {},
    ],
  };
}

function secretNotes({ secrecy, data: { deposit } }: CastingCard, { isSpentInSecret }: SeenCasting): Note[] {
  const notes: (Note | false)[] = [
    isSpentInSecret && { text: t("Trinity.Card.secretly") },
    secrecy.audience === "gm" && deposit > 0 && { text: t("Trinity.Card.deposit", { psi: deposit }) },
  ];
  return notes.filter((note) => note !== false);
}

function ownerButtons(card: CastingCard, built: Built | null): Button[] {
  const caster = findTrinity(card.casterUuid);
  if (!caster?.isOwner || card.undone) return [];
  const buttons: (Button | false)[] = [
    ...psiWeapons(caster).map((weapon) => weapon.card === card.id && strikeButton(weapon)),
    !!built &&
      canReallocate(card) && {
        action: "reallocate",
        label: t("Trinity.Card.reallocate"),
        icon: "sliders",
        look: "quiet",
      },
  ];
  return buttons.filter((button) => button !== false);
}

function saveButton(card: CastingCard, { made, isSpentInSecret }: SeenCasting): Button | undefined {
  if (!card.caster?.isOwner || card.undone || isSaved(card, isSpentInSecret ? null : (made?.built ?? null))) return;
  return { action: "save", label: t("Trinity.Card.save"), icon: "bookmark", look: "icon" };
}
