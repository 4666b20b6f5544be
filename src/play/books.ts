import type { Peer } from "../data/psion.ts";
import { findPsion, type PsionActor } from "../documents/actor.ts";
import type { Effect } from "../rules/effects.ts";
import { isMissing } from "../rules/ledger/settle.ts";
import type { Psion } from "../rules/ledger/state.ts";
import { stepsFor } from "./chat-index.ts";

/** An actor as the ledger's rules see it. */
export function psionOf({ uuid, system }: PsionActor): Psion {
  return {
    recovery: system.recovery,
    bounds: (state) => system.bounds(state),
    aftermath: (effect, state) => system.aftermath(effect, state, peer),
    lapses: (effect, state) => hasLostKeeper(effect, uuid) || system.lapses(effect, state, peer),
  };
}

export function peer(uuid: string): Peer | null {
  const stored = findPsion(uuid)?.system.stored;
  if (!stored) return null;
  return { ...stored, isSettled: !stepsFor(uuid, stored.closedAt).some((step) => isMissing(step, stored)) };
}

/** The keeper's own effect may not have started yet, so its absence counts only once their ledger has had the card. */
function hasLostKeeper({ tethered, keeper, card }: Effect, holder: string): boolean {
  if (!tethered || keeper === holder) return false;
  const books = peer(keeper);
  if (!books) return true;
  if (!books.isSettled || books.effects.some((effect) => effect.card === card)) return false;
  return !game.messages.has(card) || books.ledger.some((entry) => entry.card === card && entry.started.length > 0);
}
