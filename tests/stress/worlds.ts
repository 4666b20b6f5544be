import { settingsOf, userId } from "../../tools/table/server/seed.ts";
import type { World } from "../../tools/table/shared/protocol.ts";
import type { Gauge } from "./oracle.ts";

export const POOL = "pool.value";
export const USERS = ["gm", "gm2", "player1", "player2", "player3"];

export const GAMES: Record<string, { system: object; gauges: Record<string, Gauge> }> = {
  trinity: {
    system: { psi: 6, pool: { value: 12 }, willpower: { value: 5, max: 5 } },
    gauges: {
      [POOL]: { start: 12, min: 0, max: 12, spill: ["health.bashing", 1] },
      "willpower.value": { start: 5, min: 0, max: 5 },
      "health.bashing": { start: 0, min: 0, max: 9999 },
    },
  },
  t20: {
    system: { abilities: { psi: 12, con: 10 }, pool: { value: 12 }, stamina: { value: 20, max: 20 } },
    gauges: {
      [POOL]: { start: 12, min: 0, max: 12 },
      "stamina.value": { start: 20, min: 0, max: 20, spill: ["lifeblood.value", -1] },
      "lifeblood.value": { start: 10, min: -9999, max: 10 },
    },
  },
};

const id = (name: string) => name.padEnd(16, "0");
const tokenActor = (token: string, actor: string) => `Scene.${id("scene")}.Token.${id(token)}.Actor.${id(actor)}`;

/** Each actor in play, with the players who own it. One character has two, and one unlinked token has a player. */
export const OWNERS: Record<string, string[]> = {
  [`Actor.${id("ann")}`]: ["player1"],
  [`Actor.${id("bob")}`]: ["player2"],
  [`Actor.${id("cat")}`]: ["player2", "player3"],
  [tokenActor("guardA", "guard")]: [],
  [tokenActor("guardB", "guard")]: [],
  [tokenActor("droneA", "drone")]: ["player3"],
};

/** What the unlinked tokens were made from, which nothing may change. */
export const BYSTANDERS = [`Actor.${id("guard")}`, `Actor.${id("drone")}`];

export function owns(user: string, actor: string) {
  return user.startsWith("gm") || OWNERS[actor].includes(user);
}

export function stressWorld(game: string): World {
  const actor = (name: string, kind: string, owners: string[]) => ({
    _id: id(name),
    name,
    type: `${game}${kind}`,
    system: GAMES[game].system,
    ownership: Object.fromEntries(owners.map((user) => [userId(user), 3])),
  });
  const token = (name: string, of: string) => ({ _id: id(name), name, actorId: id(of), actorLink: false });
  const tokens = [token("guardA", "guard"), token("guardB", "guard"), token("droneA", "drone")];
  return {
    users: USERS.map((name) => ({ _id: userId(name), name, role: name.startsWith("gm") ? 4 : 1 })),
    settings: settingsOf({ "psionics.game": game, "psionics.welcomed": true }),
    actors: [
      ...["ann", "bob", "cat"].map((name) => actor(name, "Character", OWNERS[`Actor.${id(name)}`])),
      actor("guard", "Opponent", []),
      actor("drone", "Opponent", ["player3"]),
    ],
    scenes: [{ _id: id("scene"), name: "Scene", active: true, tokens }],
  };
}
