import { type ErrorCode, type ErrorData, RulesError } from "../../errors.ts";
import { whole } from "../../input.ts";
import type { Quantity } from "../../quantities/quantity.ts";
import { isShownAs } from "../../quantities/units.ts";
import { healingOf, isDamage, isHealing, isResultTable, kindOf } from "../kinds.ts";
import { dotsFor, MAX_AIM, type Reader, rowAt, type Table } from "../tables.ts";
import { AIM } from "./clauses.ts";
import { ANY_DAMAGE } from "./speech.ts";
import { has, measureOf, type Statement } from "./statements.ts";

/** What one statement of an aim asks for. Whatever could mean two things throws, and names both. */

export type Wish =
  | { readonly kind: "need"; readonly table: string; readonly dots: number; readonly amount?: number }
  | { readonly kind: "result"; readonly table: string; readonly stat?: string | undefined; readonly goal?: number }
  /** Spare points go into a table, or into the result where none is named. `isResult` makes that table the result. */
  | { readonly kind: "spare"; readonly table?: string; readonly stat?: string | undefined; readonly isResult?: boolean }
  | { readonly kind: "self" };

/** A wish, with the words that it was read from. */
export type Part = Wish & { readonly phrase: string };

/** The casting as it stands before the aim is read. */
export interface Situation extends Reader {
  readonly tables: readonly Table[];
  /** The tables that a quantity with no table's name most likely means. */
  readonly inUse: readonly string[];
  readonly result: string;
}

export interface Context extends Situation {
  /** The statement as it was typed. */
  readonly phrase: string;
  /** The tables that other statements name. */
  readonly claimed: readonly string[];
  /** What its clause says besides: "heal", "the rest", "those". */
  readonly heals: boolean;
  readonly isRest: boolean;
  readonly countsHeads: boolean;
}

/** "Area 4" is dots. Nobody has the points for "range 30", which is more likely metres. */
const MOST_BARE_DOTS = 9;
const MOST_BARE_HEADS = 10;

export function wishOf(statement: Statement, context: Context): Wish {
  const { head, name } = statement;
  if (head?.kind === "self") return { kind: "self" };
  if (head?.kind === "most") return mostWish(head.table, context);
  if (head?.kind === "row") return rowWish(statement, context);

  const quantity = head?.quantity;
  if (quantity && quantity.value < 0) throw doubt("aimNegative", context);
  const table = tableMeant(statement, context);
  if (!quantity && table) {
    if (context.isRest) return { kind: "spare", table, stat: name?.stat, isResult: true };
    return isResultTable(table) ? { kind: "result", table, stat: name?.stat } : { kind: "need", table, dots: 0 };
  }
  if (!quantity) throw doubt("aimUnclear", context);
  if (!table || !isResultTable(table)) return needOf(statement, quantity, table, context);

  // "3 dots of lethal" is refused, since that table gives 1 level for 3 dots.
  if (kindOf(table).shownAs === "levels" && has(statement, "dots")) throw doubt("aimLevels", context);
  return { kind: "result", table, stat: name?.stat, goal: whole(AIM, quantity.value, { max: MAX_AIM }) };
}

export function doubt(code: ErrorCode, { phrase }: Pick<Context, "phrase">, data: ErrorData = {}): RulesError {
  return new RulesError(AIM, code, { phrase, ...data });
}

function mostWish(table: string | undefined, context: Context): Wish {
  if (table === ANY_DAMAGE && !isDamage(context.result)) throw doubt("aimWhichDamage", context);
  return !table || table === ANY_DAMAGE ? { kind: "spare" } : { kind: "spare", table, isResult: isResultTable(table) };
}

function rowWish({ head, name }: Statement, context: Context): Wish {
  const { table = "", dots = 0 } = head ?? {};
  if (isResultTable(table)) return { kind: "result", table, goal: dots };
  if (!name?.table || name.table === table) return { kind: "need", table, dots };
  // "Travel time instant" names a row that two tables have.
  const rowsOf = (key: string): Table["rows"] => context.tables.find((each) => each.key === key)?.rows ?? [];
  const at = rowsOf(name.table).findIndex(({ word }) => word === rowsOf(table)[dots - 1]?.word);
  if (at < 0) throw doubt("aimUnclear", context);
  return { kind: "need", table: name.table, dots: at + 1 };
}

/** The table that is named, or the result that "3 damage", "2 levels" or "heal 2" is about. */
function tableMeant(statement: Statement, context: Context): string | undefined {
  const { head, name, pieces } = statement;
  const { result, heals } = context;
  if (name?.table) return ((heals || isHealing(result)) && healingOf(name.table)) || name.table;
  if (head?.quantity?.unit) return undefined;

  if (heals || has(statement, "damage")) {
    if (isHealing(result) || (!heals && isDamage(result))) return result;
    throw doubt(heals ? "aimWhichHealing" : "aimWhichDamage", context);
  }
  if (!has(statement, "levels") && !has(statement, "dots")) return undefined;
  // "Level 3" is more likely the Mode's.
  if (pieces[0] !== head) throw doubt("aimWhichLevel", context);
  return result;
}

function needOf(statement: Statement, quantity: Quantity, named: string | undefined, context: Context): Wish {
  const { value, unit } = quantity;
  const table =
    context.tables.find(({ key }) => key === (named ?? statement.cue?.table)) ?? tableFor(quantity, context);
  const saysDots = has(statement, "dots") || has(statement, "levels");

  if (!unit && (saysDots || table.measure !== "count")) {
    if (!saysDots && (value > MOST_BARE_DOTS || !Number.isInteger(value))) {
      throw doubt("aimDotsOrAmount", context, { value });
    }
    return { kind: "need", table: table.key, dots: whole(AIM, value, { max: MAX_AIM }) };
  }
  if (table.measure === "count") {
    const isGuess = !unit && !named && !context.countsHeads;
    if (!Number.isInteger(value) || (isGuess && value > MOST_BARE_HEADS)) throw doubt("aimOfWhat", context);
  }

  const row = unit && value === unit.size ? table.rows.findIndex(({ word }) => word && word === unit.name) : -1;
  const dots = row >= 0 ? row + 1 : dotsSaid(table, value, context);
  if (dots === null) throw doubt("aimOutOfReach", context);
  return { kind: "need", table: table.key, dots, amount: value };
}

/** A row that is shown as "66.7 m" is meant by those words, although it falls a little short of them. */
function dotsSaid(table: Table, amount: number, reader: Reader): number | null {
  const covering = dotsFor(table, amount, reader);
  const fewer = (covering ?? table.rows.length + 1) - 1;
  const row = rowAt(table, fewer, reader);
  return row && isShownAs(table.measure, row.amount, amount) ? fewer : covering;
}

/** For a quantity with no name: a table that is in use and not named elsewhere, or else the first of its measure. */
function tableFor(quantity: Quantity, context: Context): Table {
  const fitting = context.tables.filter(({ measure }) => measure === measureOf(quantity));
  const table = fitting.find(({ key }) => context.inUse.includes(key) && !context.claimed.includes(key)) ?? fitting[0];
  if (!table) throw doubt("aimUnclear", context);
  return table;
}
