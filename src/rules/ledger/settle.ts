import { type Changes, changesNothing, combine, gain, NO_CHANGES, POOL, summed } from "../changes.ts";
import type { Clock } from "../clock.ts";
import type { Effect } from "../effects.ts";
import { type Rest, REST_STEP, restIn } from "../rest.ts";
import { afterTurningBack, arrivedLate } from "./anchor.ts";
import { apply, difference, isOwed, type Outcome, reverse } from "./apply.ts";
import { paysUpkeep, prune } from "./prune.ts";
import { type Ledger, type Entry, entryFor, keyOf, type LedgerState, type Psion, type Step } from "./state.ts";
import { type Cancelled, cancelMadeGood, cancelTakenBack } from "./taken-back.ts";
import { endAll, ending, passTime } from "./time.ts";

/**
 * Takes every step that the ledger lacks, in the order given, and then lets time pass.
 * Returns `current` itself when there is nothing to write. Settling again changes nothing.
 */
export function settle(current: LedgerState, steps: readonly Step[], psion: Psion, clock: Clock): LedgerState {
  const answered = new Map<string, number>();
  let settled = afterTurningBack(current, clock);
  for (const step of steps) {
    // The first answer stands even where it changed nothing, and so left no entry.
    const key = keyOf(step);
    if ((answered.get(key) ?? -1) >= step.revision) continue;
    answered.set(key, step.revision);
    if (!isMissing(step, settled)) continue;
    const rest = step.undone ? null : restIn(step.changes);
    const taken = rest ? takeRest(settled, step, rest, psion, clock) : take(settled, step, psion, clock);
    settled = arrivedLate(settled, taken, psion, clock);
  }
  settled = passTime(settled, psion, clock);
  return settled === current ? current : prune({ ...settled, settledAt: clock.time }, psion.uuid);
}

/** Whether a step has yet to be taken. */
export function isMissing(step: Step, { ledger, closedAt }: Pick<Ledger, "ledger" | "closedAt">): boolean {
  if (step.opened <= closedAt) return false;
  const entry = entryFor(step, ledger);
  if (entry) return entry.revision < step.revision;
  return !step.undone && !changesNothing(step.changes) && !isFolded(step, ledger);
}

/** Whether a payment of upkeep is in one entry with others, and so can be undone only with its whole card. */
export function isFolded(step: Step | Entry, ledger: readonly Entry[]): boolean {
  const { card, opened } = step;
  return (
    paysUpkeep("changes" in step ? step.changes.renew : step.renewed) &&
    ledger.some((sum) => sum.folded && sum.card === card && sum.opened >= opened)
  );
}

/** What ends overnight is entered as the clock's doing, so that undoing the rest restores the meters alone. */
function takeRest(current: LedgerState, step: Step, rest: Rest, psion: Psion, clock: Clock): LedgerState {
  // Worked out afresh, a Redo would also heal whatever has happened since.
  const first = entryFor(step, current.ledger);
  if (first) {
    const changes = combine({ deltas: summed([...first.applied, ...first.withdrawn]) });
    return take(current, { ...step, changes }, psion, clock);
  }
  const woken = endAll(passTime(current, psion, clock), psion, (effect) => psion.endsInSleep(effect));
  // A pool that recovers by the hour has had its hours already.
  const isRefilled = !psion.recovery && !psion.isDead?.(woken);
  const lacking = isRefilled ? (psion.bounds(woken)[POOL]?.max ?? 0) - (woken.meters[POOL] ?? 0) : 0;
  const changes = combine(gain(POOL, Math.max(lacking, 0)), psion.healing(woken, rest));
  return take(woken, { ...step, changes }, psion, clock);
}

function take(current: LedgerState, { changes, ...step }: Step, psion: Psion, clock: Clock): LedgerState {
  const found = entryFor(step, current.ledger);
  const isTakenAway = step.undone || changesNothing(changes);
  const { entry, others } = found
    ? toReverse(found, isTakenAway ? NO_CHANGES : changes, current, psion)
    : { entry: undefined, others: current.ledger };
  const earlier =
    entry && !entry.undone
      ? { ...entry, ended: entry.ended.filter(({ id }) => !wasUndone(id, current.ledger)) }
      : undefined;
  const owed = isOwed(changes, earlier ? reverse(current, earlier) : current);
  const { state, outcome } = applyWithLapses(current, step.undone || !owed ? NO_CHANGES : changes, psion, earlier);

  const spent = outcome.applied.some(({ meter, amount }) => meter === POOL && amount < 0);
  const delay = psion.recovery?.delay ?? 0;
  // An undone entry remembers what it started, so that undoing a breach cannot raise an undone shield.
  const started = step.undone ? (entry?.started ?? []) : outcome.started;
  const isRest = step.name === REST_STEP;
  const withdrawn =
    isRest && isTakenAway ? summed([...(entry?.withdrawn ?? []), ...difference(state.meters, current.meters)]) : [];
  const made = { ...step, ...outcome, started, withdrawn, folded: entry?.folded ?? false };
  // An overridden step keeps its place in the ledger, so that a later rest still counts as having healed it.
  // So does a rest, which has healed nothing that came after it.
  const place = found && (isRest || (earlier && !isTakenAway)) ? current.ledger.indexOf(found) : others.length;
  return {
    ...current,
    ...state,
    ledger: [...others.slice(0, place), made, ...others.slice(place)],
    recoversFrom: spent && delay > 0 ? clock.time + delay : current.recoversFrom,
  };
}

/** What is left to reverse of an entry whose step now asks for `changes`. */
function toReverse(entry: Entry, changes: Changes, current: LedgerState, psion: Psion): Cancelled {
  const { ledger } = current;
  const left = changesNothing(changes)
    ? cancelTakenBack(entry, ledger)
    : { entry, others: ledger.filter((other) => other !== entry) };
  // A rest notes what its Undo took, for a Redo to put back, so the steps after it have to stay whole.
  if (entry.name === REST_STEP) return left;
  return cancelMadeGood(left, { place: ledger.indexOf(entry), wanted: changes.deltas }, current, psion);
}

/** What a step makes lapse is entered with that step, so that undoing a knockout brings the shield back. */
function applyWithLapses(
  current: LedgerState,
  changes: Changes,
  psion: Psion,
  earlier?: Outcome,
): ReturnType<typeof apply> {
  const made = apply(current, changes, psion, earlier);
  const hadLapsed = ({ id }: Effect): boolean =>
    current.effects.some((was) => was.id === id && psion.lapses?.(was, current));
  const moved = earlier ? [] : made.outcome.applied;
  const lapsed = made.state.effects.filter((effect) => psion.lapses?.(effect, made.state, moved) && !hadLapsed(effect));
  if (lapsed.length === 0) return made;
  return apply(current, combine(changes, ...lapsed.map((effect) => ending(effect, made.state, psion))), psion, earlier);
}

function wasUndone(effect: string, ledger: readonly Entry[]): boolean {
  return ledger.some(({ undone, started }) => undone && started.includes(effect));
}
