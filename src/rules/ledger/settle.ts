import { type Changes, changesNothing, combine, NO_CHANGES, POOL } from "../changes.ts";
import type { Clock } from "../clock.ts";
import { LIMITS } from "../limits.ts";
import { apply, isOwed, type Outcome, reverse } from "./apply.ts";
import { type LedgerState, type Entry, entryFor, keyOf, type Psion, type Step } from "./state.ts";
import { passTime } from "./time.ts";

/** Entries made by the clock guard nothing, so only a few are kept, for the sheet to show. */
const CLOCK_ENTRIES = 20;

/**
 * Takes every step that the ledger lacks, in the order given, and then lets time pass.
 * Returns `books` itself when there is nothing to write. Settling again changes nothing.
 */
export function settle(books: LedgerState, steps: readonly Step[], psion: Psion, clock: Clock): LedgerState {
  const answered = new Map<string, number>();
  let settled = books;
  for (const step of steps) {
    // The first answer stands even where it changed nothing, and so left no entry.
    const key = keyOf(step);
    if ((answered.get(key) ?? -1) >= step.revision) continue;
    answered.set(key, step.revision);
    if (isMissing(step, settled)) settled = take(settled, step, psion, clock);
  }
  settled = passTime(settled, psion, clock);
  return settled === books ? books : prune(settled);
}

/** Whether a step has yet to be taken. */
export function isMissing(step: Step, books: LedgerState): boolean {
  if (step.opened <= books.closedAt) return false;
  const entry = entryFor(step, books.ledger);
  return entry ? entry.revision < step.revision : !step.undone && !changesNothing(step.changes);
}

function take(books: LedgerState, { changes, ...step }: Step, psion: Psion, clock: Clock): LedgerState {
  const entry = entryFor(step, books.ledger);
  const earlier =
    entry && !entry.undone
      ? { ...entry, ended: entry.ended.filter(({ id }) => !wasUndone(id, books.ledger)) }
      : undefined;
  const owed = isOwed(changes, earlier ? reverse(books, earlier) : books);
  const { state, outcome } = applyWithLapses(books, step.undone || !owed ? NO_CHANGES : changes, psion, earlier);

  const spent = outcome.applied.some(({ meter, amount }) => meter === POOL && amount < 0);
  const delay = psion.recovery?.delay ?? 0;
  // An undone entry remembers what it started, so that undoing a breach cannot raise an undone shield.
  const started = step.undone ? (entry?.started ?? []) : outcome.started;
  return {
    ...books,
    ...state,
    ledger: [...books.ledger.filter((other) => other !== entry), { ...step, ...outcome, started }],
    recoversFrom: spent && delay > 0 ? clock.time + delay : books.recoversFrom,
  };
}

/** What a step makes lapse is entered with that step, so that undoing a knockout brings the shield back. */
function applyWithLapses(
  books: LedgerState,
  changes: Changes,
  psion: Psion,
  earlier?: Outcome,
): ReturnType<typeof apply> {
  const made = apply(books, changes, psion, earlier);
  const end = made.state.effects.filter((effect) => psion.lapses?.(effect, made.state)).map(({ id }) => id);
  return end.length === 0 ? made : apply(books, combine(changes, { end }), psion, earlier);
}

function wasUndone(effect: string, ledger: readonly Entry[]): boolean {
  return ledger.some(({ undone, started }) => undone && started.includes(effect));
}

/** Drops the oldest cards by the time they were opened, never by arrival, and closes them for good. */
function prune(books: LedgerState): LedgerState {
  const byClock = books.ledger.filter(({ card }) => card === "").slice(-CLOCK_ENTRIES);
  const times = books.ledger.filter(({ card }) => card !== "").map(({ opened }) => opened);
  const closedAt = times.sort((one, other) => other - one)[LIMITS.ledger] ?? books.closedAt;
  const ledger = books.ledger.filter((entry) => (entry.card ? entry.opened > closedAt : byClock.includes(entry)));
  return { ...books, ledger, closedAt };
}
