import { ReplyModel } from "../data/messages.ts";
import { findPsion, type PsionActor } from "../documents/actor.ts";
import { writeLedger } from "../documents/ledger.ts";
import { timeOf } from "../documents/message-time.ts";
import { isMessageOf } from "../documents/message.ts";
import type { Effect } from "../rules/effects.ts";
import { newsOf } from "../rules/ledger/news.ts";
import { prune } from "../rules/ledger/prune.ts";
import { isMissing, settle } from "../rules/ledger/settle.ts";
import type { LedgerState, Peer, Psion } from "../rules/ledger/state.ts";
import { messagesOfCard, stepsFor } from "./chat-index.ts";
import { clock } from "./clock.ts";
import { secrecyOf } from "./secrets.ts";
import { hasOwnPool } from "./tokens.ts";

export type Write = () => Promise<unknown>;

/** The meters and the ledger as they will be once every message that this client has seen is settled. */
export function expected(actor: PsionActor, stored = actor.system.stored): LedgerState {
  return settle(stored, stepsFor(actor.uuid, stored.closedAt), psionOf(actor), clock(actor.uuid));
}

/** The write that settles an actor, or null when there is nothing to settle. */
export function ledgerWrite(actor: PsionActor): Write | null {
  const { stored } = actor.system;
  const settled = expected(actor, stored);
  const needsStamp = !actor.system.books.actor && stored.ledger.length + stored.effects.length > 0;
  if (settled === stored && !needsStamp) return null;

  // Any write would stop a token following its base actor, whose pool recovers for it.
  const fromCards = settled.ledger.some(({ card }) => card !== "");
  if (actor.token && !hasOwnPool(actor.token) && !fromCards) return null;

  const news = newsOf(stored, settled);
  return () => writeLedger(actor, needsStamp ? adopted(settled, actor.uuid) : settled, news);
}

/** An entry of data format 1 was only as secret as its card, and has to stay so when the log is cleared. */
function adopted(state: LedgerState, uuid: string): LedgerState {
  const ledger = state.ledger.map((entry) => {
    const card = game.messages.get(entry.card);
    const isUnmarked = entry.audience === "all" && isMessageOf(card, ReplyModel);
    return isUnmarked ? { ...entry, ...secrecyOf(card, card.system.step.actor) } : entry;
  });
  return prune({ ...state, ledger, settledAt: game.time.worldTime }, uuid);
}

/** An actor as the ledger's rules see it. */
export function psionOf({ uuid, system }: PsionActor): Psion {
  return {
    uuid,
    recovery: system.recovery,
    bounds: (state) => system.bounds(state),
    aftermath: (effect, state) => system.aftermath(effect, state, peer),
    lapses: (effect, state, moved = []) => hasLostKeeper(effect, uuid) || system.lapses(effect, state, peer, moved),
    isDead: (state) => system.conditionsIn(state).includes("dead"),
    endsInSleep: (effect) => system.endsInSleep(effect),
    healing: (state, rest) => system.healing(state, rest),
    lastPlayed,
  };
}

function lastPlayed(card: string): number {
  if (!game.messages.has(card)) return Infinity;
  return Math.max(...messagesOfCard(card).map(({ system }) => system.at?.time ?? -Infinity));
}

function peer(uuid: string): (LedgerState & Peer) | null {
  const stored = findPsion(uuid)?.system.stored;
  if (!stored) return null;
  return { ...stored, isSettled: !stepsFor(uuid, stored.closedAt).some((step) => isMissing(step, stored)) };
}

/** The keeper's own effect may not have started yet, so its absence counts only once their ledger has had the card. */
function hasLostKeeper({ tethered, keeper, card }: Effect, holder: string): boolean {
  if (!tethered || keeper === holder) return false;
  const theirs = peer(keeper);
  if (!theirs) return true;
  if (!theirs.isSettled || theirs.effects.some((effect) => effect.card === card)) return false;
  const message = game.messages.get(card);
  if (!message || timeOf(message) <= theirs.closedAt) return true;
  return theirs.ledger.some((entry) => entry.card === card && entry.started.length > 0);
}
