import { type Text, wordAt } from "../../quantities/numbers.ts";
import { assertCertain } from "../../quantities/quantity.ts";
import { isResultTable } from "../kinds.ts";
import { AIM, type Clause, meaningful, type Piece, scan } from "./clauses.ts";
import { reconciled } from "./reconcile.ts";
import { checkClause, type Quote } from "./slips.ts";
import type { Speech } from "./speech.ts";
import { has, type Statement, statementsOf } from "./statements.ts";
import { type Part, type Situation, wishOf } from "./wishes.ts";

/**
 * An aim as a player says it: "make the guard let us through, ten minutes, the rest into control".
 * The text is cut into clauses, whose words are grouped into statements. Each statement that is meant as aim
 * becomes a wish, and the rest is kept as the player's own words.
 */

export interface TypedAim {
  readonly parts: readonly Part[];
  /** The player's other words, as they were typed. */
  readonly words: string;
  /** Quantities among those words, which might have been meant as aim and are not taken as such. */
  readonly passedOver: readonly PassedOver[];
}

interface PassedOver {
  readonly phrase: string;
  /** The table that it was meant for, where it gives no amount and so could not be aimed for anywhere. */
  readonly vague?: string | undefined;
}

const TABLES_BY_MEASURE: Readonly<Record<string, string>> = { time: "duration", distance: "range", count: "targets" };

export function readAim(typed: string, speech: Speech, situation: Situation): TypedAim {
  const { text, clauses } = scan(typed, speech);
  const quote: Quote = (pieces) =>
    typed.slice(text.tokens[pieces[0]?.at ?? 0]?.start, text.tokens[(pieces.at(-1)?.next ?? 0) - 1]?.end);

  const read = clauses.map((clause) => {
    const all = statementsOf(clause, situation.tables);
    const isTaken = (each: Statement): boolean => isUnmistakable(each, clause, situation);
    checkClause(clause, all, { text, quote, isTaken });
    return { clause, all, taken: clause.isProse ? all.filter(isTaken) : all };
  });
  const claimed = read.flatMap(({ taken }) => taken.flatMap(({ name, cue }) => (name ?? cue)?.table ?? []));

  const parts = read.flatMap(({ clause, taken }) => {
    const marks = { heals: has(clause, "heal"), isRest: has(clause, "rest"), countsHeads: has(clause, "heads") };
    const wishes = taken.flatMap((statement): Part[] => {
      const { head, name, cue, pieces } = statement;
      const own = clause.pieces.filter((piece) => piece === cue || pieces.includes(piece));
      const phrase = quote(taken.length === 1 && !clause.isProse ? clause.pieces : own);
      if (head?.quantity) assertCertain(AIM, text, head.at, head.quantity, phrase);
      const wish = wishOf(statement, { ...situation, ...marks, phrase, claimed });
      // "The rest into control, at least major" and "all into 4 lethal" ask for both things.
      const isBoth = marks.isRest && !clause.isProse && wish.kind === "result" && name;
      return [{ ...wish, phrase }, ...(isBoth ? [{ kind: "spare", phrase } as const] : [])];
    });
    const isRestAlone = marks.isRest && !clause.isProse && taken.length === 0;
    return isRestAlone ? [{ kind: "spare", phrase: quote(clause.pieces) } as const] : wishes;
  });

  const passedOver = read.flatMap(({ clause, all, taken }) => [
    ...all
      .filter((each) => !taken.includes(each) && looksLikeAmount(each, text))
      .map(({ pieces }) => ({ phrase: quote(pieces) })),
    ...vagueIn(clause, quote),
  ]);
  return { parts: reconciled(parts, situation), words: wordsOf(read, quote), passedOver };
}

/**
 * In a sentence, "second", "area 4" and the metres of "push him 5 m" are just words.
 * "For an hour", "30 m away", "two guards" and "3 damage" are not.
 */
function isUnmistakable(statement: Statement, { pieces }: Clause, { inUse }: Situation): boolean {
  const { head, name, cue } = statement;
  if (head?.kind === "most") return true;
  // "For a few minutes" says no amount.
  if (!head?.quantity || (!head.quantity.hasNumber && Number.isNaN(head.quantity.value))) return false;
  const said = meaningful(pieces);
  const [first = head, last = head] = [statement.pieces[0], statement.pieces.at(-1)];
  if ([said[said.indexOf(first) - 1], said[said.indexOf(last) + 1]].some((piece) => piece?.kind === "hedge"))
    return false;

  const { unit, hasNumber } = head.quantity;
  const relays = said.slice(0, said.indexOf(first)).findIndex(({ kind }) => kind === "relays");
  // "Tell the two guards" still says whom, and "make him sleep for an hour" for how long.
  const isWhom = unit?.measure === "count" && said[relays + 1] === first;
  if (relays >= 0 && !isWhom && cue?.table !== "duration" && !(name && unit)) return false;
  // "Come back in an hour" reaches into the future only for a power that does.
  if (cue?.table === "time" && (cue === head || cue.place === "leading")) return inUse.includes("time");

  if (unit) return !!cue || (hasNumber && (!!name || !["time", "distance"].includes(unit.measure)));
  if (name) return (isResultTable(name.table ?? "") && name.place !== "joined") || has(statement, "dots");
  return has(statement, "damage") || (has(statement, "levels") && has({ pieces }, "heal"));
}

function vagueIn({ pieces }: Clause, quote: Quote): PassedOver[] {
  return pieces.flatMap((piece, index) => {
    const { kind, table, place, quantity } = piece;
    if (kind === "vague" && place === "leading") {
      return index + 1 < pieces.length ? { phrase: quote(pieces.slice(index)), vague: table } : [];
    }
    // "A few hours"
    const vague = Number.isNaN(quantity?.value)
      ? TABLES_BY_MEASURE[quantity?.unit?.measure ?? ""]
      : kind === "vague" && table;
    return vague ? { phrase: quote([piece]), vague } : [];
  });
}

function looksLikeAmount({ head }: Statement, text: Text): boolean {
  const quantity = head?.quantity;
  if (!quantity?.hasNumber) return false;
  return !!quantity.unit || /\d/.test(wordAt(text, head?.at ?? 0)) || quantity.value > 1;
}

/** The sentences, joined as they were typed, less the aim that ends one: "sleep for an hour" gives "sleep". */
function wordsOf(read: readonly { clause: Clause; taken: readonly Statement[] }[], quote: Quote): string {
  const runs: Piece[][] = [[]];
  for (const { clause, taken } of read) {
    const isAim = (piece: Piece): boolean => taken.some(({ pieces }) => pieces.includes(piece));
    const lastWord = clause.pieces.findLastIndex((piece) => meaningful([piece]).length > 0 && !isAim(piece));
    const isCut = clause.pieces.slice(lastWord + 1).some(isAim);
    if (clause.isProse) runs.at(-1)?.push(...(isCut ? clause.pieces.slice(0, lastWord + 1) : clause.pieces));
    if (isCut || !clause.isProse) runs.push([]);
  }
  return runs.flatMap((run) => (run.length > 0 ? quote(run) : [])).join(", ");
}
