import { AllocationModel } from "../../../data/trinity/messages.ts";
import { signed, t } from "../../../platform/i18n.ts";
import { knows } from "../../../play/secrets.ts";
import { targetName } from "../../../play/targets.ts";
import { canReallocate } from "../../../play/trinity/allocate.ts";
import {
  type Built,
  type Casting,
  type CastingCard,
  isSecret,
  lockedOn,
  PAY,
  priceOf,
  readCasting,
} from "../../../play/trinity/casting.ts";
import { overdrawOn, works } from "../../../play/trinity/overdraw.ts";
import { modesText } from "../../../play/trinity/psion.ts";
import { isSaved } from "../../../play/trinity/saved.ts";
import { pointsIn, suffices, tablesOf } from "../../../rules/trinity/aim.ts";
import { judge, tally } from "../../../rules/trinity/dice.ts";
import { MASTERY_POINTS } from "../../../rules/trinity/resolve.ts";
import { rowAt } from "../../../rules/trinity/tables.ts";
import type { Block, CardView } from "../../cards/kind.ts";
import type { Button } from "../../parts/buttons.ts";
import { fragment } from "../../parts/templates.ts";
import type { Lines, Note } from "../../parts/views.ts";
import { cautionNote, costText, counted, outcomeOf, resultText, shownDice } from "../meaning.ts";
import { allocatorBlock, shortNotes, tableRow } from "./allocator.ts";
import { draftOn } from "./drafts.ts";
import { overdrawBlock } from "./overdraw-block.ts";
import { targetBlocks } from "./target-blocks.ts";

export function castingView(card: CastingCard): CardView {
  const casting = readCasting(card);
  const [draft, built, overdraw] = [draftOn(casting), lockedOn(casting), overdrawOn(casting)];
  const isShown = card.answer(PAY, card.casterUuid, AllocationModel)?.showsOutcome ?? false;
  const modes = modesText(card.data.modes);
  const blocks = [
    rollBlock(casting),
    draft ? allocatorBlock(casting, draft) : built && isShown ? builtBlock(casting, built) : waitingBlock(casting),
    overdraw && isOpenBook(card) ? overdrawBlock(casting, overdraw) : null,
    ...(built && isShown && !draft && works(casting) ? targetBlocks(casting, built) : []),
    { buttons: draft ? [] : ownerButtons(casting) },
  ];
  return {
    subtitle: isOpenBook(card) && modes !== card.data.title ? modes : "",
    blocks: blocks.filter((block) => block !== null),
    takesTargets:
      casting.rolled.outcome === "success" && (isShown && built ? built.shape : card.data.aim).reach !== "self",
  };
}

/** The party plays with open cards. An opponent's scores, dots and price are the GM's to know. */
export function isOpenBook({ caster }: Pick<CastingCard, "caster">): boolean {
  return knows(caster) || caster?.hasPlayerOwner === true;
}

function rollBlock(casting: Casting): Block {
  const { card, dice, rolled } = casting;
  const shown = { outcome: outcomeOf(rolled.outcome), dice: shownDice(dice, card.data.rulings) };
  if (!isOpenBook(card)) return shown;

  const fell = tally(dice, card.data.rulings);
  const counts = { successes: counted("successes", fell.successes), needed: rolled.difficulty + 1 };
  const isRescued = rolled.outcome !== judge(fell, rolled.difficulty).outcome;
  const notes: (Note | false)[] = [
    isRescued && { text: t(rolled.outcome === "success" ? "Trinity.Card.mastered" : "Trinity.Card.softened") },
    rolled.outcome === "botch" && { text: t("Trinity.Card.botch") },
    rolled.outcome !== "success" && { text: t("Trinity.Card.failed", { cost: costText(priceOf(casting, 0)) }) },
    ...card.data.cautions.map(cautionNote),
  ];
  return {
    ...shown,
    sum: t(rolled.difficulty > 0 ? "Trinity.Card.needsMore" : "Trinity.Card.needsOne", {
      ...counts,
      difficulty: rolled.difficulty,
    }),
    lines: rolled.outcome === "success" ? pointLines(casting) : undefined,
    notes: notes.filter((note) => note !== false),
  };
}

function pointLines({ rolled }: Casting): Lines {
  const sources = [
    ["extraSuccesses", rolled.extraSuccesses],
    ["extraPsi", rolled.extraPsi],
    ["willpower", Number(rolled.willpower)],
    ["mastery", rolled.mastered ? MASTERY_POINTS : 0],
    ["enhancer", rolled.enhancer],
  ] as const;
  return {
    rows: [
      { label: t("Trinity.Card.baseDots"), cells: [rolled.baseDots] },
      ...sources.flatMap(([source, points]) =>
        points > 0 ? { label: t(`Trinity.Source.${source}`), cells: [signed(points)] } : [],
      ),
      { label: t("Trinity.Card.points"), cells: [rolled.points], isTotal: true },
    ],
  };
}

function builtBlock(casting: Casting, built: Built): Block {
  const { card, scale } = casting;
  const result = { label: t("Trinity.Card.result"), value: resultText(built.shape, built.result, scale) };
  if (!isOpenBook(card)) return { figures: [result] };

  const table = scale.tables.find(({ key }) => key === "targets");
  const heads =
    table && "targets" in built.dots ? (rowAt(table, pointsIn(built.dots, "targets"), scale)?.amount ?? 0) : Infinity;
  const hasTargets = built.shape.reach !== "self";
  const notes: (Note | false)[] = [
    isSecret(card) && { text: t("Trinity.Card.secretly"), isSecret: true },
    !suffices(built.aim, built.result) &&
      built.aim.minimum > 0 && { text: t("Trinity.Card.belowMinimum"), tone: "warning" },
    hasTargets && card.targets.length > heads && { text: t("Trinity.Card.tooManyTargets", { heads }), tone: "warning" },
    built.shape.reach === "field" && card.targets.length === 0 && { text: t("Trinity.Card.resistible") },
    scale.teleports && !("travel" in built.dots) && { text: t("Trinity.Card.instantJump") },
  ];
  return {
    fragment: fragment("trinity/allocator", {
      rows: tablesOf(built.aim).map((key) => tableRow(casting, built, key)),
      price: t("Trinity.Card.price", { cost: costText(built.cost) }),
    }),
    notes: [...shortNotes(built), ...notes.filter((note) => note !== false)],
  };
}

function waitingBlock({ card, rolled }: Casting): Block | null {
  if (rolled.outcome !== "success" || card.undone) return null;
  if (isSecret(card)) return { notes: [{ text: t("Trinity.Card.secretly") }] };
  const names = card.data.aim.reach === "self" ? "" : card.targets.map(targetName).join(", ");
  return { notes: [{ text: t(names ? "Trinity.Card.aimedAt" : "Trinity.Card.spending", { names }) }] };
}

function ownerButtons(casting: Casting): Button[] {
  const { card } = casting;
  if (!card.caster?.isOwner || card.undone) return [];
  const buttons: (Button | false)[] = [
    canReallocate(card) && {
      action: "reallocate",
      label: t("Trinity.Card.reallocate"),
      icon: "sliders",
      look: "quiet",
    },
    !isSaved(casting) && { action: "save", label: t("Trinity.Card.save"), icon: "bookmark", look: "quiet" },
  ];
  return buttons.filter((button) => button !== false);
}
