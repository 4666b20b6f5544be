import { HOUR, MINUTE } from "../../clock.ts";
import { type Text, wordAt } from "../../quantities/numbers.ts";
import { assertCertain } from "../../quantities/quantity.ts";
import { isResultTable } from "../kinds.ts";
import { dotsFor } from "../tables.ts";
import { AIM, type Clause, type Item, meaningful, scan } from "./clauses.ts";
import type { Speech } from "./speech.ts";
import { has, isBare, type Statement, statementsOf } from "./statements.ts";
import { doubt, type Situation, type Wish, wishOf } from "./wishes.ts";

/** An aim as a player says it: "make the guard let us through, ten minutes, the rest into control". */

export type Part = Wish & { readonly phrase: string };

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

type Quote = (items: readonly Item[]) => string;

export function readAim(typed: string, speech: Speech, situation: Situation): TypedAim {
  const { text, clauses } = scan(typed, speech);
  const quote: Quote = (items) =>
    typed.slice(text.tokens[items[0]?.at ?? 0]?.start, text.tokens[(items.at(-1)?.next ?? 0) - 1]?.end);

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
      const { head, name, cue, items } = statement;
      const own = clause.items.filter((item) => item === cue || items.includes(item));
      const phrase = quote(taken.length === 1 && !clause.isProse ? clause.items : own);
      if (head?.quantity) assertCertain(AIM, text, head.at, head.quantity, phrase);
      const wish = wishOf(statement, { ...situation, ...marks, phrase, claimed });
      // "The rest into control, at least major" and "all into 4 lethal" ask for both things.
      const isBoth = marks.isRest && !clause.isProse && wish.kind === "result" && name;
      return [{ ...wish, phrase }, ...(isBoth ? [{ kind: "spare", phrase } as const] : [])];
    });
    const isRestAlone = marks.isRest && !clause.isProse && taken.length === 0;
    return isRestAlone ? [{ kind: "spare", phrase: quote(clause.items) } as const] : wishes;
  });

  const passedOver = read.flatMap(({ clause, all, taken }) => [
    ...all
      .filter((each) => !taken.includes(each) && looksLikeAmount(each, text))
      .map(({ items }) => ({ phrase: quote(items) })),
    ...vagueIn(clause, quote),
  ]);
  return { parts: reconciled(parts, situation), words: wordsOf(read, quote), passedOver };
}

interface Checking {
  readonly text: Text;
  readonly quote: Quote;
  readonly isTaken: (statement: Statement) => boolean;
}

/** Refuses what looks like an aim and cannot be read as one, where keeping it as words would hide a slip. */
function checkClause(clause: Clause, statements: readonly Statement[], { text, quote, isTaken }: Checking): void {
  const phrase = { phrase: quote(clause.items) };
  const quantities = statements.filter(({ head }) => head?.quantity);
  if (clause.isProse) {
    // "10 minuts", "range 5 furlongs", "20 square metres"
    const [first, ...rest] = meaningful(clause.items).filter(({ kind }) => kind !== "name");
    const isNumeral = first && text.tokens[first.at]?.kind !== "word";
    const isAmount = first && isBare(first) && (isNumeral || (first.quantity?.value ?? 0) > 1);
    if (isAmount && !has(clause, "heads") && rest.length > 0 && rest.length <= (isNumeral ? 2 : 1)) {
      if (!quantities.some(isTaken)) throw doubt("aimUnknownUnit", phrase);
    }
    return;
  }
  // "2-3 hours", "1 hour 30"
  const isStray = (each: Statement): boolean => each.items.length === 1 && !!each.head && isBare(each.head);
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
  if (clause.items.some((item, index) => mayBeMinutes(item, clause.items[index - 1], text))) {
    throw doubt("aimMetresOrMinutes", phrase);
  }
  // "range 5 kg", "lethal 3 m"
  const isLoose = ({ name, cue, head }: Statement): boolean =>
    !name && !cue && !!head?.quantity?.unit && head.quantity.unit.measure !== "count";
  if (!has(clause, "rest") && statements.some(({ head, name }) => name && !head) && quantities.some(isLoose)) {
    throw doubt("aimWrongUnit", phrase);
  }
}

function mayBeMinutes({ quantity, next }: Item, before: Item | undefined, text: Text): boolean {
  if (!quantity || wordAt(text, next - 1) !== "m") return false;
  const endsHours = before?.quantity?.unit?.name === "hour" && quantity.value < HOUR / MINUTE;
  return endsHours || (before?.kind === "cue" && before.table === "duration");
}

