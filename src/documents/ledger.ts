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
  /** The running effects that a copy or an import threw away. Actors that are written together share one mark. */
  readonly lostEffects?: readonly { readonly name: string; readonly effects: readonly Effect[] }[];
}

export function markOf(options: object): Mark | undefined {
  return Reflect.get(options, SYSTEM);
}

export function isSettling(options: object): boolean {
  const mark = markOf(options);
  return !!mark && !mark.lostEffects;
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
  noteLostEffects(actor.name, effectsIn(data), effects, options);
}

/**
 * An import brings back an old ledger, and once stored it would look like a stale write, whose missing steps are taken
 * again. So a ledger that somebody else is about to write is swapped for a fresh one.
 */
export function catchImport(actor: PsionActor, changes: object, options: object): void {
  const path = "system.books.ledger";
  const ledger: unknown = foundry.utils.getProperty(changes, path);
  const replacesSystem = Reflect.get(options, "recursive") === false && "system" in changes;
  if (isSettling(options) || (ledger === undefined && !replacesSystem)) return;

  const [given, held] = [changes, actor._source].map((data) => foundry.utils.getProperty(data, "system.books"));
  if (JSON.stringify(given) === JSON.stringify(held)) return;
  const closedAt = Math.max(actor.system.books.closedAt, handlers().lastAsked(actor.uuid));
  const effects = bodyEffects(actor, changes);
  const name = "name" in changes && typeof changes.name === "string" ? changes.name : actor.name;
  noteLostEffects(name, [...actor.system.books.effects, ...effectsIn(changes)], effects, options);
  foundry.utils.setProperty(changes, "system.books", { ...freshLedger(actor.uuid, closedAt), effects });
}

/** Those of `had` that are not among `kept`. Data that somebody has edited by hand may hold anything. */
export function lostOf(had: readonly Effect[], kept: readonly Effect[]): Effect[] {
  return had.filter((effect) => effect && !kept.some(({ id }) => id === effect.id));
}

export function effectsIn(data: object): Effect[] {
  const effects: unknown = foundry.utils.getProperty(data, "system.books.effects");
  return Array.isArray(effects) ? effects : [];
}

function noteLostEffects(name: string, had: readonly Effect[], kept: readonly Effect[], options: object): void {
  if (had.length === 0) return;
  const earlier = markOf(options)?.lostEffects ?? [];
  Reflect.set(options, SYSTEM, { lostEffects: [...earlier, { name, effects: lostOf(had, kept) }] });
}
