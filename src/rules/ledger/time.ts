import { type Changes, combine, gain, POOL, summed } from "../changes.ts";
import { type Clock, HOUR } from "../clock.ts";
import { type Effect, hasExpired, periodsOwed } from "../effects.ts";
import { anchor } from "./anchor.ts";
import { apply } from "./apply.ts";
import { usualEntry } from "./pack.ts";
import type { Entry, LedgerState, Psion, State } from "./state.ts";

/**
 * Ends what has run out, and recovers psi by the hour. No message is needed:
 * a stale write that loses one of these changes brings back its cause, and it is made again.
 */
export function passTime(current: LedgerState, psion: Psion, clock: Clock): LedgerState {
  const isOver = (effect: Effect, state: State): boolean =>
    hasExpired(effect, clock) || wasNotKeptUp(effect, state, psion, clock) || !!psion.lapses?.(effect, state);
  return recover(endAll(anchor(current, psion, clock), psion, isOver), psion, clock);
}

/** One at a time, since the end of one effect can bring about the end of another. */
export function endAll(
  current: LedgerState,
  psion: Psion,
  isOver: (effect: Effect, state: State) => boolean,
): LedgerState {
  const over = current.effects.find((effect) => isOver(effect, current));
  if (!over) return current;
  const { state, outcome } = apply(current, ending(over, current, psion), psion);
  const { audience, secretOf } = over;
  const entry = { ...usualEntry(""), ...outcome, name: "expired", audience, secretOf, short: [] };
  return endAll({ ...current, ...state, ledger: [...current.ledger, entry] }, psion, isOver);
}

/** Ending an effect brings its aftermath, however it ends. */
export function ending(effect: Effect, state: State, psion: Psion): Changes {
  return combine({ end: [effect.id] }, psion.aftermath(effect, state));
}

/** After a jump in time, more can be owed than even a full pool could have paid. */
function wasNotKeptUp(effect: Effect, state: State, psion: Psion, clock: Clock): boolean {
  const periods = periodsOwed(effect, clock);
  return periods > 1 && periods * (effect.upkeep?.cost ?? 0) > (psion.bounds(state)[POOL]?.max ?? 0);
}

function recover(current: LedgerState, psion: Psion, clock: Clock): LedgerState {
  const { recovery } = psion;
  const isFull = (current.meters[POOL] ?? 0) >= (psion.bounds(current)[POOL]?.max ?? 0);
  if (!recovery || isFull || psion.isDead?.(current))
    return current.recoversFrom === null ? current : { ...current, recoversFrom: null };
  if (current.recoversFrom === null) return { ...current, recoversFrom: clock.time + recovery.delay };

  const hours = Math.floor((clock.time - current.recoversFrom) / HOUR);
  if (hours < 1) return current;
  const { state, outcome } = apply(current, combine(gain(POOL, hours * recovery.perHour)), psion);
  const ledger = withRecovery(current.ledger, outcome.applied);
  return recover({ ...current, ...state, ledger, recoversFrom: current.recoversFrom + hours * HOUR }, psion, clock);
}

/** Hours of recovery that follow one another share an entry. */
function withRecovery(ledger: readonly Entry[], applied: Entry["applied"]): readonly Entry[] {
  const last = ledger.at(-1);
  if (last?.name === "recovered")
    return [...ledger.slice(0, -1), { ...last, applied: summed([...last.applied, ...applied]) }];
  return applied.length > 0 ? [...ledger, { ...usualEntry(""), name: "recovered", applied }] : ledger;
}