/**
 * In a sentence, "second", "area 4" and the metres of "push him 5 m" are just words.
 * "For an hour", "30 m away", "two guards" and "3 damage" are not.
 */
function isUnmistakable(statement: Statement, { items }: Clause, { inUse }: Situation): boolean {
  const { head, name, cue } = statement;
  if (head?.kind === "most") return true;
  // "For a few minutes" says no amount.
  if (!head?.quantity || (!head.quantity.hasNumber && Number.isNaN(head.quantity.value))) return false;
  const said = meaningful(items);
  const [first = head, last = head] = [statement.items[0], statement.items.at(-1)];
  if ([said[said.indexOf(first) - 1], said[said.indexOf(last) + 1]].some((item) => item?.kind === "hedge"))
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
  return has(statement, "damage") || (has(statement, "levels") && has({ items }, "heal"));
}

function vagueIn({ items }: Clause, quote: Quote): PassedOver[] {
  return items.flatMap((item, index) => {
    const { kind, table, place, quantity } = item;
    if (kind === "vague" && place === "leading") {
      return index + 1 < items.length ? { phrase: quote(items.slice(index)), vague: table } : [];
    }
    // "A few hours"
    const vague = Number.isNaN(quantity?.value)
      ? TABLES_BY_MEASURE[quantity?.unit?.measure ?? ""]
      : kind === "vague" && table;
    return vague ? { phrase: quote([item]), vague } : [];
  });
}

function looksLikeAmount({ head }: Statement, text: Text): boolean {
  const quantity = head?.quantity;
  if (!quantity?.hasNumber) return false;
  return !!quantity.unit || /\d/.test(wordAt(text, head?.at ?? 0)) || quantity.value > 1;
}

/** The sentences, joined as they were typed, less the aim that ends one: "sleep for an hour" gives "sleep". */
function wordsOf(read: readonly { clause: Clause; taken: readonly Statement[] }[], quote: Quote): string {
  const runs: Item[][] = [[]];
  for (const { clause, taken } of read) {
    const isAim = (item: Item): boolean => taken.some(({ items }) => items.includes(item));
    const lastWord = clause.items.findLastIndex((item) => meaningful([item]).length > 0 && !isAim(item));
    const isCut = clause.items.slice(lastWord + 1).some(isAim);
    if (clause.isProse) runs.at(-1)?.push(...(isCut ? clause.items.slice(0, lastWord + 1) : clause.items));
    if (isCut || !clause.isProse) runs.push([]);
  }
  return runs.flatMap((run) => (run.length > 0 ? quote(run) : [])).join(", ");
}

function headsOf(part: Part): number | undefined {
  return part.kind === "need" && part.table === "targets" ? part.amount : undefined;
}

/** Checks the parts against each other. */
function reconciled(parts: readonly Part[], situation: Situation): Part[] {
  const says = (part: Part): string | undefined => {
    if (part.kind === "need") return part.dots > 0 ? `${part.table} ${part.dots}` : undefined;
    return part.kind === "result" || (part.kind === "spare" && part.table) ? `${part.kind} ${part.table}` : undefined;
  };
  const subject = (part: Part): string | undefined => says(part)?.split(" ")[0];
  const goal = (part: Part): number | undefined =>
    part.kind === "result" ? part.goal : part.kind === "need" ? part.amount : undefined;
  for (const [index, part] of parts.entries()) {
    const clashes = (other: Part): boolean =>
      says(other) !== says(part) || (!!goal(other) && !!goal(part) && goal(other) !== goal(part));
    const rival = parts
      .slice(0, index)
      .find((other) => says(other) && subject(other) === subject(part) && clashes(other));
    if (rival) throw doubt("aimTwice", part, { other: rival.phrase });
  }

  // "Me and two others" are three targets.
  const self = parts.find(({ kind }) => kind === "self");
  const targets = situation.tables.find(({ key }) => key === "targets");
  if (!self || !targets || !parts.some(headsOf)) return [...parts];
  return parts.flatMap((part): Part[] => {
    const heads = headsOf(part);
    if (part.kind !== "need" || !heads) return part === self ? [] : [part];
    const dots = dotsFor(targets, heads + 1, situation) ?? part.dots;
    return [{ ...part, dots, amount: heads + 1, phrase: `${self.phrase} + ${part.phrase}` }];
  });
}
