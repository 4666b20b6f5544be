import { isPsion, type PsionActor } from "../documents/actor.ts";
import { bodyEffects, writeLedger } from "../documents/ledger.ts";
import { noteTime } from "../documents/message-time.ts";
import { freshLedger, type OwnedLedger } from "../rules/ledger/pack.ts";
import type { Write } from "./ledger.ts";
import { lastAsked } from "./chat-index.ts";
import { actorUuidOf, storedLedgerOf, storesEffects } from "./tokens.ts";

/**
 * A token's delta can be reset, pasted or imported with no chance to step in beforehand. So every client remembers how
 * far each token's ledger had got, and when that ledger goes, a fresh one is written that takes no old card again.
 */

/** By actor, the time of the newest card in a token's own ledger. */
const reached = new Map<string, number>();
/** By actor, the `closedAt` of a fresh ledger that has yet to be written. */
const due = new Map<string, number>();

export function noteLedger(uuid: string, held: OwnedLedger, isToken: boolean): void {
  const time = newestIn(held);
  noteTime(time);
  if (isToken && time > 0) reached.set(uuid, time);
}

/** The UUIDs of the actors of a base actor's tokens that have a ledger of their own. */
export function tokensWithLedger(baseId: string): string[] {
  return [...reached.keys()].filter((uuid) => uuid.endsWith(baseId));
}

/** For a token that was just made. Returns whether it is a copy that holds effects, or is back under an old id. */
export function noteNewToken(token: TokenDocument.Implementation): boolean {
  const [uuid, held] = [actorUuidOf(token), storedLedgerOf(token)];
  const isStale = newestIn(held) === 0 && (lastAsked(uuid) > 0 || storesEffects(token));
  if (isStale) due.set(uuid, lastAsked(uuid));
  return isStale;
}

/** For a token whose delta somebody else has written. Returns whether its ledger has gone back. */
export function noteNewDelta(token: TokenDocument.Implementation): boolean {
  const uuid = actorUuidOf(token);
  const hasGoneBack = reached.has(uuid) && isPsion(token.actor) && isBehind(token.actor);
  if (hasGoneBack) due.set(uuid, Math.max(reached.get(uuid) ?? 0, lastAsked(uuid)));
  return hasGoneBack;
}

/** It writes no meter, so that a token that was reset goes on following its base actor. */
export function restartWrite(actor: PsionActor): Write | null {
  const [{ uuid }, held] = [actor, actor.system.books];
  // Every write of ours stamps the ledger with its actor. An empty, unstamped one was reset without a hook firing.
  if (!held.actor && newestIn(held) === 0 && !due.has(uuid) && reached.has(uuid)) due.set(uuid, reached.get(uuid) ?? 0);

  const closedAt = due.get(uuid);
  if (closedAt === undefined) return null;
  if (!held.actor || held.closedAt < closedAt) {
    const effects = bodyEffects(actor, actor.token?._source.delta ?? {});
    return () => writeLedger(actor, { ...freshLedger(uuid, closedAt), effects, meters: {} });
  }
  due.delete(uuid);
  return null;
}

function isBehind({ uuid, system }: PsionActor): boolean {
  return newestIn(system.books) < (reached.get(uuid) ?? 0);
}

function newestIn({ closedAt, ledger }: OwnedLedger): number {
  return Math.max(closedAt, ...ledger.map(({ opened }) => opened));
}
