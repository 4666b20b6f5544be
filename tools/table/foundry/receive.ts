import { escapeHTML } from "../shared/objects.ts";
import type { DocumentName, Notice, Stored, Write } from "../shared/protocol.ts";
import { storedAt, written } from "../shared/world.ts";
import type { Actor } from "./actor.ts";
import { CONFIG } from "./config.ts";
import type { Document } from "./document.ts";
import { Hooks } from "./hooks.ts";
import { worldDocument } from "./packs.ts";
import type { TokenDocument } from "./scene.ts";
import { session } from "./session.ts";
import { type Setting, settings } from "./settings.ts";
import { pending } from "./socket.ts";
import { violation } from "./strict.ts";

/** What every client does after a write: bring its documents up to date, call the hooks, and redraw. */

export function receive(notice: Notice): void {
  if (notice.kind === "presence") {
    if (notice.active) session.online.add(notice.userId);
    else session.online.delete(notice.userId);
    Hooks.callAll("userConnected", session.game.users.get(notice.userId), notice.active);
  }
  if (notice.kind === "trouble") session.host.notify("error", escapeHTML(notice.text));
  if (notice.kind !== "written" && notice.kind !== "refused") return;

  const asked = pending.get(notice.request ?? 0);
  pending.delete(notice.request ?? 0);
  if (notice.kind === "written") {
    const documents = take(notice.write, notice.userId);
    return asked?.resolve(documents);
  }
  // Two clients can race to make or remove one document. Only a want of permission is a fault.
  session.host.notify("error", notice.reason);
  asked?.reject(notice.reason.includes("lacks permission") ? violation(notice.reason) : new Error(notice.reason));
}

/** Builds or renews one of the world's own documents. As in Foundry, one that is invalid drops out. */
export function load(type: DocumentName, id: string, stored: Stored | undefined): void {
  const collection = session.game.collections[type];
  const known = collection?.get(id);
  try {
    if (!stored) collection?.delete(id);
    else if (!known) collection?.set(id, new CONFIG[type].documentClass(stored));
    else {
      known._absorb(stored);
      known.reset();
    }
  } catch (error) {
    collection?.delete(id);
    const complaint = `${type}.${id} does not fit this build of the system, and is left out of the world.`;
    console.error(complaint, error);
    session.host.notify("error", complaint);
  }
}

function take(write: Write, userId: string): Document[] {
  const { action, type, parent, data, options = {} } = write;
  const uuids = data.map(({ _id }) => `${parent && `${parent}.`}${type}.${_id}`);
  const [before, time] = [uuids.map(worldDocument), session.game.time.worldTime];

  session.world = written(session.world, write);
  for (const uuid of parent ? [parent] : uuids) {
    const [topType, id = ""] = uuid.split(".");
    load(topType as DocumentName, id, storedAt(session.world, `${topType}.${id}`));
  }

  const documents = action === "delete" ? before : uuids.map(worldDocument);
  documents.forEach((document, index) => {
    if (!document) return;
    if (action === "delete") forget(document);
    else if (type === "Setting") announce(document as Setting, time, options, userId);
    const changes = data[index] ?? {};
    if (action === "create") document._onCreate(changes, options, userId);
    else if (action === "update") document._onUpdate(changes, options, userId);
    else document._onDelete(options, userId);
    Hooks.callAll(`${action}${type}`, document, ...(action === "update" ? [changes] : []), options, userId);
    if (options.render !== false) redraw(document);
  });
  return documents.filter((document) => document !== null);
}

function announce({ key, value }: Setting, timeBefore: number, options: object, userId: string): void {
  if (key === "core.time") Hooks.callAll("updateWorldTime", value, Number(value) - timeBefore, options, userId);
  settings.settings.get(key)?.onChange?.(value);
}

function forget(document: Document): void {
  for (const app of document.apps) void app.close();
  for (const child of document._children) forget(child);
  if (document.documentName !== "Token") return;
  const { object, _ownActor } = document as TokenDocument;
  object.release();
  object.setTarget(false, { releaseOthers: false });
  if (_ownActor) forget(_ownActor);
}

/** A document's own windows, those of whatever holds it, and those of the unlinked tokens made from it. */
function redraw(document: Document): void {
  for (const app of document.apps) void app.render();
  if (document.parent) redraw(document.parent);
  else if (document.documentName === "Actor") {
    const tokens = (document as Actor).getDependentTokens().filter(({ _ownActor }) => _ownActor?.apps.size);
    for (const { actor } of tokens) for (const app of actor?.apps ?? []) void app.render();
  }
}
