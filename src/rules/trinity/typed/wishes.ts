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

/** The casting as it stands before the aim is read. */
export interface Situation extends Reader {
  readonly tables: readonly Table[];
  /** The tables that a quantity with no table's name most likely means. */
  readonly inUse: readonly string[];
  readonly result: string;
}

export interface Setting extends Situation {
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

export function wishOf(statement: Statement, setting: Setting): Wish {
  const { head, name } = statement;
  if (head?.kind === "self") return { kind: "self" };
  if (head?.kind === "most") return mostWish(head.table, setting);
  if (head?.kind === "row") return rowWish(statement, setting);

  const quantity = head?.quantity;
  if (quantity && quantity.value < 0) throw doubt("aimNegative", setting);
  const table = tableMeant(statement, setting);
  if (!quantity && table) {
    if (setting.isRest) return { kind: "spare", table, stat: name?.stat, isResult: true };
    return isResultTable(table) ? { kind: "result", table, stat: name?.stat } : { kind: "need", table, dots: 0 };
  }
  if (!quantity) throw doubt("aimUnclear", setting);
  if (!table || !isResultTable(table)) return needOf(statement, quantity, table, setting);

  // "3 dots of lethal" is refused, since that table gives 1 level for 3 dots.
  if (kindOf(table).shownAs === "levels" && has(statement, "dots")) throw doubt("aimLevels", setting);
  return { kind: "result", table, stat: name?.stat, goal: whole(AIM, quantity.value, { max: MAX_AIM }) };
}

export function doubt(code: ErrorCode, { phrase }: Pick<Setting, "phrase">, data: ErrorData = {}): RulesError {
  return new RulesError(AIM, code, { phrase, ...data });
}

function mostWish(table: string | undefined, setting: Setting): Wish {
  if (table === ANY_DAMAGE && !isDamage(setting.result)) throw doubt("aimWhichDamage", setting);
  return !table || table === ANY_DAMAGE ? { kind: "spare" } : { kind: "spare", table, isResult: isResultTable(table) };
}

function rowWish({ head, name }: Statement, setting: Setting): Wish {
  const { table = "", dots = 0 } = head ?? {};
  if (isResultTable(table)) return { kind: "result", table, goal: dots };
  if (!name?.table || name.table === table) return { kind: "need", table, dots };
  // "Travel time instant" names a row that two tables have.
  const rowsOf = (key: string): Table["rows"] => setting.tables.find((each) => each.key === key)?.rows ?? [];
  const at = rowsOf(name.table).findIndex(({ word }) => word === rowsOf(table)[dots - 1]?.word);
  if (at < 0) throw doubt("aimUnclear", setting);
  return { kind: "need", table: name.table, dots: at + 1 };
}

/** The table that is named, or the result that "3 damage", "2 levels" or "heal 2" is about. */
function tableMeant(statement: Statement, setting: Setting): string | undefined {
  const { head, name, items } = statement;
  const { result, heals } = setting;
  if (name?.table) return ((heals || isHealing(result)) && healingOf(name.table)) || name.table;
  if (head?.quantity?.unit) return undefined;

  if (heals || has(statement, "damage")) {
    if (isHealing(result) || (!heals && isDamage(result))) return result;
    throw doubt(heals ? "aimWhichHealing" : "aimWhichDamage", setting);
  }
  if (!has(statement, "levels") && !has(statement, "dots")) return undefined;
  // "Level 3" is more likely the Mode's.
  if (items[0] !== head) throw doubt("aimWhichLevel", setting);
  return result;
}

function needOf(statement: Statement, quantity: Quantity, named: string | undefined, setting: Setting): Wish {
  const { value, unit } = quantity;
  const table =
    setting.tables.find(({ key }) => key === (named ?? statement.cue?.table)) ?? tableFor(quantity, setting);
  const saysDots = has(statement, "dots") || has(statement, "levels");

  if (!unit && (saysDots || table.measure !== "count")) {
    if (!saysDots && (value > MOST_BARE_DOTS || !Number.isInteger(value))) {
      throw doubt("aimDotsOrAmount", setting, { value });
    }
    return { kind: "need", table: table.key, dots: whole(AIM, value, { max: MAX_AIM }) };
  }
  if (table.measure === "count") {
    const isGuess = !unit && !named && !setting.countsHeads;
    if (!Number.isInteger(value) || (isGuess && value > MOST_BARE_HEADS)) throw doubt("aimOfWhat", setting);
  }

  const row = unit && value === unit.size ? table.rows.findIndex(({ word }) => word && word === unit.name) : -1;
  const dots = row >= 0 ? row + 1 : dotsSaid(table, value, setting);
  if (dots === null) throw doubt("aimOutOfReach", setting);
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
function tableFor(quantity: Quantity, setting: Setting): Table {
  const fitting = setting.tables.filter(({ measure }) => measure === measureOf(quantity));
  const table = fitting.find(({ key }) => setting.inUse.includes(key) && !setting.claimed.includes(key)) ?? fitting[0];
  if (!table) throw doubt("aimUnclear", setting);
  return table;
}
