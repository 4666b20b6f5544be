import { beforeAll, describe, expect, test } from "vitest";
import { buildBundles, type Bundles } from "./bundles.ts";
import { playCards } from "./cards/play.ts";
import { playSteps } from "./steps/play.ts";

const ACTIONS = Number(process.env.STRESS_ACTIONS ?? 200);
const SEED = Number(process.env.STRESS_SEED ?? 1);

/** A run that never met one of these has shown nothing about it. A full run has to meet all that it counts. */
const CARD_HAZARDS =
  "casting attack answer undo typed duplicate twoFights rest import removedPlayer turnedBack clearedLog";
const STEP_HAZARDS = "undone atMaximum spells unlinked";
const IN_ANY_RUN = "dropped stalled staleWrites";

let bundles: Bundles;

beforeAll(async () => {
  bundles = await buildBundles();
}, 120_000);

function report(name: string, met: Record<string, number>, hazards: string) {
  console.log(name, JSON.stringify(met));
  const wanted = ACTIONS >= 10_000 ? Object.keys(met) : [];
  expect([...wanted, ...`${hazards} ${IN_ANY_RUN}`.split(" ")].filter((hazard) => !met[hazard])).toEqual([]);
}

describe.each([
  { game: "trinity", generation: 13, seed: SEED },
  { game: "t20", generation: 14, seed: SEED + 1 },
] as const)("in $game on v$generation, with seed $seed, nothing is lost or made twice", (run) => {
  test("by the game's own cards", async () => {
    report(`${run.game} cards`, await playCards(bundles, { ...run, actions: ACTIONS / 2 }), CARD_HAZARDS);
  });

  test("by steps that run into the bounds of their meters", async () => {
    report(
      `${run.game} steps`,
      await playSteps(bundles, { ...run, actions: Math.max(ACTIONS / 10, 100) }),
      STEP_HAZARDS,
    );
  });
});
