import { signed, t } from "../../../platform/i18n.ts";
import type { CastingCard, SeenCasting } from "../../../play/trinity/casting.ts";
import { pointsIn, suffices, tablesOf } from "../../../rules/trinity/aim.ts";
import type { Built } from "../../../rules/trinity/build.ts";
import { judge, tally } from "../../../rules/trinity/dice.ts";
import { MASTERY_POINTS, type Rolled } from "../../../rules/trinity/resolve.ts";
import type { Block } from "../../cards/card-type.ts";
import { fragment } from "../../parts/templates.ts";
import type { Lines, Note } from "../../parts/views.ts";
import { cautionNote, costText } from "../meaning.ts";
import { neededText, outcomeOf, shownDice } from "../rolls.ts";
import { shortNotes, tableRow } from "./allocator.ts";

/** A casting's dice and arithmetic. */

export function rollBlock({ data: { rulings } }: CastingCard, { outcome, dice, numbers }: SeenCasting): Block {
  const shown = { outcome: outcomeOf(outcome), dice: shownDice(dice, rulings) };
  if (!numbers) return shown;

  const { rolled } = numbers.casting;
  const fell = tally(dice, rulings);
  const isRescued = outcome !== judge(fell, rolled.difficulty).outcome;
  const notes: (Note | false)[] = [
    isRescued && { text: t(outcome === "success" ? "Trinity.Card.mastered" : "Trinity.Card.softened") },
    outcome !== "success" && { text: t("Trinity.Card.failed", { cost: costText(numbers.paid) }) },
    ...numbers.cautions.map(cautionNote),
  ];
  return {
    ...shown,
    sum: neededText(fell.successes, rolled.difficulty),
    lines: outcome === "success" ? pointLines(rolled) : undefined,
    notes: notes.filter((note) => note !== false),
  };
}

export function builtBlock(card: CastingCard, built: Built): Block {
  const { aim, shape, scale, dots, cost } = built;
  // An Area takes in everybody, whatever Targets says.
  const counts = (key: string): boolean =>
    key !== "targets" || !("area" in dots) || pointsIn(built.allocation, key) > 0;
  const notes: (Note | false)[] = [
    !suffices(aim, built.result) && aim.minimum > 0 && { text: t("Trinity.Card.belowMinimum"), tone: "warning" },
    shape.reach === "field" && card.targets.length === 0 && { text: t("Trinity.Card.resistible") },
    scale.teleports && !("travel" in dots) && { text: t("Trinity.Card.instantJump") },
  ];
  return {
    fragment: fragment("trinity/allocator", {
      rows: tablesOf(aim)
        .filter(counts)
        .map((key) => tableRow(card, built, key)),
      price: t("Trinity.Card.price", { cost: costText(cost) }),
    }),
    notes: [...shortNotes(built), ...notes.filter((note) => note !== false)],
  };
}

function pointLines(rolled: Rolled): Lines {
  const sources = [
    ["extraSuccesses", rolled.extraSuccesses],
    ["extraPsi", rolled.extraPsi],
    ["willpower", Number(rolled.willpower)],
    ["mastery", rolled.mastered ? MASTERY_POINTS : 0],
    ["enhancer", rolled.enhancer],
  ] as const;
  return {
    rows: [
      { label: t("Trinity.Figure.baseDots"), cells: [rolled.baseDots] },
      ...sources.flatMap(([source, points]) =>
        points > 0 ? { label: t(`Trinity.Source.${source}`), cells: [signed(points)] } : [],
      ),
      { label: t("Trinity.Figure.points"), cells: [rolled.points], isTotal: true },
    ],
  };
}
