import { describe, expect, test } from "vitest";
import { disclose, EVERYONE, GM_ONLY } from "../../../src/rules/secrets.ts";
import { resolveCasting } from "../../../src/rules/trinity/cards/casting.ts";
import { partsOf, poolOf } from "../../../src/rules/trinity/pool.ts";
import { rangeDifficulty } from "../../../src/rules/trinity/reach.ts";
import { DEFAULT_RULINGS } from "../../../src/rules/trinity/rulings.ts";
import { momentAt } from "../samples.ts";

const answer = (name, actor, type = "reply", data = {}, fields = {}) => ({
  name,
  actor,
  type,
  data,
  undone: false,
  byGm: false,
  secrecy: EVERYONE,
  at: momentAt(0),
  ...fields,
});
const resisting = (actor, successes, fields) =>
  answer("resist", actor, "trinityResistance", { dice: Array(successes).fill(8) }, fields);
const target = (actor, distance = 5) => ({ actor, name: actor, concealed: false, distance, facts: {}, isGone: false });

/** A level 3 effect at a score of 4, with both extra successes put into its result: 4 dots, 30 m and 5 minutes. */
function outcome({ key = "psychbending", result = "control", pool = 12, targets = [target("guard")] }, ...answers) {
  const shape = { result, stat: "soak", reach: "field" };
  const data = {
    psi: 6,
    modes: [{ key, name: key, aptitude: "telepathy", score: 4, level: 3, auxiliary: false }],
    aim: { ...shape, needs: [{ table: "duration", dots: 0 }], allOut: true, cap: null, minimum: 0, goal: 0 },
    dice: [7, 8, 9, 2, 3, 4],
    cautions: [],
    rulings: { ...DEFAULT_RULINGS, damageLeft: "levels", backlash: "" },
    houseTables: [],
    pool,
    deposit: 0,
  };
  const paid = answer("pay", "psion", "trinityAllocation", {
    ...shape,
    pool,
    points: [
      { table: "duration", points: 0 },
      { table: result, points: 2 },
    ],
  });
  const card = { id: "card", caster: "psion", title: "", intent: "Kneel", at: momentAt(0), secrecy: EVERYONE };
  const world = { drawn: 0, isShort: false };
  return resolveCasting({ ...card, data, targets, answers: [paid, ...answers], overrides: new Map(), world });
}

const started = ({ steps }) =>
  steps.flatMap(({ actor, changes }) =>
    changes.start.map(({ kind, modifiers }) => [actor, kind, modifiers[0]?.amount]),
  );
const viewer = (...owned) => ({ isGm: false, knows: (actor) => owned.includes(actor), isPlayers: () => false });

describe("a casting", () => {
  test("runs only on those it reached, at what their resistance left", () => {
    const targets = [target("guard"), target("monk"), target("sniper", 900)];
    expect(outcome({ targets }).awaits.map(({ actor }) => actor)).toEqual(["guard", "monk"]);
    expect(started(outcome({ targets }, resisting("guard", 1), resisting("monk", 4)))).toEqual([
      ["psion", "casting", undefined],
      ["guard", "control", 3],
    ]);
  });

  test("adds resistance together only on a GM's word", () => {
    const cast = (byGm) =>
      outcome(
        { targets: [target("a"), target("b")] },
        resisting("a", 2),
        resisting("b", 2),
        answer("combine", "psion", "reply", {}, { byGm }),
      );
    expect([started(cast(false)).length, started(cast(true)).length]).toEqual([3, 0]);
  });

  test("asks its targets nothing until an overdraw has been survived", () => {
    const backlash = (amount) =>
      answer("backlash", "psion", "trinityBacklash", { shortfall: 2, amount, levelsLeft: 5, dice: [] });
    const awaited = (...answers) => outcome({ pool: 0 }, ...answers).awaits.map(({ name }) => name);
    expect([awaited(), awaited(backlash(4)), awaited(backlash(5))]).toEqual([["backlash"], ["resist"], ["burn"]]);
    expect([awaited(backlash(5), answer("burn", "psion")), awaited(backlash(5), answer("yield", "psion"))]).toEqual([
      ["resist"],
      [],
    ]);
  });

  test("that only reads a mind puts no order on it, and is noticed unless it was resisted in secret", () => {
    const read = (fields) => outcome({ key: "mindshare" }, resisting("guard", 0, fields));
    expect(started(read())).toEqual([["psion", "casting", undefined]]);
    expect(read().contacts).toMatchObject([{ kind: "memories", mind: "guard", isNoticed: true }]);
    expect(read({ secrecy: GM_ONLY }).contacts).toMatchObject([{ isNoticed: false, secrecy: GM_ONLY }]);
  });

  test("tells an opponent's order to its victim alone, and only once it has landed", () => {
    const heard = (owner, ...answers) => disclose(outcome({}, ...answers).result.intent, viewer(owner));
    const [yields, resists] = [resisting("guard", 0), resisting("guard", 4)];
    expect([heard("guard"), heard("guard", resists), heard("guard", yields), heard("monk", yields)]).toEqual([
      null,
      null,
      "Kneel",
      null,
    ]);
  });
});

test("the first of several actions loses a die for each, and every later one loses one more", () => {
  const plain = {
    rating: 4,
    isBodily: true,
    ability: 3,
    hasSpecialty: false,
    accuracy: 0,
    effects: 0,
    woundPenalty: 0,
    modifier: 0,
  };
  const dice = (actions, nth) => poolOf(partsOf({ ...plain, split: { actions, nth } }));
  expect([dice(1, 1), dice(2, 1), dice(2, 2), dice(3, 3), dice(6, 6)]).toEqual([7, 5, 4, 2, 0]);
});

test("a weapon reaches twice its range at 1 more difficulty, and a distance that is unknown is within it", () => {
  expect([20, 21, 40, 41, null].map((metres) => rangeDifficulty(metres, 20))).toEqual([0, 1, 1, null, 0]);
  expect([rangeDifficulty(900, 0), rangeDifficulty(21, 20, { stretches: false })]).toEqual([0, null]);
});
