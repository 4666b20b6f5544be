import type { Browser } from "playwright-core";
import type { Casting } from "./castings.ts";
import { atMost, type Figure, percentile } from "./figure.ts";
import { grown, played } from "./long-world.ts";
import { startProfile } from "./profile.ts";
import { type Seat, sitInTheDark } from "./seat.ts";

const SMALL = { messages: 2000, tokens: 50 };
const LARGE = { messages: 20_000, tokens: 500 };
/** Blocks that warm the compiler. */
const WARM_UP = 6;
const ROUNDS = 31;
/** Each names a function of `in-page.js`, and how often it is done in one timed block. Settling needs no card on screen. */
const WORK = [
  { name: "settling", call: "settle", count: 50 },
  { name: "casting", call: "cast", count: 3 },
] as const;

export async function scaling(browser: Browser, casting: Casting): Promise<Figure[]> {
  const world = await played(browser, casting);
  const seats = await Promise.all(
    [SMALL, LARGE].map((size) => sitInTheDark(browser, { game: casting.game, world: grown(world, size) })),
  );
  const built = await seats[1].user.run<number, never>(
    `practiceTable.recorded.builtActors.filter((uuid) => uuid.includes(".Token.idle")).length`,
  );
  const figures = [atMost(`${casting.name} loading, actors built for idle tokens`, built, 0, String)];

  for (const { name, call, count } of WORK) {
    const act = (seat: Seat, times: number): Promise<void> => seat.call(call, { ...casting, count: times });
    await Promise.all(seats.map((seat) => act(seat, WARM_UP * count)));
    const blocks = await byTurns(seats, (seat) => act(seat, count));
    const [small, large] = blocks.map((times) => percentile(times, 0.5) / count);
    // A machine's speed drifts, so each block is compared with the one that ran next to it.
    const ratio = percentile(
      blocks[1].map((time, round) => time / blocks[0][round]),
      0.5,
    );
    figures.push(
      {
        name: `${casting.name} ${name}, own time`,
        measured: `${small.toPrecision(3)} ms, then ${large.toPrecision(3)} ms`,
      },
      atMost(`${casting.name} ${name}, in ten times the world`, ratio, 1.2, (times) => `${times.toFixed(2)}×`),
    );
  }
  for (const seat of seats) await seat.close();
  return figures;
}

/** The time of each block at each seat. They take turns, so that the machine's load falls on all alike. */
async function byTurns(seats: readonly Seat[], act: (seat: Seat) => Promise<void>): Promise<number[][]> {
  const timed = await Promise.all(seats.map(async (seat) => ({ seat, profile: await startProfile(seat) })));
  for (let round = 0; round < ROUNDS; round++) {
    for (const { seat, profile } of round % 2 ? timed.toReversed() : timed) {
      await act(seat);
      await profile.lap();
    }
  }
  return Promise.all(timed.map(({ profile }) => profile.stop()));
}
