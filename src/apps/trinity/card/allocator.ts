import { tableName } from "../../../data/trinity/names.ts";
import { t } from "../../../platform/i18n.ts";
import { findTrinity } from "../../../play/trinity/actors.ts";
import { poolFor } from "../../../play/trinity/allocate.ts";
import type { CastingCard } from "../../../play/trinity/casting.ts";
import { place, pointsIn, pointsShort, resultAt, spent, tablesOf, waste } from "../../../rules/trinity/aim.ts";
import { type Built, builtFrom, type Casting, type Spending } from "../../../rules/trinity/build.ts";
import { PAY } from "../../../rules/trinity/cards/records.ts";
import { knocksOut, levelsLeft } from "../../../rules/trinity/health.ts";
import { kindOf } from "../../../rules/trinity/kinds.ts";
import { discount, invested } from "../../../rules/trinity/resolve.ts";
import type { Block } from "../../cards/card-type.ts";
import type { Button } from "../../parts/buttons.ts";
import type { Option } from "../../parts/controls.ts";
import { fragment } from "../../parts/templates.ts";
import type { Note } from "../../parts/views.ts";
import { costText, counted, dotsMeaning, resultRow, resultText } from "../meaning.ts";
import { reachOptions, resultOptions, statOptions, tableOptions } from "../options.ts";

/** The allocator: each table with its dots and what they mean for this psion, the points left, and the price. */

/** More pips than this would not be read at a glance. The number beside them goes on. */
const MOST_PIPS = 12;

export function allocatorBlock(card: CastingCard, casting: Casting, draft: Spending): Block {
  const built = builtFrom(casting, draft);
  const { points } = built.rolled;
  const left = Math.max(0, points - spent(draft.allocation));
  const isOverdrawn = built.cost.psi > poolFor(card);
  const result = resultRow(built.shape, built.result, casting.scale, card.data.modes).name;
  // Leftovers go into the result only when the points are locked. Until then they are shown as in hand.
  const shown = { ...built, allocation: left > 0 ? draft.allocation : built.allocation };
  return {
    fragment: fragment("trinity/allocator", {
      rows: tablesOf(built.aim).map((table) => tableRow(card, shown, table, { isOpen: true })),
      figures: [
        {
          label: t("Trinity.Allocator.left"),
          value: left,
          detail:
            left > 0 && invested(built.rolled) > 0
              ? t("Trinity.Allocator.leftovers", { table: result })
              : t("Trinity.Allocator.of", { points }),
        },
        { label: t("Trinity.Quote.price"), ...priceFigure(built), tone: isOverdrawn ? "bad" : "plain" },
      ],
      choices: choicesFor(card, built),
    }),
    notes: [...warnings(card, built), ...shortNotes(built)],
    buttons: buttonsFor(card, built, isOverdrawn),
  };
}

export function tableRow({ data }: CastingCard, built: Built, table: string, { isOpen = false } = {}): object {
  const { scale } = built;
  const { baseDots, points: most } = built.rolled;
  const isResult = table === built.aim.result;
  const points = pointsIn(built.allocation, table);
  const dots = isOpen ? baseDots + points : pointsIn(built.dots, table);
  const meaningAt = (at: number): string =>
    isResult ? resultText(built.shape, resultAt(built, at), scale) : dotsMeaning(table, at, scale);
  const room = isOpen ? pointsIn(place(built, built.allocation, table, most), table) : 0;
  const { name, meaning } = isResult
    ? resultRow(built.shape, isOpen ? resultAt(built, dots) : built.result, scale, data.modes)
    : { name: tableName(table, scale.tables), meaning: meaningAt(dots) };
  const stepped = { name: tableName(table, scale.tables) };

  const pips = Array.from({ length: Math.min(Math.max(dots, baseDots + room), MOST_PIPS) }, (_, at) => ({
    look: at < baseDots && at < dots ? "base" : at < dots ? "spent" : "free",
    // A click on the last pip that is filled empties it.
    points: Math.max(0, at + 1 - baseDots - Number(at + 1 === dots)),
    title: meaningAt(at + 1),
  }));
  return {
    table,
    name,
    isOpen,
    isResult,
    pips,
    dots: counted("dots", dots),
    meaning,
    steps: [
      { by: -1, icon: "minus", label: t("Trinity.Allocator.less", stepped), to: points > 0 && meaningAt(dots - 1) },
      { by: 1, icon: "plus", label: t("Trinity.Allocator.more", stepped), to: points < room && meaningAt(dots + 1) },
    ],
  };
}

