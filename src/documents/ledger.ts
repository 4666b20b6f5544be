import { SYSTEM } from "../platform/system.ts";
import type { Effect } from "../rules/effects.ts";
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

/** Of the effects in an actor's data, the states of the body, cut loose from cards and from other actors. */
export function bodyEffects(actor: PsionActor, data: object): Effect[] {
  return effectsIn(data)
    .filter((effect) => effect && actor.system.isOfTheBody(effect))
    .map((effect) => ({ ...effect, card: "", keeper: "", secretOf: "", targets: [], tethered: false }));
}

/** A duplicate holds only the state of its body. An actor that was deleted and comes back under its old id takes no old card again. */
export function startAfresh(actor: PsionActor, data: object, options: object): void {
  const closedAt = actor.id && Reflect.get(options, "keepId") ? handlers().lastAsked(actor.uuid) : 0;
  const effects = bodyEffects(actor, actor._source);
  actor.updateSource(foundry.utils.expandObject({ "system.books": { ...freshLedger("", closedAt), effects } }));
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
  const effects = bodyEffects(actor, changes);
  foundry.utils.setProperty(changes, "system.books", { ...freshLedger(actor.uuid, closedAt), effects });
}

function noteLostEffects(data: object, options: object): void {
  if (effectsIn(data).length > 0) Reflect.set(options, SYSTEM, { lostEffects: true });
}

function effectsIn(data: object): Effect[] {
  const effects: unknown = foundry.utils.getProperty(data, "system.books.effects");
  return Array.isArray(effects) ? effects : [];
}
