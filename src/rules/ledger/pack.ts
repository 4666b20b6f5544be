import { UNTIL_ENDED } from "../clock.ts";
import { type Effect, effectFrom } from "../effects.ts";
import { EVERYONE } from "../secrets.ts";
import type { Ledger, Entry } from "./state.ts";

/** Entries are stored without the fields that have their usual value, which more than halves a ledger. */

export type PackedEntry = Partial<Omit<Entry, "ended">> & { readonly ended?: readonly Partial<Effect>[] };

export interface StoredLedger extends Omit<Ledger, "ledger"> {
  /** The UUID of the actor whose ledger this is. Blank in data format 1, and until the first write. */
  readonly actor: string;
  readonly ledger: readonly PackedEntry[];
}

export type OwnedLedger = Ledger & Pick<StoredLedger, "actor">;

export function usualEntry(actor: string): Entry {
  const slot = { card: "", name: "own", actor, revision: 0, opened: 0, label: "", undone: false, folded: false };
  return { ...slot, ...EVERYONE, applied: [], short: [], withdrawn: [], started: [], ended: [], renewed: [] };
}

function usualEffect(keeper: string): Effect {
  return effectFrom({ kind: "", keeper, start: { time: 0, combat: "", round: 0, combatant: "" }, lasts: UNTIL_ENDED });
}

/** A ledger that holds nothing, and takes no card that was opened by `closedAt`. */
export function freshLedger(actor: string, closedAt = 0): Ledger & StoredLedger {
  return { actor, effects: [], ledger: [], closedAt, recoversFrom: null, settledAt: null };
}

export function pack({ effects, ledger, closedAt, recoversFrom, settledAt }: Ledger, actor: string): StoredLedger {
  return { actor, effects, ledger: ledger.map((entry) => packEntry(entry, actor)), closedAt, recoversFrom, settledAt };
}

export function packEntry(entry: Entry, actor: string): PackedEntry {
  // What the clock ended is never brought back, so only what is needed to speak of it is kept.
  const ended = entry.ended.map((effect) => {
    const { id, kind, name, audience, secretOf } = effect;
    return without(usualEffect(actor), entry.card ? effect : { id, kind, name, audience, secretOf });
  });
  return without<PackedEntry>(usualEntry(actor), { ...entry, actor, ended });
}

/**
 * The ledger as it counts for one actor. A duplicate, a pasted token and a token that inherits from its base actor all
 * hold another actor's, which counts for nothing. One of data format 1 has no stamp, but its entries name the actor.
 */
export function unpack(stored: StoredLedger, actor: string, isToken: boolean): OwnedLedger {
  const isStamped = stored.actor === actor;
  const isAdopted = (!stored.actor && !isToken) || stored.ledger.some((entry) => entry.actor === actor);
  if (!isStamped && !isAdopted) return freshLedger("");

  const ledger = stored.ledger
    .filter((entry) => !entry.actor || entry.actor === actor)
    .map(({ ended = [], ...entry }) => ({
      ...usualEntry(actor),
      ...entry,
      ended: ended.map((effect) => ({ ...usualEffect(actor), ...effect })),
    }));
  return { ...stored, actor: isStamped ? actor : "", ledger };
}

function without<Fields extends object>(usual: Fields, fields: Partial<Fields>): Partial<Fields> {
  const packed = { ...fields };
  for (const key in fields) if (JSON.stringify(fields[key]) === JSON.stringify(usual[key])) delete packed[key];
  return packed;
}
