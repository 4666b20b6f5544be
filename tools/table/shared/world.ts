import { type Data, dataOf, merged } from "./objects.ts";
import { COLLECTIONS, type DocumentName, type Stored, type World, type Write } from "./protocol.ts";

/** The server and every client hold the same stored world, and move it on by the same writes. */

const TOKEN_LISTS = ["items", "effects"];

export function listIn(holder: Data | undefined, type: string): readonly Stored[] {
  return listAt(holder, COLLECTIONS[type as DocumentName]);
}

function listAt(holder: Data | undefined, key: string): readonly Stored[] {
  const list = holder?.[key];
  return Array.isArray(list) ? list : [];
}

export function storedAt(world: World, uuid: string): Stored | undefined {
  const path = uuid.split(".");
  let found: Stored | undefined;
  for (let index = 0; index < path.length; index += 2) {
    const [type = "", id] = path.slice(index);
    if (found && type === "Actor") found = tokenActor(world, found);
    else found = listIn(found ?? world, type).findLast(({ _id }) => _id === id);
    if (!found) return undefined;
  }
  return found;
}

/** An unlinked token's actor: the actor that it was made from, with the token's own differences laid over it. */
export function tokenActor(world: World, token: Stored): Stored | undefined {
  const base = baseOf(world, token);
  if (!base) return undefined;
  const delta = dataOf(token.delta);
  const lists = TOKEN_LISTS.map((key) => {
    const byId = new Map([...listAt(base, key), ...listAt(delta, key)].map((each) => [each._id, each]));
    return [key, [...byId.values()].filter(({ _tombstone }) => !_tombstone)];
  });
  return { ...merged(base, delta), ...Object.fromEntries(lists) };
}

export function written(world: World, write: Write): World {
  return within(world, write.parent ? write.parent.split(".") : [], world, write) as World;
}

function within(holder: Data, path: readonly string[], world: World, write: Write): Data {
  const [type, id, ...rest] = path;
  const isToken = "actorLink" in holder;
  if (isToken && type === undefined) {
    const { _id, ...changes } = write.data[0] ?? { _id: "" };
    return { ...holder, delta: updated(dataOf(holder.delta), changes, write) };
  }
  if (isToken) return merged(holder, { delta: listsOfDelta(holder as Stored, rest, world, write) });
  if (type === undefined) return { ...holder, [COLLECTIONS[write.type]]: edited(listIn(holder, write.type), write) };
  const list = listIn(holder, type).map((each) => (each._id === id ? within(each, rest, world, write) : each));
  return { ...holder, [COLLECTIONS[type as DocumentName]]: list };
}

export function updated<T extends Data>(stored: T, changes: Data, { options }: Pick<Write, "options">): T {
  return options?.recursive === false ? { ...stored, ...changes } : merged(stored, changes);
}

function edited(list: readonly Stored[], write: Write): Stored[] {
  const { action, data } = write;
  if (action === "create") return [...list, ...data];
  const byId = new Map(data.map((each) => [each._id, each]));
  if (action === "delete") return list.filter(({ _id }) => !byId.has(_id));
  return list.map((each) => (byId.has(each._id) ? updated(each, byId.get(each._id) ?? {}, write) : each));
}

/** A token keeps the Items and effects that differ from its actor's, and a tombstone for each that it has lost. */
function listsOfDelta(token: Stored, path: readonly string[], world: World, write: Write): Data {
  const actor = within(tokenActor(world, token) ?? {}, path, world, write);
  const lists = TOKEN_LISTS.map((key) => {
    const [inherited, own] = [listAt(baseOf(world, token), key), listAt(actor, key)];
    const lost = inherited.filter(({ _id }) => !own.some((each) => each._id === _id));
    return [
      key,
      [...own.filter((each) => !inherited.includes(each)), ...lost.map(({ _id }) => ({ _id, _tombstone: true }))],
    ];
  });
  return Object.fromEntries(lists);
}

function baseOf(world: World, token: Stored): Stored | undefined {
  return world.actors?.find(({ _id }) => _id === token.actorId);
}
