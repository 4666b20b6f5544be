import { AllocationModel, type CastingModel } from "../../data/trinity/messages.ts";
import type { Plan, Shape } from "../../data/trinity/powers.ts";
import { t } from "../../platform/i18n.ts";
import { type Aim, type Build, finish, pointsIn, resultAt, spent, tablesOf } from "../../rules/trinity/aim.ts";
import { declare } from "../../rules/trinity/declaration.ts";
import { SIDES, tally } from "../../rules/trinity/dice.ts";
import { MAX_POINTS } from "../../rules/trinity/input.ts";
import type { Mode } from "../../rules/trinity/modes.ts";
import { type Allocation, type Cost, costOf, roll, type Rolled } from "../../rules/trinity/resolve.ts";
import { isResultTable } from "../../rules/trinity/kinds/index.ts";
import { isShipped, type Reader, type Table, withHouseTables } from "../../rules/trinity/tables.ts";
import type { Card } from "../card.ts";

/** A casting, worked out from its card. Each number passes through the card, so that a GM can override it. */

/** The step that locks the points and pays. */
export const PAY = "pay";

export type CastingCard = Card<CastingModel>;

/** The parameter tables, and the psion who reads them. */
export interface Scale extends Reader {
  readonly tables: readonly Table[];
}

export interface Casting {
  readonly card: CastingCard;
  readonly dice: readonly number[];
  readonly rolled: Rolled;
  readonly scale: Scale;
}

/** Where the points go. The allocation names every table in use, also those with no points. */
export interface Spending {
  readonly shape: Shape;
  readonly allocation: Allocation;
}

export interface Built extends Build, Spending {
  readonly dots: Allocation;
  /** Before resistance. */
  readonly result: number;
  readonly cost: Cost;
}

export function readCasting(card: CastingCard): Casting {
  const { data } = card;
  const declared = declare(data, data.rulings);
  const dice = card.dice("dice", t("Trinity.Card.dice"), data.dice, SIDES);
  const difficulty = card.figure("difficulty", t("Trinity.Stat.difficulty"), declared.difficulty);
  const rolled = roll({ ...declared, difficulty }, tally(dice, data.rulings));
  const scale = scaleOf(data.psi, data.modes, withHouseTables(data.houseTables));
  if (rolled.outcome !== "success") return { card, dice, rolled, scale };

  const baseDots = card.figure("baseDots", t("Trinity.Card.baseDots"), rolled.baseDots, { max: MAX_POINTS });
  const points = card.figure("points", t("Trinity.Card.points"), rolled.points, { max: MAX_POINTS });
  return { card, dice, rolled: { ...rolled, baseDots, points }, scale };
}

export function scaleOf(psi: number, modes: readonly Pick<Mode, "aptitude">[], tables: readonly Table[]): Scale {
  return { psi, tables, teleports: modes.some(({ aptitude }) => aptitude === "teleportation") };
}

/** A table that ends caps a result at its last row. */
export function aimOf(aim: Plan["aim"], { tables }: Scale): Aim {
  const end = tables.find(({ key, factor }) => key === aim.result && factor === 1)?.rows.length;
  return { ...aim, cap: end === undefined ? aim.cap : Math.min(end, aim.cap ?? end) };
}

/** The stated aim, with the tables and the result that have been chosen since the roll. */
export function buildFor({ card, rolled, scale }: Casting, { shape, allocation }: Spending): Build {
  const stated = card.data.aim;
  const limits = shape.result === stated.result ? {} : { cap: null, minimum: 0, goal: 0 };
  const needs = [...stated.needs, ...Object.keys(allocation).map((table) => ({ table, dots: 0 }))];
  return { rolled, rulings: card.data.rulings, aim: aimOf({ ...stated, ...shape, ...limits, needs }, scale) };
}

/** What a spending would come to if it were locked now. */
export function builtFrom(casting: Casting, spending: Spending, { isLocked = false } = {}): Built {
  const { card, rolled, scale } = casting;
  const build = buildFor(casting, spending);
  const allocation = finish(build, spending.allocation);
  const figure = (key: string, label: string, computed: number): number =>
    isLocked ? card.figure(key, label, computed, { max: 10 * MAX_POINTS }) : computed;

  const dotsIn = (table: string): number => {
    const label = t("Trinity.Card.dotsIn", { table: tableName(table, scale.tables) });
    return figure(`dots-${table}`, label, rolled.baseDots + pointsIn(allocation, table));
  };
  const dots = Object.fromEntries(tablesOf(build.aim).map((table) => [table, dotsIn(table)]));
  const result = figure("result", t("Trinity.Card.result"), resultAt(build, pointsIn(dots, build.aim.result)));
  return { ...build, shape: spending.shape, allocation, dots, result, cost: priceOf(casting, spent(allocation)) };
}

/** The effect as it was locked, or null before that. A failure has none. */
export function lockedOn(casting: Casting): Built | null {
  const { card, rolled } = casting;
  const answer = card.answer(PAY, card.casterUuid, AllocationModel);
  if (!answer || rolled.outcome !== "success") return null;
  const { result, stat, reach, points } = answer.data;
  const allocation = Object.fromEntries(points.map((put) => [put.table, put.points]));
  return builtFrom(casting, { shape: { result, stat, reach }, allocation }, { isLocked: true });
}

/** Whether the GM spent the points in secret. All that follows from them is then the GM's to know. */
export function isSecret(card: CastingCard): boolean {
  return card.answer(PAY, card.casterUuid, AllocationModel)?.data.open === false;
}

export function priceOf({ card, rolled }: Casting, points: number): Cost {
  const { psi, willpower } = costOf(rolled, points, card.data.rulings);
  return {
    psi: card.figure("price", t("Trinity.Card.pricePsi"), psi),
    willpower: card.figure("willpower", t("Trinity.Card.priceWillpower"), willpower),
  };
}

export function tableName(key: string, tables: readonly Table[]): string {
  const own = tables.find((table) => table.key === key)?.name;
  return own || (isResultTable(key) || isShipped(key) ? t(`Trinity.Table.${key}`) : key);
}
