import { HOUR, MINUTE } from "../../clock.ts";
import { type Text, wordAt } from "../../quantities/numbers.ts";
import { type Clause, meaningful, type Piece } from "./clauses.ts";
import { has, isBare, type Statement } from "./statements.ts";
import { doubt } from "./wishes.ts";

/** Typing errors in an aim. */

/** Gives some pieces as they were typed. */
export type Quote = (pieces: readonly Piece[]) => string;

interface Checking {
  readonly text: Text;
  readonly quote: Quote;
  readonly isTaken: (statement: Statement) => boolean;
}

/** Refuses what looks like an aim and cannot be read as one, where keeping it as words would hide a slip. */
export function checkClause(
  clause: Clause,
  statements: readonly Statement[],
  { text, quote, isTaken }: Checking,
): void {
  const phrase = { phrase: quote(clause.pieces) };
  const quantities = statements.filter(({ head }) => head?.quantity);
  if (clause.isProse) {
    // "10 minuts", "range 5 furlongs", "20 square metres"
    const [first, ...rest] = meaningful(clause.pieces).filter(({ kind }) => kind !== "name");
    const isNumeral = first && text.tokens[first.at]?.kind !== "word";
    const isAmount = first && isBare(first) && (isNumeral || (first.quantity?.value ?? 0) > 1);
    if (isAmount && !has(clause, "heads") && rest.length > 0 && rest.length <= (isNumeral ? 2 : 1)) {
      if (!quantities.some(isTaken)) throw doubt("aimUnknownUnit", phrase);
    }
    return;
  }
  // "2-3 hours", "1 hour 30"
  const isStray = (each: Statement): boolean => each.pieces.length === 1 && !!each.head && isBare(each.head);
  const isExplained = has(clause, "heads") || has(clause, "heal") || has(clause, "rest");
  if (
    statements.filter(({ head }) => head && head.kind !== "self").length > 1 &&
    quantities.filter(isStray).length > Number(isExplained)
  ) {
    throw doubt("aimOneAmount", phrase);
  }
  // "radius 5", "for 10"
  if (!isExplained && has(clause, "cue") && quantities.some(isStray)) throw doubt("aimOfWhat", phrase);
  // "for 10m", "1 h 30 m"
  if (clause.pieces.some((piece, index) => mayBeMinutes(piece, clause.pieces[index - 1], text))) {
    throw doubt("aimMetresOrMinutes", phrase);
  }
  // "range 5 kg", "lethal 3 m"
  const isLoose = ({ name, cue, head }: Statement): boolean =>
    !name && !cue && !!head?.quantity?.unit && head.quantity.unit.measure !== "count";
  if (!has(clause, "rest") && statements.some(({ head, name }) => name && !head) && quantities.some(isLoose)) {
    throw doubt("aimWrongUnit", phrase);
  }
}

function mayBeMinutes({ quantity, next }: Piece, before: Piece | undefined, text: Text): boolean {
  if (!quantity || wordAt(text, next - 1) !== "m") return false;
  const endsHours = before?.quantity?.unit?.name === "hour" && quantity.value < HOUR / MINUTE;
  return endsHours || (before?.kind === "cue" && before.table === "duration");
}
