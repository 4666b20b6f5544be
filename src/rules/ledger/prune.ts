import { type Delta, type Renewal, summed } from "../changes.ts";
import { LIMITS } from "../limits.ts";
import { pack, packEntry } from "./pack.ts";
import type { Entry, LedgerState } from "./state.ts";

/** Entries for expiry and recovery stop no step from being taken twice, so only a few are kept, for the sheet. */
const CLOCK_ENTRIES = 10;
/** Payments of one card's upkeep that keep an entry each. */
const PAYMENTS = 10;
/** Kept even where the running effects alone fill the write. */
const FEWEST_ENTRIES = 10;

/**
 * Keeps the ledger small enough for one write. It drops the oldest cards by the time they were opened, never by arrival,
 * and closes them for good.
 */
export function prune(current: LedgerState, actor: string): LedgerState {
  const folded = foldPayments(current.ledger);
  const byClock = folded.filter(({ card }) => card === "").slice(-CLOCK_ENTRIES);
  const newestFirst = folded.filter(({ card }) => card !== "").sort((one, other) => other.opened - one.opened);

  let room = LIMITS.ledgerBytes - bytes([current.meters, pack({ ...current, ledger: byClock }, actor)]);
  const dropped = newestFirst.find((entry, index) => {
    room -= bytes(packEntry(entry, actor)) + 1;
    return index >= LIMITS.ledger || (room < 0 && index >= FEWEST_ENTRIES);
  });
  const closedAt = Math.max(current.closedAt, dropped?.opened ?? 0);
  const ledger = folded.filter((entry) => (entry.card ? entry.opened > closedAt : byClock.includes(entry)));
  return { ...current, ledger, closedAt };
}

export function paysUpkeep(renewals: readonly Renewal[]): boolean {
  return renewals.some(({ periods }) => periods > 0);
}

/** Adds a card's earlier payments to the oldest that is kept, so that long upkeep crowds no other card out. */
function foldPayments(ledger: readonly Entry[]): readonly Entry[] {
  const payments = ledger.filter(({ renewed }) => paysUpkeep(renewed)).sort((one, other) => one.opened - other.opened);
  return [...new Set(payments.map(({ card }) => card))].reduce((entries, card) => {
    const old = payments.filter((entry) => entry.card === card).slice(0, 1 - PAYMENTS);
    const last = old.at(-1);
    if (!last || old.length === 1) return entries;
    const applied: Delta[] = summed(old.flatMap((entry) => entry.applied));
    const sum = { ...last, folded: true, applied, renewed: merged(old.flatMap(({ renewed }) => renewed)) };
    return entries.flatMap((entry) => (entry === last ? sum : old.includes(entry) ? [] : entry));
  }, ledger);
}

function merged(renewals: readonly Renewal[]): Renewal[] {
  const byEffect = new Map<string, Renewal>();
  for (const renewal of renewals) {
    const first = byEffect.get(renewal.effect);
    byEffect.set(renewal.effect, first ? { ...first, periods: first.periods + renewal.periods } : renewal);
  }
  return [...byEffect.values()];
}

/** As UTF-8. */
function bytes(value: unknown): number {
  return encodeURI(JSON.stringify(value)).replace(/%../g, ".").length;
}
