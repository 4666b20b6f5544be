import type { Browser } from "playwright-core";
import type { World } from "../tools/table/shared/protocol.ts";
import { type Casting, DEEP_POOL } from "./castings.ts";
import { atMost, type Figure, percentile } from "./figure.ts";
import { type Seat, sitInTheDark } from "./seat.ts";

const SMALL = { messages: 500, actors: 50 };
const LARGE = { messages: 5000, actors: 500 };
/** Enough to fill the caster's ledger and to warm the compiler. */
const WARM_UP = 120;
const BLOCK = 10;
const ROUNDS = 15;

/** Times blocks of castings in a small world and a large one by turns, so that the machine's load falls on both. */
export async function scaling(browser: Browser, casting: Casting): Promise<Figure[]> {
  const played = await afterOneCasting(browser, casting);
  const worlds = [];
  for (const size of [SMALL, LARGE]) {
    const seat = await sitInTheDark(browser, { game: casting.game, world: grown(played, size) });
    await seat.call("cast", { ...casting, count: WARM_UP });
    worlds.push({ seat, size, times: [] as number[] });
  }
  for (let round = 0; round < ROUNDS; round++) {
    for (const { seat, size, times } of round % 2 ? worlds.toReversed() : worlds) {
      await seat.call("trimLog", size.messages);
      times.push((await ownTime(seat, () => seat.call("cast", { ...casting, count: BLOCK }))) / BLOCK);
    }
  }
  for (const { seat } of worlds) await seat.close();

  const [small, large] = worlds.map(({ times }) => percentile(times, 0.5));
  return [
    { name: `${casting.name} casting, own time`, measured: `${small.toFixed(1)} ms, then ${large.toFixed(1)} ms` },
    atMost(`${casting.name} casting, in ten times the world`, large / small, 1.2, (ratio) => `${ratio.toFixed(2)}×`),
  ];
}

/** Milliseconds during which the system's script was on the stack, so what it asks of Foundry counts too. */
async function ownTime({ user }: Seat, act: () => Promise<unknown>): Promise<number> {
  const session = await user.page.context().newCDPSession(user.page);
  await session.send("Profiler.enable");
  await session.send("Profiler.setSamplingInterval", { interval: 200 });
  await session.send("Profiler.start");
  await act();
  const { nodes, samples = [], timeDeltas = [] } = (await session.send("Profiler.stop")).profile;
  await session.detach();

  // A node is listed before its children.
  const own = new Set<number>();
  for (const { id, callFrame, children = [] } of nodes) {
    if (own.has(id) || callFrame.url.endsWith("/psionics.js")) for (const each of [id, ...children]) own.add(each);
  }
  return samples.reduce((sum, id, index) => sum + (own.has(id) ? timeDeltas[index] : 0), 0) / 1000;
}

async function afterOneCasting(browser: Browser, casting: Casting): Promise<World> {
  const { table, user, call, close } = await sitInTheDark(browser, { game: casting.game });
  await user.update(casting.caster, DEEP_POOL);
  await call("cast", { ...casting, count: 1 });
  const world = await table.snapshot();
  await close();
  return world;
}

/** Copies the sample actors, and the one casting's messages. The copies are all the caster's, from before the ledger. */
function grown(world: World, size: typeof SMALL): World {
  const { actors = [], messages = [] } = world;
  const copyId = (index: number): string => `copy${index}`.padEnd(16, "x");
  const oldMessages = Array.from({ length: size.messages }, (_, index) => {
    const card = copyId(index - (index % messages.length));
    const copy = JSON.parse(JSON.stringify(messages[index % messages.length]).replaceAll(messages[0]._id, card));
    return { ...copy, _id: copyId(index), _stats: { createdTime: index + 1 } };
  });
  const manyActors = Array.from({ length: size.actors }, (_, index) => {
    const copy = structuredClone(
      actors[index] ?? { ...actors[index % actors.length], _id: copyId(index), name: "Extra" },
    );
    copy.system.books = { ...copy.system.books, closedAt: size.messages };
    return copy;
  });
  return { ...world, actors: manyActors, messages: oldMessages };
}
