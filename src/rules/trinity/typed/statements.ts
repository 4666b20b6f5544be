import type { Quantity } from "../../quantities/quantity.ts";
import { isResultTable } from "../kinds.ts";
import type { Table } from "../tables.ts";
import { type Clause, type Piece, meaningful } from "./clauses.ts";

/** Works out which words of a clause belong together: "range 30 m", "3 levels of lethal damage", "10 m across". */

export interface Statement {
  /** Every piece that it was made of, in order. */
  readonly pieces: readonly Piece[];
  /** The quantity, the named row, "as far as I can" or "me". A name on its own has none. */
  readonly head?: Piece | undefined;
  /** The table, result or stat that it names. */
  readonly name?: Piece | undefined;
  /** A word such as "ago", which points at a table. */
  readonly cue?: Piece | undefined;
}

const HEADS = new Set(["quantity", "row", "most", "self"]);
const QUALIFIERS = new Set(["dots", "levels", "damage"]);

export function statementsOf({ pieces }: Clause, tables: readonly Table[]): Statement[] {
  const said = meaningful(pieces);
  const taken = new Set<Piece>();

  /** The name, or the words such as "levels", that stand on one side of a head and could be about it. */
  const beside = (index: number, step: number): Piece[] => {
    const [head, found] = [said[index], new Array<Piece>()];
    for (let at = index + step, piece; head && (piece = said[at]) && !taken.has(piece); at += step) {
      const isName = piece.kind === "name" && !found.some(isNamed) && suits(piece, head, tables);
      if (!isName && !(QUALIFIERS.has(piece.kind) && isBare(head))) break;
      found.push(piece);
    }
    return found;
  };

  /** In "30 m area 20 m", the name leads the quantity after it. In "30 m range 20 m area", it does not. */
  const leadsNext = (name: Piece): boolean => {
    const at = said.indexOf(name) + 1;
    return !!said[at]?.quantity && suits(name, said[at], tables) && !beside(at, 1).some(isNamed);
  };

  const stated = said.flatMap((head, index): Statement[] => {
    if (!HEADS.has(head.kind)) return [];
    const [before, after] = [beside(index, -1), beside(index, 1)];
    const name = after.find(isNamed);
    const isOthers = name && (before.some(isNamed) || leadsNext(name));
    const own = [...before.toReversed(), head, ...(isOthers ? after.slice(0, after.indexOf(name)) : after)];
    for (const piece of own) taken.add(piece);
    return [{ pieces: own, head, name: own.find(isNamed), cue: cueFor(head, pieces, tables) }];
  });

  const left = said.filter((piece) => !taken.has(piece));
  const names = left.filter(isNamed).map((name): Statement => ({ pieces: [name], name }));
  const damage = names.length === 0 && left.filter(({ kind }) => kind === "damage");
  return [...stated, ...names, ...(damage && damage.length > 0 ? [{ pieces: damage }] : [])];
}

export function has({ pieces }: Pick<Statement, "pieces">, kind: Piece["kind"]): boolean {
  return pieces.some((piece) => piece.kind === kind);
}

export function isBare({ quantity }: Piece): boolean {
  return !!quantity && !quantity.unit;
}

export function measureOf({ unit }: Quantity): string {
  return unit?.measure ?? "count";
}

function isNamed({ kind }: Piece): boolean {
  return kind === "name";
}

function suits({ table = "" }: Piece, head: Piece, tables: readonly Table[]): boolean {
  if (head.kind === "row") return head.table === table || (head.table === "duration" && table === "travel");
  if (!head.quantity) return false;
  if (isBare(head)) return true;
  return !isResultTable(table) && tables.find(({ key }) => key === table)?.measure === measureOf(head.quantity);
}

/** The nearest cue for the quantity's measure, with only fillers between. One that follows it counts first. */
function cueFor(head: Piece, pieces: readonly Piece[], tables: readonly Table[]): Piece | undefined {
  // "Yesterday" is its own cue.
  if (head.quantity && head.table) return head;
  const index = pieces.indexOf(head);
  const measure = head.quantity && measureOf(head.quantity);
  const fits = ({ kind, table }: Piece): boolean =>
    kind === "cue" && tables.some((each) => each.key === table && each.measure === measure);
  const near = (side: readonly Piece[]): readonly Piece[] => {
    const [far] = meaningful(side);
    return far ? side.slice(0, side.indexOf(far)) : side;
  };
  const [before, after] = [near(pieces.slice(0, index).toReversed()), near(pieces.slice(index + 1))];
  const trailing = after.filter(({ place }) => place !== "leading");
  return [...trailing, ...before.filter(({ place }) => place !== "trailing")].find(fits);
}
