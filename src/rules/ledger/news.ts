import type { Delta } from "../changes.ts";
import { EVERYONE, narrowest, type Secrecy } from "../secrets.ts";
import { difference } from "./apply.ts";
import { entryFor, type LedgerState } from "./state.ts";

/** What one write changes, for every client to show as it arrives. */
export interface News extends Secrecy {
  readonly deltas: readonly Delta[];
  /** The ids of the effects that it starts, aftermaths included. */
  readonly started: readonly string[];
}

/** As secret as the most secret of the steps that it takes. */
export function newsOf(before: LedgerState, after: LedgerState): News {
  const taken = after.ledger.filter((entry) =>
    entry.card ? entryFor(entry, before.ledger)?.revision !== entry.revision : !before.ledger.includes(entry),
  );
  const started = after.effects.map(({ id }) => id).filter((id) => !before.effects.some((effect) => effect.id === id));
  const secrecy = narrowest(taken.find(({ actor }) => actor)?.actor ?? "", EVERYONE, ...taken);
  return { ...secrecy, deltas: difference(before.meters, after.meters), started };
}
