import { findPsion, type PsionActor } from "../documents/actor.ts";
import { ledgerWrite, type Write } from "./ledger.ts";
import { markerWrite } from "./markers.ts";
import { restartWrite } from "./restarts.ts";
import { passOver, placeInLine } from "./settlers.ts";

/** How long a write may go unanswered before it is given up and made afresh. Making it twice is harmless. */
const PATIENCE_MS = 5000;
/** How long an owner waits for each of those ahead in line. */
const STAND_BY_MS = 2000;
/** A write that fails this often is refused, not lost. The next event on the actor tries again. */
const TRIES = 8;

const settling = new Set<string>();
const standingBy = new Map<string, { readonly seen: string; readonly timer: ReturnType<typeof setTimeout> }>();

/** Brings an actor up to date with the chat log and the clock, if that falls to this client. Safe to call at any time. */
export function settleSoon(uuid: string): void {
  if (settling.has(uuid)) return;
  settling.add(uuid);
  void settleFully(uuid);
}

async function settleFully(uuid: string): Promise<void> {
  try {
    // Messages that were created together are all filed before the first write.
    await Promise.resolve();
    let failures = 0;
    for (let write = ownWrite(uuid); write && failures < TRIES; write = ownWrite(uuid)) {
      const before = fingerprint(uuid);
      await withPatience(write);
      // A refused update resolves like any other, so progress is read from the actor.
      if (fingerprint(uuid) !== before) failures = 0;
      else if (ownWrite(uuid)) await pause(100 * 2 ** failures++);
    }
    standBy(uuid);
  } finally {
    settling.delete(uuid);
  }
}

function ownWrite(uuid: string): Write | null {
  const actor = findPsion(uuid);
  return actor && placeInLine(actor) === 0 ? nextWrite(actor) : null;
}

function nextWrite(actor: PsionActor): Write | null {
  return restartWrite(actor) ?? ledgerWrite(actor) ?? markerWrite(actor);
}

/** A tab can be connected and frozen, so the other owners take over when a write that is due does not come. */
function standBy(uuid: string): void {
  const actor = findPsion(uuid);
  const place = actor ? placeInLine(actor) : -1;
  const seen = actor && place > 0 && nextWrite(actor) ? fingerprint(uuid) : null;
  if (standingBy.get(uuid)?.seen === seen) return;
  clearTimeout(standingBy.get(uuid)?.timer);
  standingBy.delete(uuid);
  if (seen) standingBy.set(uuid, { seen, timer: setTimeout(() => takeOver(uuid), place * STAND_BY_MS) });
}

function takeOver(uuid: string): void {
  standingBy.delete(uuid);
  const actor = findPsion(uuid);
  if (!actor || placeInLine(actor) < 0 || !nextWrite(actor)) return;
  passOver(actor);
  settleSoon(uuid);
}

function fingerprint(uuid: string): string {
  const actor = findPsion(uuid);
  return JSON.stringify([actor?.system._source, actor?.effects.size]);
}

async function withPatience(write: Write): Promise<void> {
  let timer: ReturnType<typeof setTimeout> | undefined;
  const unanswered = new Promise((resolve) => (timer = setTimeout(resolve, PATIENCE_MS)));
  // Foundry has reported a rejection already, and the loop above tries again.
  await Promise.race([write().catch((error: unknown) => console.warn(error)), unanswered]);
  clearTimeout(timer);
}

function pause(milliseconds: number): Promise<void> {
  return new Promise((resolve) => setTimeout(resolve, milliseconds));
}
