import { type Delta, summed } from "../changes.ts";
import { REST_STEP } from "../rest.ts";
import type { Entry } from "./state.ts";

/**
 * The ledger after cancelling what an entry did against what a rest or an expiry has since taken back of it.
 * Undoing either of them then reverses only what is left, so that nothing is taken back twice.
 */
export function cancelTakenBack(entry: Entry, ledger: readonly Entry[]): { entry: Entry; others: Entry[] } {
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