export function shortNotes(built: Built): Note[] {
  const short = pointsShort(built, built.allocation);
  return short > 0
    ? [{ text: t("Trinity.Allocator.short", { points: counted("points", short) }), tone: "warning" }]
    : [];
}

function priceFigure({ cost, rolled, allocation }: Built): { value: number; detail: string } {
  const saved = discount(rolled, spent(allocation));
  if (cost.willpower > 0) return { value: cost.psi, detail: t("Trinity.Quote.andWillpower", { ...cost }) };
  return { value: cost.psi, detail: saved > 0 ? t("Trinity.Allocator.saved", { saved }) : t("Trinity.Quote.psi") };
}

function warnings(card: CastingCard, built: Built): Note[] {
  const table = tableName(built.aim.result, built.scale.tables);
  const wasted = waste(built, pointsIn(built.dots, built.aim.result));
  const short = built.cost.psi - poolFor(card);
  const health = findTrinity(card.casterUuid)?.system.health;
  const isKnockout = !!health && knocksOut(short, levelsLeft(health));
  const notes: (Note | false)[] = [
    wasted !== null && {
      text: t(`Trinity.Allocator.${wasted}`, { table }),
      tone: wasted === "worse" ? "warning" : "plain",
    },
    short > 0 && {
      text: t(isKnockout ? "Trinity.Allocator.knockout" : "Trinity.Allocator.overdraw", { short }),
      tone: "bad",
    },
  ];
  return notes.filter((note) => note !== false);
}

function buttonsFor(card: CastingCard, { cost, shape }: Built, isOverdrawn: boolean): Button[] {
  const label = t(isOverdrawn ? "Trinity.Allocator.payOverdrawn" : "Trinity.Allocator.pay", { cost: costText(cost) });
  const isFirst = !card.taken(PAY, card.casterUuid);
  // One click fewer for a GM, who answers for the targets too.
  const { isHostile, taking } = kindOf(shape.result);
  const canStrike =
    game.user.isGM &&
    !isOverdrawn &&
    !!(isHostile && taking) &&
    shape.reach === "medium" &&
    card.targets.some(({ actor }) => findTrinity(actor));
  const buttons: (Button | false)[] = [
    { action: "pay", label, icon: "lock", look: "primary" },
    canStrike && { action: "strike", label: t("Trinity.Allocator.strike"), icon: "burst" },
    game.user.isGM && isFirst && { action: "paySecretly", label: t("Trinity.Allocator.secretly"), icon: "eye-slash" },
    !isFirst && { action: "keep", label: t("Dialog.cancel") },
  ];
  return buttons.filter((button) => button !== false);
}

/** What can still be changed after the roll. A mastered effect keeps its result and its reach. */
function choicesFor(card: CastingCard, { shape, aim, scale }: Built): object[] {
  const choice = (action: string, label: string, options: readonly Option[], chosen = ""): object => ({
    label,
    options: options.map((option) => ({ ...option, action, isChosen: option.value === chosen })),
  });
  const unused = scale.tables.filter(({ key }) => !tablesOf(aim).includes(key));
  const tables = choice("addTable", t("Trinity.Allocator.add"), tableOptions(unused));
  if (card.data.mastered) return [tables];
  return [
    choice("result", t("Trinity.Aim.result"), resultOptions(scale.tables), shape.result),
    ...(kindOf(shape.result).parameters.includes("stat")
      ? [choice("stat", t("Trinity.Aim.stat"), statOptions(), shape.stat)]
      : []),
    choice("reach", t("Trinity.Aim.reach"), reachOptions(), shape.reach),
    tables,
  ];
}
