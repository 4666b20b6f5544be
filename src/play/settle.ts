import { findPsion, type PsionActor } from "../documents/actor.ts";
import { edit } from "../documents/edits.ts";
import { settle } from "../rules/ledger/settle.ts";
import { psionOf } from "./books.ts";
import { clock } from "./clock.ts";
import { stepsFor } from "./chat-index.ts";
import { markerWrite } from "./markers.ts";

/** How long a write may go unanswered before it is given up and made afresh. Making it twice is harmless. */
const PATIENCE_MS = 5000;
/** A write that fails this often is refused, not lost. The next event on the actor tries again. */
const TRIES = 8;

const settling = new Set<string>();

/** Brings an actor up to date with the chat log and the clock, if that falls to this client. Safe to call at any time. */
export function settleSoon(uuid: string): void {
  if (settling.has(uuid)) return;
  settling.add(uuid);
  void settleFully(uuid);
}

/** One active owner does the writing for each actor: a GM when there is one. */
export function settlerOf(actor: Actor.Implementation): User.Implementation | null {
  return game.users.getDesignatedUser((user) => user.active && actor.testUserPermission(user, "OWNER"));
}

async function settleFully(uuid: string): Promise<void> {
  try {
    // Messages that were created together are all filed before the first write.
    await Promise.resolve();
    let failures = 0;
    for (let write = nextWrite(uuid); write && failures < TRIES; write = nextWrite(uuid)) {
      const before = fingerprint(uuid);
      await withPatience(write);
      // A refused update resolves like any other, so progress is read from the actor.
      if (fingerprint(uuid) !== before) failures = 0;
      else if (nextWrite(uuid)) await pause(100 * 2 ** failures++);
    }
  } finally {
    settling.delete(uuid);
  }
}

function nextWrite(uuid: string): (() => Promise<unknown>) | null {
  const actor = findPsion(uuid);
  if (!actor || settlerOf(actor)?.id !== game.user.id) return null;
  return booksWrite(actor) ?? markerWrite(actor);
}

/** Every meter and the whole of the books, changed or not: a stale write then loses a change and its entry together. */
function booksWrite(actor: PsionActor): (() => Promise<unknown>) | null {
  const { stored } = actor.system;
  const settled = settle(stored, stepsFor(actor.uuid, stored.closedAt), psionOf(actor), clock());
  if (settled === stored) return null;
  const { meters, ...books } = settled;
  const system = { ...foundry.utils.expandObject(meters), books: foundry.utils.deepClone(books) };
  return () => edit(actor, { system }, { diff: false });
}

function fingerprint(uuid: string): string {
  const actor = findPsion(uuid);
  const { ledger, recoversFrom } = actor?.system.books ?? {};
  return JSON.stringify([ledger?.length, ledger?.at(-1), recoversFrom, actor?.effects.size]);
}

async function withPatience(write: () => Promise<unknown>): Promise<void> {
  let timer: ReturnType<typeof setTimeout> | undefined;
  const unanswered = new Promise((resolve) => (timer = setTimeout(resolve, PATIENCE_MS)));
  // Foundry has reported a rejection already, and the loop above tries again.
  await Promise.race([write().catch((error: unknown) => console.warn(error)), unanswered]);
  clearTimeout(timer);
}

function pause(milliseconds: number): Promise<void> {
  return new Promise((resolve) => setTimeout(resolve, milliseconds));
}
