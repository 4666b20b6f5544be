import { type Changes, combine, gain, POOL } from "../changes.ts";
import { type Clock, HOUR } from "../clock.ts";
import { type Effect, hasExpired } from "../effects.ts";
import { EVERYONE } from "../secrets.ts";
import { apply } from "./apply.ts";
import type { LedgerState, Psion, State } from "./state.ts";

/**
 * Ends what has run out, and recovers psi by the hour. No message is needed:
 * a stale write that loses one of these changes brings back its cause, and it is made again.
 */
export function passTime(books: LedgerState, psion: Psion, clock: Clock): LedgerState {
  const expired = books.effects.find((effect) => hasExpired(effect, clock) || psion.lapses?.(effect, books));
  if (!expired) return recover(books, psion, clock);
  return passTime(enter(books, "expired", expired.name, ending(expired, books, psion), psion), psion, clock);
}

/** Ending an effect brings its aftermath, however it ends. */
export function ending(effect: Effect, state: State, psion: Psion): Changes {
  return combine({ end: [effect.id] }, psion.aftermath(effect, state));
}

function recover(books: LedgerState, psion: Psion, clock: Clock): LedgerState {
  const { recovery } = psion;
  const isFull = (books.meters[POOL] ?? 0) >= (psion.bounds(books)[POOL]?.max ?? 0);
  if (!recovery || isFull) return books.recoversFrom === null ? books : { ...books, recoversFrom: null };
  if (books.recoversFrom === null) return { ...books, recoversFrom: clock.time + recovery.delay };

  const hours = Math.floor((clock.time - books.recoversFrom) / HOUR);
  if (hours < 1) return books;
  const recovered = enter(books, "recovered", "", combine(gain(POOL, hours * recovery.perHour)), psion);
  return recover({ ...recovered, recoversFrom: books.recoversFrom + hours * HOUR }, psion, clock);
}

function enter(
  books: LedgerState,
  name: "expired" | "recovered",
  label: string,
  changes: Changes,
  psion: Psion,
): LedgerState {
  const { state, outcome } = apply(books, changes, psion);
  const { audience, secretOf } = outcome.ended[0] ?? EVERYONE;
  const entry = {
    audience,
    secretOf,
    card: "",
    name,
    actor: "",
    revision: 0,
    opened: 0,
    label,
    undone: false,
    ...outcome,
    short: [],
  };
  return { ...books, ...state, ledger: [...books.ledger, entry] };
}
