import { SYSTEM } from "../platform/system.ts";
import type { News } from "../rules/ledger/news.ts";
import { freshLedger, pack } from "../rules/ledger/pack.ts";
import type { LedgerState } from "../rules/ledger/state.ts";
import type { PsionActor } from "./actor.ts";
import { editUnchecked } from "./edits.ts";
import { handlers } from "./handlers.ts";

/** The system's own writes to `system.books`, and what it does about anybody else's. */

/** What the system adds to the options of a write, which Foundry hands to every client. */
export interface Mark {
  readonly news?: News;
  /** Running effects were thrown away, so a maximum may have fallen. */
  readonly lostEffects?: boolean;
}

export function markOf(options: object): Mark | undefined {
  return Reflect.get(options, SYSTEM);
}

/** Every meter and the whole ledger, changed or not: a stale write then loses a change and its entry together. */
export function writeLedger(actor: PsionActor, state: LedgerState, news?: News): Promise<void> {
  const packed = foundry.utils.deepClone(pack(state, actor.uuid));
  const options = { diff: false, [SYSTEM]: { news } };
  return editUnchecked(actor, { system: { ...foundry.utils.expandObject(state.meters), books: packed } }, options);
}

/** A duplicate holds nothing. An actor that was deleted and comes back under its old id takes no old card again. */
export function startAfresh(actor: PsionActor, data: object, options: object): void {
  const closedAt = actor.id && Reflect.get(options, "keepId") ? handlers().lastAsked(actor.uuid) : 0;
  actor.updateSource(foundry.utils.expandObject({ "system.books": freshLedger("", closedAt) }));
  noteLostEffects(data, options);
}

/**
 * An import brings back an old ledger, and once stored it would look like a stale write, whose missing steps are taken
 * again. So a ledger that somebody else is about to write is swapped for a fresh one.
 */
export function catchImport(actor: PsionActor, changes: object, options: object): void {
  const path = "system.books.ledger";
  const ledger: unknown = foundry.utils.getProperty(changes, path);
  const replacesSystem = Reflect.get(options, "recursive") === false && "system" in changes;
  if (markOf(options) || (ledger === undefined && !replacesSystem)) return;

  const [given, held] = [changes, actor._source].map((data) => foundry.utils.getProperty(data, "system.books"));
  if (JSON.stringify(given) === JSON.stringify(held)) return;
  noteLostEffects(changes, options);
  const closedAt = Math.max(actor.system.books.closedAt, handlers().lastAsked(actor.uuid));
  foundry.utils.setProperty(changes, "system.books", freshLedger(actor.uuid, closedAt));
}

function noteLostEffects(data: object, options: object): void {
  const effects: unknown = foundry.utils.getProperty(data, "system.books.effects");
  if (Array.isArray(effects) && effects.length > 0) Reflect.set(options, SYSTEM, { lostEffects: true });
}
