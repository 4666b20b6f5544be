import { beforeAll, expect, test } from "vitest";
import { buildBundles, type Bundles } from "./bundles.ts";
import { EVENTS } from "./cards/events.ts";
import { playCards } from "./cards/play.ts";
import type { Run } from "./simulation.ts";
import { playSteps } from "./steps/play.ts";

/** The stress test has to be able to fail. Each guard is cut out of the built code in turn, and a mismatch expected. */

type Cut = readonly [RegExp, string];

/** Makes a function return at once. The bundler may have added to its name. */
const returning = (name: string, value = ""): Cut => [
  new RegExp(`function ${name}(\\$\\d+)?\\(.*\\) \\{$`, "gm"),
  `$& return ${value};`,
];

interface Guard {
  readonly cuts: readonly Cut[];
  /** The event that needs it. Without one, the run is of bare steps. */
  readonly event?: keyof typeof EVENTS;
  readonly game?: Run["game"];
  /** For a guard that few runs need. */
  readonly seed?: number;
}

const GUARDS: Record<string, Guard> = {
  "one ledger key for each step of a card": {
    cuts: [[/isAuthorised\(message\)\)\.map\(stepOf\)/g, "$&.map((step, at) => ({ ...step, name: step.name + at }))"]],
  },
  "writing the ledger whole": { cuts: [[/diff: false,(\s+\[SYSTEM\])/g, "$1"]] },
  "settling again after an actor's update": {
    cuts: [[/onActorChange\(settleActor\)/g, "onActorChange(trackTimedActor)"]],
  },
  "the check on a message's author": { cuts: [returning("isAuthorised", "true")] },
  "revising the steps that a card has taken": { cuts: [returning("revise", "null")], event: "clearLog" },
  "telling a late Apply from an Undo": { cuts: [[/follows: true/g, "follows: false"]], event: "clearLog", seed: 6 },
  "a fresh ledger for a copy": {
    cuts: [returning("startAfresh"), [/!isStamped && !isAdopted/g, "false"]],
    event: "duplicate",
    game: "t20",
  },
  "catching an import": { cuts: [returning("catchImport")], event: "importOver" },
  "a fresh ledger for a token that is reset": { cuts: [returning("restartWrite", "null")], event: "importOver" },
  "counting two rests at once as one": {
    cuts: [
      [/first\?\.id === posted\.id/g, "true"],
      [/first\.fresh\(\)/g, "new Card(posted)"],
    ],
    event: "rest",
  },
  "leaving out of an Undo what a rest gave back": {
    cuts: [returning("takesBack", "false"), returning("overflow", "[]")],
    event: "rest",
  },
  "leaving out of an Undo what a later step made good": { cuts: [returning("overflow", "[]")] },
  "keeping two fights' rounds apart": { cuts: [returning("otherFightsTime", "0")], event: "twoFights", game: "t20" },
  "paying each period of upkeep once": { cuts: [returning("isOwed", "true")], event: "twoFights", game: "t20" },
  "moving recovery back with the calendar": { cuts: [returning("anchor", "current")], event: "turnBack" },
  "moving effects back with the calendar": {
    cuts: [returning("afterTurningBack", "current")],
    event: "turnBack",
    game: "t20",
  },
  "counting a removed player's messages": { cuts: [returning("wasAccepted", "false")], event: "removePlayer" },
};

let bundles: Bundles;

beforeAll(async () => {
  bundles = await buildBundles();
}, 120_000);

test.each(Object.entries(GUARDS))(
  "the stress test fails without %s",
  async (name, { cuts, event, game = "trinity", seed = 1 }) => {
    const system = cuts.reduce((code, [guard, without]) => {
      expect(code.match(guard), `${guard} has to be in the source once`).toHaveLength(1);
      return code.replace(guard, without);
    }, bundles.system);
    const [broken, run] = [{ ...bundles, system }, { game, generation: 13, seed, actions: 2000 } as const];
    const played = event ? playCards(broken, run, [EVENTS[event]]) : playSteps(broken, run);
    const { message } = await played.then(
      () => new Error("No mismatch"),
      (error) => error,
    );
    expect(message).toMatch(/^\w+ differs after \d+ actions/);
    console.log(`${name}: ${message.split("\n")[0]}`);
  },
);
