import { dataOf } from "../shared/objects.ts";
import { OWNERSHIP, ROLES, type Stored, type World, type Write } from "../shared/protocol.ts";
import { storedAt } from "../shared/world.ts";

/** Why Foundry's server would refuse a write, with its default permissions. Undefined when it would not. */
export function refusalOf(write: Write, user: Stored, world: World): string | undefined {
  const { action, type, parent } = write;
  if (parent && !storedAt(world, parent)) return `${parent} does not exist.`;
  for (const data of write.data) {
    const uuid = `${parent && `${parent}.`}${type}.${data._id}`;
    const stored = storedAt(world, uuid);
    if (action === "create" && stored) return `${uuid} already exists.`;
    if (action !== "create" && !stored) return `${uuid} does not exist.`;
    if (Number(user.role) >= ROLES.ASSISTANT) continue;

    if (!playerMay(write, data, stored ?? data, user._id, world)) {
      return `${String(user.name)} lacks permission to ${action} ${uuid}.`;
    }
  }
  return undefined;
}

function playerMay({ action, type, parent }: Write, data: Stored, stored: Stored, user: string, world: World): boolean {
  const owns = (document: Stored | undefined): boolean => {
    const ownership = dataOf(document?.ownership);
    return (ownership[user] ?? ownership.default) === OWNERSHIP.OWNER;
  };
  if (type === "ChatMessage" || type === "Macro") return stored.author === user && (data.author ?? user) === user;
  if (type === "User") return action === "update" && stored._id === user && !("role" in data);
  if (type === "Token" || type === "Combatant") {
    return action === "update" && !("hidden" in data) && owns(storedAt(world, `Actor.${String(stored.actorId)}`));
  }
  const holder = /^(.*Actor\.\w+|Item\.\w+)/.exec(parent)?.[0];
  if (holder) return owns(storedAt(world, holder));
  return action === "update" && owns(stored) && !("ownership" in data);
}
