import { beforeAll, describe, expect, test } from "vitest";
import { buildBundles, type Bundles } from "./bundles.ts";
import { play, type Run } from "./run.ts";

const ACTIONS = Number(process.env.STRESS_ACTIONS ?? 800);
const SEED = Number(process.env.STRESS_SEED ?? 1);

const RUNS: Run[] = [
  { game: "trinity", generation: 13, seed: SEED, actions: ACTIONS / 2 },
  { game: "t20", generation: 14, seed: SEED + 1, actions: ACTIONS / 2 },
];

let bundles: Bundles;

beforeAll(async () => {
  bundles = await buildBundles();
});

test.each(RUNS)(
  "nothing is lost or made twice in $actions actions of $game on v$generation, seed $seed",
  async (run) => {
    const met = await play(bundles, run);
    console.log(run.game, JSON.stringify(met));
    expect(Math.min(met.undone, met.rivals, met.dropped, met.staleWrites)).toBeGreaterThan(0);
  },
);

describe("the stress test fails without", () => {
  const GUARDS = {
    "writing the books whole": ["diff: false,\n\t\t\t[SYSTEM]", "[SYSTEM]"],
    "settling again after an actor's update": ["onActorChange(settleActor)", "onActorChange(trackTimedActor)"],
    "the check on a message's author": ['!!author && actor.testUserPermission(author, "OWNER")', "true"],
  };

  test.each(Object.entries(GUARDS))("%s", async (_name, [guard, without]) => {
    expect(bundles.system.split(guard), `${guard} is no longer in the source`).toHaveLength(2);
    const broken = { ...bundles, system: bundles.system.replace(guard, without) };
    await expect(play(broken, { ...RUNS[0], seed: 1, actions: 2000 })).rejects.toThrow(/after \d+ actions/);
  });
});
