import { type Clock, HOUR, otherFightsTime } from "../clock.ts";
import type { Effect } from "../effects.ts";
import type { LedgerState, Psion } from "./state.ts";

/** Moves the moments that the ledger counts from, where world time has moved and the actor's own time has not. */

/** A smaller step back is a rewind, and stepping forward again then ends and recovers nothing twice. */
const TURNED_BACK = HOUR;

/** Returns `current` itself when nothing has to move. */
export function anchor(current: LedgerState, psion: Psion, clock: Clock): LedgerState {
  const effects = current.effects.map((effect) => apartFromOtherFights(effect, clock));
  const latest = clock.time + (psion.recovery?.delay ?? 0);
  const recoversFrom = (current.recoversFrom ?? latest) > latest + TURNED_BACK ? latest : current.recoversFrom;
  const isSame =
    recoversFrom === current.recoversFrom && effects.every((each, index) => each === current.effects[index]);
  return isSame ? current : { ...current, effects, recoversFrom };
}

/** Only once the calendar has been turned back, since an effect that follows a long focus rightly starts in the future. */
export function afterTurningBack(current: LedgerState, clock: Clock): LedgerState {
  if ((current.settledAt ?? clock.time) <= clock.time + TURNED_BACK || current.effects.length === 0) return current;
  return { ...current, effects: current.effects.map((effect) => notInFuture(effect, clock)) };
}

/** A Redo, an Undo or a late answer can bring an effect that missed the turning back. Its card tells, by being ahead of the clock. */
export function arrivedLate(before: LedgerState, after: LedgerState, psion: Psion, clock: Clock): LedgerState {
  const isLate = ({ id, card }: Effect): boolean =>
    !before.effects.some((effect) => effect.id === id) &&
    (psion.lastPlayed?.(card) ?? -Infinity) > clock.time + TURNED_BACK;
  return { ...after, effects: after.effects.map((effect) => (isLate(effect) ? notInFuture(effect, clock) : effect)) };
}

/** An effect's span, or the period that was last paid for, starts now at the latest. */
function notInFuture(effect: Effect, { time, roundSeconds }: Clock): Effect {
  const { start, upkeep } = effect;
  const period = upkeep ? upkeep.every.count * (upkeep.every.unit === "rounds" ? roundSeconds : 1) : 0;
  const used = period * ((upkeep?.paid ?? 1) - 1);
  return start.time + used > time ? { ...effect, start: { ...start, time: time - used } } : effect;
}

/**
 * Every fight moves world time. What the others added is taken out of a clock in rounds as it happens, since nothing
 * would tell it from a jump in time once they are over.
 */
function apartFromOtherFights(effect: Effect, clock: Clock): Effect {
  const { start, lasts, upkeep } = effect;
  if (clock.fights.length < 2 || (lasts.unit !== "rounds" && upkeep?.every.unit !== "rounds")) return effect;
  if (clock.fights.some(({ id }) => id === start.combat)) {
    const added = otherFightsTime(start, clock);
    return added > 0 ? { ...effect, start: { ...start, time: start.time + added } } : effect;
  }

  // It began before its actor's fight did, and counts in that fight's rounds from now on.
  const fight = clock.fights.find(({ id }) => id === clock.ownFight);
  if (!fight) return effect;
  const round = fight.round - Math.floor((clock.time - start.time) / clock.roundSeconds);
  return { ...effect, start: { ...start, combat: fight.id, round, combatant: "" } };
}
