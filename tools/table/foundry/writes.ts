import { type Data, dataOf, expandObject, isEqual, isPlain, randomID } from "../shared/objects.ts";
import type { DocumentName, Stored, Write } from "../shared/protocol.ts";
import { CONFIG } from "./config.ts";
import type { Document } from "./document.ts";
import { session } from "./session.ts";
import { request } from "./socket.ts";
import { violation } from "./strict.ts";

/** What the asking client does before a write: the `pre` steps, which may veto it, and the check against the schema. */

export interface WriteOptions extends Data {
  readonly parent?: Document | null;
  readonly keepId?: boolean;
  readonly diff?: boolean;
  readonly renderSheet?: boolean;
}

export async function createAll(
  type: DocumentName,
  all: readonly object[],
  options: WriteOptions,
): Promise<Document[]> {
  const { parent = null } = options;
  const data: Stored[] = [];
  for (const each of all) {
    const given = expandObject(isPlain(each) ? each : JSON.parse(JSON.stringify(each)));
    const _id = options.keepId && typeof given._id === "string" ? given._id : randomID();
    const document = new CONFIG[type].documentClass({ ...given, _id: null }, { parent });
    document.reset();
    if ((await document._preCreate(given, options, session.game.user)) === false) continue;
    if (!/^[a-zA-Z0-9]{16}$/.test(_id)) throw violation(`"${_id}" is not an id of 16 letters and digits.`);
    data.push({ ...document.toObject(), _id });
  }
  const created = await send("create", type, parent, data);
  if (options.renderSheet) for (const { sheet } of created) void sheet?.render({ force: true });
  return created;
}

export async function updateAll(updates: readonly [Document, object][], options: WriteOptions): Promise<Document[]> {
  const data: Stored[] = [];
  for (const [document, given] of updates) {
    const { _id, ...changes } = expandObject(given);
    if ((await document._preUpdate(changes, options, session.game.user)) === false) continue;
    const sent = picked(document._tryOut(changes), changes, options.diff === false ? undefined : document._source);
    if (Object.keys(sent).length > 0) data.push({ ...sent, _id: document.id });
  }
  const first = updates[0]?.[0];
  return first ? send("update", first.documentName, first.parent, data) : [];
}

export async function deleteAll(documents: readonly Document[]): Promise<Document[]> {
  const [first] = documents;
  const data = documents.map(({ id }) => ({ _id: id }));
  return first ? send("delete", first.documentName, first.parent, data) : [];
}

function send(
  action: Write["action"],
  type: DocumentName,
  parent: Document | null,
  data: Stored[],
): Promise<Document[]> {
  if (session.stage !== "ready") throw violation(`a ${type} is written before the ready hook.`);
  if (parent?.pack) throw violation(`the compendium ${parent.pack} is locked.`);
  return request({ action, type, parent: parent?.uuid ?? "", data });
}

/** The cleaned values at the keys that were asked for, without those that `before` has already. */
function picked(cleaned: Data, changes: Data, before: Data | undefined): Data {
  const result: Data = {};
  for (const [key, change] of Object.entries(changes)) {
    const [value, old] = [cleaned[key], before?.[key]];
    if (change === undefined || value === undefined) continue;
    if (isPlain(change) && isPlain(value) && (!before || isPlain(old))) {
      const inner = picked(value, change, before && dataOf(old));
      if (!before || Object.keys(inner).length > 0) result[key] = inner;
    } else if (!before || !isEqual(value, old)) result[key] = value;
  }
  return result;
}
