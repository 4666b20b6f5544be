import type { Bundles } from "../bundles.ts";
import { type Run, Simulation } from "../simulation.ts";
import { ACTORS, BYSTANDERS, metersOf, stressWorld } from "../worlds.ts";
import { GAMES } from "./games.ts";
import { MOVES } from "./moves.ts";
import { Oracle } from "./oracle.ts";

/** Actions between two comparisons. Clamping would in time wash an error out of a pool. */
const ROUND = 50;
const ROUNDS_A_CHAT_LOG = 8;

/** Plays until that many actions have been stored, and throws where an actor differs from the oracle. */
export async function playSteps(bundles: Bundles, run: Run) {
  const [{ gauges, system }, uuids] = [GAMES[run.game], [...ACTORS, ...BYSTANDERS]];
  const oracle = new Oracle(gauges, uuids);
  const table = new Simulation(bundles, run, stressWorld(run.game, { system }), oracle);
  await table.calm();
  for (let round = 1; oracle.accepted < run.actions; round++) {
    await table.storm(MOVES, ROUND);
    await table.calm();
    table.compare(Object.fromEntries(uuids.map((uuid) => [uuid, oracle.expected(uuid)])), (actor) => ({
      meters: metersOf(actor, Object.keys(gauges)),
      spells: actor.system.books.effects.map(({ name, upkeep }) => `${name} paid ${upkeep?.paid ?? 1}`).sort(),
      icons: actor.effects.filter(({ name }) => name.startsWith("move")).length,
    }));
    // Effects and their upkeep have to carry on without their cards.
    if (round % ROUNDS_A_CHAT_LOG === 0) await table.clearLog();
  }
  const pruned = ACTORS.filter((uuid) => table.tabs[0].foundry.fromUuidSync(uuid).system.books.closedAt > 0).length;
  return { accepted: oracle.accepted, ...oracle.met, ...table.met, pruned };
}
