import { type Data, dataOf, randomID } from "../shared/objects.ts";
import { type Content, OWNERSHIP, ROLES, type Stored, type World } from "../shared/protocol.ts";

export const WORLDS = { trinity: "Trinity", t20: "Traveller20" } as const;
export type WorldId = keyof typeof WORLDS;

const PLAYERS = 4;
const OPPONENTS = 3;
const SQUARE = 100;

/** "gm", "gm2" and "player1" to "player4", as the sixteen characters that an id has to have. */
export function userId(handle: string): string {
  return handle.padEnd(16, "0");
}

export function settingsOf(values: Data): Stored[] {
  return Object.entries(values).map(([key, value]) => ({ _id: randomID(), key, value: JSON.stringify(value) }));
}

/** Two GMs and four players, with the first of the game's sample characters and opponents on one scene. */
export function seedWorld(game: WorldId, { manifest, packs }: Content): World {
  const samples = packs[`${game}-characters`] ?? [];
  const party = samples.filter(isLinked).slice(0, PLAYERS);
  const opponents = samples.filter((actor) => !isLinked(actor)).slice(0, OPPONENTS);
  const players = Array.from({ length: PLAYERS }, (_, index) => ({
    _id: userId(`player${index + 1}`),
    name: `Player ${index + 1}`,
    role: ROLES.PLAYER,
    character: party[index]?._id ?? null,
  }));
  const ownersOf = ({ _id }: Stored): Data =>
    Object.fromEntries(players.filter(({ character }) => character === _id).map((user) => [user._id, OWNERSHIP.OWNER]));

  return {
    users: [
      { _id: userId("gm"), name: "Gamemaster", role: ROLES.GAMEMASTER },
      { _id: userId("gm2"), name: "Second GM", role: ROLES.GAMEMASTER },
      ...players,
    ],
    settings: settingsOf({ [`${manifest.id}.game`]: game }),
    actors: [...party, ...opponents].map((actor) => ({
      ...actor,
      folder: null,
      ownership: { default: OWNERSHIP.NONE, ...ownersOf(actor) },
    })),
    scenes: [
      {
        _id: "practiceScene001",
        name: "Practice scene",
        active: true,
        grid: { size: SQUARE, distance: manifest.grid.distance, units: manifest.grid.units },
        tokens: [...party.map(tokenAt), ...opponents.map((actor, index) => tokenAt(actor, PLAYERS + 2 + index))],
      },
    ],
  };
}

function isLinked(actor: Stored): boolean {
  return dataOf(actor.prototypeToken).actorLink === true;
}

function tokenAt(actor: Stored, square: number): Stored {
  return { ...dataOf(actor.prototypeToken), _id: `token${actor._id.slice(5)}`, actorId: actor._id, x: square * SQUARE };
}
