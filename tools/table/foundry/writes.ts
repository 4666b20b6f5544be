import { type Data, dataOf, expandObject, isEqual, isPlain, randomID } from "../shared/objects.ts";
import type { DocumentName, Stored, Write } from "../shared/protocol.ts";
import { CONFIG } from "./config.ts";
import type { Document } from "./document.ts";
import { Hooks } from "./hooks.ts";
import { withSpecialKeys } from "./operators.ts";
import { session } from "./session.ts";
import { request } from "./socket.ts";
import { violation } from "./strict.ts";

/** What the asking client does before a write: the `pre` steps, which may veto it, and the check against the schema. */

export interface WriteOptions extends Data {
  readonly parent?: Document | null;
  readonly keepId?: boolean;
  readonly diff?: boolean;
  readonly recursive?: boolean;
  /** Skips the `pre` hooks. A document's own `_pre` methods still run. */
  readonly noHook?: boolean;
  readonly renderSheet?: boolean;
}

export async function createAll(type: DocumentName, all: readonly object[], asked: WriteOptions): Promise<Document[]> {
  const options = { ...asked };
  const { parent = null } = options;
  const data: Stored[] = [];
  for (const each of all) {
    const given = expandObject(isPlain(each) ? each : JSON.parse(JSON.stringify(each)));
    const _id = options.keepId && typeof given._id === "string" ? given._id : randomID();
    const document = new CONFIG[type].documentClass({ ...given, _id: options.keepId ? _id : null }, { parent });
    document.reset();
    if ((await document._preCreate(given, options, session.game.user)) === false) continue;
    if (!hooksAllow(`preCreate${type}`, options, document, given)) continue;
    if (!/^[a-zA-Z0-9]{16}$/.test(_id)) throw violation(`"${_id}" is not an id of 16 letters and digits.`);
    data.push({ ...document.toObject(), _id });
  }
  const created = await send("create", type, parent, data, options);
  if (options.renderSheet) for (const { sheet } of created) void sheet?.render({ force: true });
  return created;
}

export async function updateAll(updates: readonly [Document, object][], asked: WriteOptions): Promise<Document[]> {
  const options = { diff: true, recursive: true, ...asked };
  const data: Stored[] = [];
  for (const [document, given] of updates) {
    const { _id, ...expanded } = expandObject(given);
    if ((await document._preUpdate(expanded, options, session.game.user)) === false) continue;
    if (!hooksAllow(`preUpdate${document.documentName}`, options, document, expanded)) continue;
    const changes = withSpecialKeys(expanded);
    const cleaned = document._tryOut(changes, options);
    const sent = options.recursive
      ? picked(cleaned, changes, options.diff ? document._source : undefined)
      : Object.fromEntries(Object.keys(changes).map((key) => [key, cleaned[key] ?? changes[key]]));
    if (Object.keys(sent).length > 0) data.push({ ...sent, _id: document.id });
  }
  const first = updates[0]?.[0];
  return first ? send("update", first.documentName, first.parent, data, options) : [];
}

export async function deleteAll(documents: readonly Document[], asked: WriteOptions): Promise<Document[]> {
  const options = { ...asked };
  const data: Stored[] = [];
  for (const document of documents) {
    if ((await document._preDelete(options, session.game.user)) === false) continue;
    if (hooksAllow(`preDelete${document.documentName}`, options, document)) data.push({ _id: document.id });
  }
  const [first] = documents;
  return first ? send("delete", first.documentName, first.parent, data, options) : [];
}

function hooksAllow(hook: string, options: WriteOptions, ...subjects: unknown[]): boolean {
  return !!options.noHook || Hooks.call(hook, ...subjects, options, session.userId);
}

export function send(
  action: Write["action"],
  type: DocumentName,
  parent: Document | null,
  data: Stored[],
  { parent: _parent, ...options }: WriteOptions,
): Promise<Document[]> {
  if (session.stage !== "ready") throw violation(`a ${type} is written before the ready hook.`);
  if (parent?.pack) throw violation(`the compendium ${parent.pack} is locked.`);
  return request({ action, type, parent: parent?.uuid ?? "", data, options });
}

/** The cleaned values at the keys that were asked for, without those that `before` has already. */
function picked(cleaned: Data, changes: Data, before: Data | undefined): Data {
  const result: Data = {};
  for (const [key, change] of Object.entries(changes)) {
    const [value, old] = [cleaned[key], before?.[key]];
    if (key.startsWith("-=") && (!before || key.slice(2) in before)) result[key] = null;
    if (key.startsWith("==")) result[key] = cleaned[key.slice(2)];
    if (change === undefined || value === undefined) continue;
    if (isPlain(change) && isPlain(value) && (!before || isPlain(old))) {
      const inner = picked(value, change, before && dataOf(old));
      if (!before || Object.keys(inner).length > 0) result[key] = inner;
    } else if (!before || !isEqual(value, old)) result[key] = value;
  }
  return result;
}
