import { expect } from "vitest";
import type { Generation } from "../../tools/table/shared/protocol.ts";
import type { Bundles } from "./bundles.ts";
import { MOVES } from "./moves.ts";
import { Simulation } from "./simulation.ts";
import { Chance } from "./timeline.ts";
import { BYSTANDERS, GAMES, OWNERS, USERS } from "./worlds.ts";

export interface Run {
  readonly game: string;
  readonly generation: Generation;
  readonly seed: number;
  readonly actions: number;
}

/** Accepted actions between two comparisons. Clamping would in time wash an error out of a pool. */
const ROUND = 50;
const ROUNDS_A_CHAT_LOG = 8;

/** Plays until that many actions have been accepted, and throws where an actor differs from the oracle. */
export async function play(bundles: Bundles, { game, generation, seed, actions }: Run) {
  const random = Math.random;
  // Documents' ids come from here.
  Math.random = new Chance(-seed).next;
  try {
    const table = new Simulation(bundles, game, generation, seed);
    for (const user of USERS) table.open(user);
    await table.rest();
    for (let round = 1, move = 0; table.oracle.accepted < actions; round++) {
      while (table.oracle.accepted < round * ROUND) await takeTurn(table, `move ${++move}`);
      await compare(table);
      if (round % ROUNDS_A_CHAT_LOG === 0) await clearChatLog(table);
    }
    const closedAt = Object.keys(OWNERS).map((uuid) => table.tabs[0].foundry.fromUuidSync(uuid).system.books.closedAt);
    return {
      accepted: table.oracle.accepted,
      ...table.oracle.met,
      ...table.met,
      pruned: closedAt.filter(Boolean).length,
    };
  } finally {
    Math.random = random;
  }
}

async function takeTurn(table: Simulation, name: string) {
  const { chance, met } = table;
  if (chance.happens(0.02)) comeOrGo(table);
  const tab = chance.pick(table.tabs.filter(({ isReady }) => isReady));
  if (tab && (await chance.pick(MOVES)(table, tab, name)) === false) return;

  const users = table.tabs.map(({ user }) => user);
  if (!users.some((user) => user.startsWith("gm"))) met.withoutGm++;
  if (new Set(users).size < users.length) met.inTwoTabs++;
  // Often at the very same instant as the next user.
  if (!tab || chance.happens(0.6)) await table.timeline.pass(chance.between(1, 600));
}

/** GMs do most of the writing, so they also do most of the reloading and leaving. */
function comeOrGo(table: Simulation) {
  const { chance } = table;
  const user = chance.pick([...USERS, "gm", "gm", "gm2"]);
  const own = table.tabs.filter((tab) => tab.user === user);
  if (own.length === 0 || (own.length === 1 && chance.happens(0.5))) return table.open(user);
  if (chance.happens(0.3) && table.tabs.some((tab) => !tab.user.startsWith("gm"))) {
    return table.tabs.filter((tab) => tab.user.startsWith("gm")).forEach((tab) => table.close(tab));
  }
  table.close(own[0]);
  table.open(user);
  table.met.reloads++;
}

async function compare(table: Simulation) {
  // An opponent waits for a GM.
  for (const user of USERS) if (!table.tabs.some((tab) => tab.user === user)) table.open(user);
  await table.rest();
  expect(table.faults).toEqual([]);

  const uuids = [...Object.keys(OWNERS), ...BYSTANDERS];
  const expected = Object.fromEntries(uuids.map((uuid) => [uuid, table.oracle.expected(uuid)]));
  for (const { user, foundry } of table.tabs) {
    const held = Object.fromEntries(uuids.map((uuid) => [uuid, stateOf(foundry.fromUuidSync(uuid), table.game)]));
    expect(held, `${user} after ${table.oracle.accepted} actions`).toEqual(expected);
  }
}

function stateOf({ system, effects }, game: string) {
  const read = (meter: string) => meter.split(".").reduce((value, key) => value[key], system);
  return {
    meters: Object.fromEntries(Object.keys(GAMES[game].gauges).map((meter) => [meter, read(meter)])),
    spells: system.books.effects.map(({ name, upkeep }) => `${name} paid ${upkeep?.paid ?? 1}`).sort(),
    icons: effects.filter(({ name }) => name.startsWith("move")).length,
  };
}

/** Effects and their upkeep have to carry on without their cards. */
async function clearChatLog(table: Simulation) {
  const gm = table.tabs.find(({ user }) => user === "gm");
  const { game, ChatMessage } = gm.foundry;
  while (game.messages.size > 0) {
    await gm.act(undefined, () => ChatMessage.deleteDocuments([...game.messages.keys()]));
    await table.rest();
  }
}
