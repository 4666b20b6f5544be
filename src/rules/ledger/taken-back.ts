import { type Delta, summed } from "../changes.ts";
import { REST_STEP } from "../rest.ts";
import { reverse } from "./apply.ts";
import type { Entry, Psion, State } from "./state.ts";

/** An entry as it should be reversed, and the rest of the ledger. */
export interface Cancelled {
  readonly entry: Entry;
  readonly others: readonly Entry[];
}

/**
 * The ledger after cancelling what an entry did against what a rest or an expiry has since taken back of it.
 * Undoing either of them then reverses only what is left, so that nothing is taken back twice.
 */
export function cancelTakenBack(entry: Entry, ledger: readonly Entry[]): Cancelled {
  const standing = new Map(ledger.map((each) => [each, each.applied]));
  const cancelled = new Map<Entry, Delta[]>();
  ledger.forEach((later, index) => {
    // Newest first, since an older loss is more likely to have been made good in some other way.
    for (const earlier of ledger.slice(0, index).reverse()) {
      if (!takesBack(later, earlier)) continue;
      const shared = overlap(standing.get(earlier) ?? [], standing.get(later) ?? []);
      standing.set(earlier, less(standing.get(earlier) ?? [], shared));
      standing.set(later, summed([...(standing.get(later) ?? []), ...shared]));
      if (earlier === entry) cancelled.set(later, shared);
    }
  });
  const applied = less(entry.applied, [...cancelled.values()].flat());
  const others = ledger.flatMap((other, index) => {
    if (other === entry) return [];
    // A rest that stands undone has that much less to put back.
    const refunded = index > ledger.indexOf(entry) && takesBack(other, entry) ? overlap(applied, other.withdrawn) : [];
    return {
      ...other,
      applied: summed([...other.applied, ...(cancelled.get(other) ?? [])]),
      withdrawn: summed([...other.withdrawn, ...refunded]),
    };
  });
  return { entry: { ...entry, applied }, others };
}

/**
 * Cancels what an entry is about to lose against later steps that had room only because of it, as healing has after a
 * wound. `place` is where it stood among the others, and `wanted` is what it asks for now.
 */
export function cancelMadeGood(
  { entry, others }: Cancelled,
  { place, wanted }: { readonly place: number; readonly wanted: readonly Delta[] },
  current: State,
  psion: Psion,
): Cancelled {
  const later = others.slice(place);
  const states = later.reduceRight<State[]>((after, each) => [reverse(after[0] ?? current, each), ...after], [current]);
  let [applied, leaving] = [entry.applied, overlap(entry.applied, less(wanted, entry.applied))];
  const changed = later.map((other, index) => {
    const against = overlap(leaving, other.applied);
    if (against.length === 0) return other;
    const shared = overlap(against, overflow(states[index + 1] ?? current, leaving, psion));
    [applied, leaving] = [less(applied, shared), less(leaving, shared)];
    return { ...other, applied: summed([...other.applied, ...shared]) };
  });
  return { entry: { ...entry, applied }, others: [...others.slice(0, place), ...changed] };
}

/** How far each meter would have been outside its bounds without `deltas`. */
function overflow(state: State, deltas: readonly Delta[], psion: Psion): Delta[] {
  const without = reverse(state, { applied: deltas, short: [], started: [], ended: [], renewed: [] });
  const bounds = psion.bounds(without);
  return deltas.map(({ meter }) => {
    const [value = 0, { min = value, max = value } = {}] = [without.meters[meter], bounds[meter]];
    return { meter, amount: value - Math.max(min, Math.min(value, max)) };
  });
}

function takesBack(later: Entry, earlier: Entry): boolean {
  if (isRecovery(later)) return !isRecovery(earlier) && earlier.card !== "";
  return later.ended.some(({ id }) => earlier.started.includes(id));
}

function isRecovery({ name }: Entry): boolean {
  return name === REST_STEP || name === "recovered";
}

/** The part of each of `deltas` that one of `opposing` goes against. */
function overlap(deltas: readonly Delta[], opposing: readonly Delta[]): Delta[] {
  return deltas.flatMap(({ meter, amount }) => {
    const against = opposing.find((delta) => delta.meter === meter)?.amount ?? 0;
    const size = Math.min(Math.abs(amount), Math.abs(against));
    return amount * against < 0 ? { meter, amount: Math.sign(amount) * size } : [];
  });
}

function less(deltas: readonly Delta[], taken: readonly Delta[]): Delta[] {
  return summed([...deltas, ...taken.map(({ meter, amount }) => ({ meter, amount: -amount }))]);
}
