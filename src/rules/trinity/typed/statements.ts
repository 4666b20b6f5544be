import type { Quantity } from "../../quantities/quantity.ts";
import { isResultTable } from "../kinds.ts";
import type { Table } from "../tables.ts";
import { type Clause, type Item, meaningful } from "./clauses.ts";

/** Works out which words of a clause belong together: "range 30 m", "3 levels of lethal damage", "10 m across". */

export interface Statement {
  /** Every item that it was made of, in order. */
  readonly items: readonly Item[];
  /** The quantity, the named row, "as far as I can" or "me". A name on its own has none. */
  readonly head?: Item | undefined;
  /** The table, result or stat that it names. */
  readonly name?: Item | undefined;
  /** A word such as "ago", which points at a table. */
  readonly cue?: Item | undefined;
}

const HEADS = new Set(["quantity", "row", "most", "self"]);
const QUALIFIERS = new Set(["dots", "levels", "damage"]);

export function statementsOf({ items }: Clause, tables: readonly Table[]): Statement[] {
  const said = meaningful(items);
  const taken = new Set<Item>();

  /** The name, or the words such as "levels", that stand on one side of a head and could be about it. */
  const beside = (index: number, step: number): Item[] => {
    const [head, found] = [said[index], new Array<Item>()];
    for (let at = index + step, item; head && (item = said[at]) && !taken.has(item); at += step) {
      const isName = item.kind === "name" && !found.some(isNamed) && suits(item, head, tables);
      if (!isName && !(QUALIFIERS.has(item.kind) && isBare(head))) break;
      found.push(item);
    }
    return found;
  };

  /** In "30 m area 20 m", the name leads the quantity after it. In "30 m range 20 m area", it does not. */
  const leadsNext = (name: Item): boolean => {
    const at = said.indexOf(name) + 1;
    return !!said[at]?.quantity && suits(name, said[at], tables) && !beside(at, 1).some(isNamed);
  };

  const stated = said.flatMap((head, index): Statement[] => {
    if (!HEADS.has(head.kind)) return [];
    const [before, after] = [beside(index, -1), beside(index, 1)];
    const name = after.find(isNamed);
    const isOthers = name && (before.some(isNamed) || leadsNext(name));
    const own = [...before.toReversed(), head, ...(isOthers ? after.slice(0, after.indexOf(name)) : after)];
    for (const item of own) taken.add(item);
    return [{ items: own, head, name: own.find(isNamed), cue: cueFor(head, items, tables) }];
  });

  const left = said.filter((item) => !taken.has(item));
  const names = left.filter(isNamed).map((name): Statement => ({ items: [name], name }));
  const damage = names.length === 0 && left.filter(({ kind }) => kind === "damage");
  return [...stated, ...names, ...(damage && damage.length > 0 ? [{ items: damage }] : [])];
}

export function has({ items }: Pick<Statement, "items">, kind: Item["kind"]): boolean {
  return items.some((item) => item.kind === kind);
}

export function isBare({ quantity }: Item): boolean {
  return !!quantity && !quantity.unit;
}

export function measureOf({ unit }: Quantity): string {
  return unit?.measure ?? "count";
}

function isNamed({ kind }: Item): boolean {
  return kind === "name";
}

function suits({ table = "" }: Item, head: Item, tables: readonly Table[]): boolean {
  if (head.kind === "row") return head.table === table || (head.table === "duration" && table === "travel");
  if (!head.quantity) return false;
  if (isBare(head)) return true;
  return !isResultTable(table) && tables.find(({ key }) => key === table)?.measure === measureOf(head.quantity);
}

/** The nearest cue for the quantity's measure, with only fillers between. One that follows it counts first. */
function cueFor(head: Item, items: readonly Item[], tables: readonly Table[]): Item | undefined {
  // "Yesterday" is its own cue.
  if (head.quantity && head.table) return head;
  const index = items.indexOf(head);
  const measure = head.quantity && measureOf(head.quantity);
  const fits = ({ kind, table }: Item): boolean =>
    kind === "cue" && tables.some((each) => each.key === table && each.measure === measure);
  const near = (side: readonly Item[]): readonly Item[] => {
    const [far] = meaningful(side);
    return far ? side.slice(0, side.indexOf(far)) : side;
  };
  const [before, after] = [near(items.slice(0, index).toReversed()), near(items.slice(index + 1))];
  const trailing = after.filter(({ place }) => place !== "leading");
  return [...trailing, ...before.filter(({ place }) => place !== "trailing")].find(fits);
}
