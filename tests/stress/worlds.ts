import { settingsOf, userId } from "../../tools/table/server/seed.ts";
import type { World } from "../../tools/table/shared/protocol.ts";

export const POOL = "pool.value";
export const USERS = ["gm", "gm2", "player1", "player2", "guest10"];
/** They take one seat in turn, each when the one before has been removed from the world. */
export const GUESTS = Array.from({ length: 40 }, (_, index) => `guest${index + 10}`);

export const id = (name: string) => name.padEnd(16, "0");
export const SCENE = id("scene");
/** The setting that holds world time. */
export const CALENDAR = id("calendar");

export const tokenActor = (token: string, actor: string) => `Scene.${SCENE}.Token.${id(token)}.Actor.${id(actor)}`;

/** Each actor in play, with the players who own it. One character has two, and one unlinked token has a player. */
const OWNERS: Record<string, string[]> = {
  [`Actor.${id("ann")}`]: ["player1"],
  [`Actor.${id("bob")}`]: ["player2"],
  [`Actor.${id("cat")}`]: ["player2", ...GUESTS],
  [tokenActor("guardA", "guard")]: [],
  [tokenActor("guardB", "guard")]: [],
  [tokenActor("droneA", "drone")]: ["player1"],
};

export const ACTORS = Object.keys(OWNERS);
export const [ANN, , CAT] = ACTORS;
export const [PARTY, UNLINKED] = [ACTORS.slice(0, 3), ACTORS.slice(3)];
/** What the unlinked tokens were made from, which nothing may change. */
export const BYSTANDERS = [`Actor.${id("guard")}`, `Actor.${id("drone")}`];

export function owns(user: string, actor: string) {
  return user.startsWith("gm") || OWNERS[actor].includes(user);
}

export function metersOf({ system }, meters: readonly string[]): Record<string, number> {
  return Object.fromEntries(meters.map((meter) => [meter, meter.split(".").reduce((data, key) => data[key], system)]));
}

/** Every actor starts alike, and all tokens stand on one square, so that nobody is out of range. */
export function stressWorld(game: string, { system, kinds = {}, items = [], settings = {} }): World {
  const actor = (name: string, kind: string, owners: string[]) => ({
    _id: id(name),
    name,
    type: `${game}${kind}`,
    system: { ...system, ...kinds[kind] },
    items,
    prototypeToken: { actorLink: kind === "Character" },
    ownership: Object.fromEntries(owners.map((user) => [userId(user), 3])),
  });
  const token = (name: string, of = name) => ({ _id: id(name), name, actorId: id(of), actorLink: name === of });
  const party = ["ann", "bob", "cat"];
  const unlinked = [token("guardA", "guard"), token("guardB", "guard"), token("droneA", "drone")];
  const rulings = Object.entries(settings).map(([key, value]) => [`psionics.${game}-${key}`, value]);
  const users = [...new Set([...USERS, ...GUESTS])];
  return {
    users: users.map((name) => ({ _id: userId(name), name, role: name.startsWith("gm") ? 4 : 1 })),
    settings: [
      { _id: CALENDAR, key: "core.time", value: "0" },
      ...settingsOf({ "psionics.game": game, "psionics.welcomed": true, ...Object.fromEntries(rulings) }),
    ],
    actors: [
      ...party.map((name, index) => actor(name, "Character", OWNERS[PARTY[index]])),
      actor("guard", "Opponent", []),
      actor("drone", "Opponent", ["player1"]),
    ],
    scenes: [{ _id: SCENE, name: "Scene", active: true, tokens: [...party.map((name) => token(name)), ...unlinked] }],
  };
}
