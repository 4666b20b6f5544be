import { describe, expect, test } from "vitest";
import { readAmount, resolveHarm, typeIn } from "../../src/rules/contests/harm.ts";
import { chanceToWin, resolveOpposition } from "../../src/rules/contests/opposed.ts";
import { resolveRequest } from "../../src/rules/contests/request.ts";
import { chanceToPass } from "../../src/rules/contests/roll.ts";
import { disclose, EVERYONE, GM_ONLY } from "../../src/rules/secrets.ts";
import { DICE_RULES as D20 } from "../../src/rules/t20/contests.ts";
import { HARM_KINDS as T20_KINDS, harmFacts as t20Facts } from "../../src/rules/t20/harm.ts";
import { chanceWithin, meanGain, resolveExtended } from "../../src/rules/trinity/cards/extended.ts";
import { DICE_RULES as D10 } from "../../src/rules/trinity/checks.ts";
import { HARM_KINDS as TRINITY_KINDS, harmFacts as trinityFacts } from "../../src/rules/trinity/harm.ts";

await import("./english.ts");
const { vocabulary } = await import("../../src/platform/quantities.ts");

const GM = { isGm: true, knows: () => true, isPlayers: () => true };
/** Ann and Bo are players' characters, and everybody else is the GM's. */
const playerOf = (own) => ({
  isGm: false,
  knows: (actor) => actor === own,
  isPlayers: (actor) => ["ann", "bo"].includes(actor),
});

const SEVENS = { successOn: 7, tensTwice: 0, hindrance: 0 };
const pool = (count, more = {}) => ({ label: "Pool", count, bonus: 0, rulings: SEVENS, ...more });
const d10s = (dice, more = {}) => ({ label: "Pool", dice, bonus: 0, rulings: SEVENS, ...more });
const bonus = (bonus, rulings = {}) => ({ label: "Check", count: 1, bonus, rulings });
const d20 = (face, bonus, rulings = {}) => ({ label: "Check", dice: [face], bonus, rulings });

const target = (actor, more = {}) => ({ actor, name: actor, concealed: false, facts: {}, isGone: false, ...more });
const answer = (name, actor, data, more = {}) => ({
  name,
  actor,
  type: "throw",
  data,
  undone: false,
  secrecy: EVERYONE,
  ...more,
});
const record = (more) => ({
  caster: "",
  targets: [],
  answers: [],
  overrides: new Map(),
  revealed: false,
  world: {},
  ...more,
});

describe("an opposed roll", () => {
  const contest = (diceRules, opening, reply, { viewer = GM, ...more } = {}) => {
    const card = record({
      caster: "ann",
      targets: [target("guard")],
      answers: [answer("oppose", "guard", reply, more.answer)],
      ...more,
    });
    return disclose(resolveOpposition(card, diceRules, diceRules.score(opening)).result, viewer)[0].contest;
  };

  test.each([
    ["more successes win by the difference", d10s([7, 8, 9]), d10s([10, 2]), "roller", 2],
    ["for the target too", d10s([7, 2]), d10s([7, 7]), "target", 1],
    ["a tie stays one, whatever the pools", d10s([7, 2, 2, 2]), d10s([9]), "neither", 0],
    ["a bought success counts", d10s([7]), d10s([7], { bonus: 1 }), "target", 1],
    ["a difficulty comes off", d10s([7, 7], { rulings: { ...SEVENS, hindrance: 2 } }), d10s([7]), "target", 1],
  ])("in Trinity, %s", (_name, opening, reply, winner, margin) => {
    expect(contest(D10, opening, reply)).toMatchObject({ winner, margin });
  });

  test.each([
    ["the higher total wins", d20(10, 2), d20(15, 0), "target", 3],
    ["a tie goes to the higher modifier", d20(10, 5), d20(13, 2), "roller", 0],
    ["on either side", d20(13, 2), d20(10, 5), "target", 0],
    ["and stays one between equals", d20(10, 2), d20(10, 2), "neither", 0],
    ["a natural 20 is only a 20", d20(15, 9), d20(20, 0, { isSave: 1 }), "roller", 4],
  ])("in T20, %s", (_name, opening, reply, winner, margin) => {
    expect(contest(D20, opening, reply)).toMatchObject({ winner, margin });
  });

  test("has exact odds", () => {
    expect(chanceToWin(D20.spread(bonus(0)), D20.spread(bonus(0)))).toBeCloseTo(190 / 400, 12);
    // 210 pairs of faces are higher outright, and the modifier takes the 19 ties.
    expect(chanceToWin(D20.spread(bonus(1)), D20.spread(bonus(0)))).toBeCloseTo(229 / 400, 12);
    // One success against none, or two against at most one.
    expect(chanceToWin(D10.spread(pool(2)), D10.spread(pool(1)))).toBeCloseTo(0.48 * 0.6 + 0.16, 12);
  });

  test("tells a player who won, and none of an opponent's numbers", () => {
    const seen = contest(D20, d20(10, 2), d20(15, 0), { viewer: playerOf("ann") });
    expect(seen).toEqual({ label: "Check", winner: "target", margin: null, roll: null });
    expect(contest(D20, d20(10, 2), d20(15, 0), { viewer: playerOf("ann"), answer: { secrecy: GM_ONLY } })).toBeNull();
  });

  test("offers odds against a player's roll, and none against an opponent's", () => {
    const offer = (caster) => {
      const card = record({ caster, targets: [target("bo")], world: { bo: bonus(0) } });
      return disclose(resolveOpposition(card, D20, D20.score(d20(10, 5))).result, playerOf("bo"))[0].offer;
    };
    expect(offer("ann").chance).toBeCloseTo(0.25, 12);
    expect(offer("guard").chance).toBeNull();
  });

  test("follows an override, and does not count once it is undone", () => {
    const overrides = new Map([["guard-oppose-dice", [1]]]);
    expect(contest(D20, d20(10, 2), d20(15, 0), { overrides }).winner).toBe("roller");
    expect(contest(D20, d20(10, 2), d20(15, 0), { answer: { undone: true } }).winner).toBe("withdrawn");
  });
});

describe("a request", () => {
  const asked = (data, more) =>
    resolveRequest(
      record({ data: { difficulty: 1, privacy: "public", ...data }, targets: [target("ann"), target("bo")], ...more }),
      D10,
    );
  const answers = [answer("roll", "ann", d10s([7], { bonus: 1 })), answer("roll", "bo", d10s([1, 3]))];
  const verdicts = (outcome, viewer) => disclose(outcome.result, viewer).responses.map((each) => each?.verdict);

  test("waits for those who are there and have not rolled", () => {
    expect(asked({}, { world: { ann: pool(3) } }).awaits).toEqual([{ name: "roll", actor: "ann" }]);
    expect(asked({}, { world: { ann: pool(3), bo: pool(3) }, answers }).awaits).toEqual([]);
  });

  test("takes a point of Willpower from whoever bought a success", () => {
    expect(asked({}, { answers }).steps.map(({ changes }) => changes.deltas)).toEqual([
      [{ meter: "willpower.value", amount: -1 }],
      [],
    ]);
  });

  test.each([
    ["public", ["success", "botch"]],
    ["gm", ["success", null]],
    ["blind", [null, null]],
  ])("that is %s shows Ann's player %j", (privacy, seen) => {
    expect(verdicts(asked({ privacy }, { answers }), playerOf("ann"))).toEqual(seen);
    expect(verdicts(asked({ privacy }, { answers, revealed: true }), playerOf("ann"))).toEqual(["success", "botch"]);
  });

  test("hides the odds with the difficulty, and leaves a hidden token out", () => {
    const targets = [target("ann"), target("spy", { concealed: true })];
    const { result } = asked({ hidesDifficulty: true }, { targets, world: { ann: pool(2), spy: pool(2) } });
    expect(disclose(result, playerOf("ann"))).toMatchObject({
      difficulty: null,
      responses: [{ offer: { chance: null } }, null],
    });
    expect(disclose(result, GM).responses[0].offer.chance).toBeCloseTo(0.16, 12);
  });

  test("heeds a natural 1 or 20 on a T20 save alone", () => {
    expect(chanceToPass(D20, bonus(0), 30)).toBe(0);
    expect(chanceToPass(D20, bonus(0, { isSave: 1 }), 30)).toBeCloseTo(0.05, 12);
    expect(chanceToPass(D20, bonus(30, { isSave: 1 }), 5)).toBeCloseTo(0.95, 12);
    expect(chanceToPass(D20, { ...bonus(5), count: 0 }, 15)).toBe(1);
  });
});

describe("an extended roll", () => {
  const work = (data, rolls, more) => {
    const answers = rolls.map((dice, at) => answer(`roll-${at + 1}`, "ann", d10s(dice)));
    const card = {
      caster: "ann",
      data: { goal: 5, tries: null, difficulty: 0, ...data },
      answers,
      world: { ann: pool(3), bo: pool(3) },
    };
    const outcome = resolveExtended(record({ ...card, ...more }));
    return { ...disclose(outcome.result, GM), next: outcome.awaits.map(({ name }) => name) };
  };

  test.each([
    [{}, [[7, 8, 2]], { state: "working", progress: 2, next: ["roll-2"] }],
    [
      {},
      [
        [7, 8, 2],
        [1, 2, 3],
      ],
      { state: "botched", progress: 2, next: ["roll-3"] },
    ],
    [
      {},
      [
        [7, 8, 2],
        [9, 9, 9],
      ],
      { state: "done", progress: 5, next: [] },
    ],
    [
      { difficulty: 1 },
      [
        [7, 8, 2],
        [2, 2, 2],
      ],
      { state: "working", progress: 1 },
    ],
    [
      { tries: 2 },
      [
        [7, 8, 2],
        [7, 2, 2],
      ],
      { state: "failed", progress: 3, next: [] },
    ],
    [
      { tries: 2 },
      [
        [7, 8, 2],
        [7, 7, 7],
      ],
      { state: "done" },
    ],
  ])("with %j and %j is %j", (data, rolls, expected) => {
    expect(work(data, rolls)).toMatchObject(expected);
  });

  test("pools the successes of all whom the GM has asked, each with their own rolls", () => {
    const answers = [
      answer("roll-1", "ann", d10s([7, 7])),
      answer("roll-1", "bo", d10s([7])),
      answer("roll-2", "bo", d10s([7])),
    ];
    const team = { caster: "", targets: [target("ann"), target("bo")], answers };
    expect(work({ tries: 2 }, [], team)).toMatchObject({ state: "working", progress: 4, next: ["roll-2"] });
  });

  test("has exact odds", () => {
    // At least two successes on three dice.
    expect(chanceWithin([pool(1)], { goal: 2, tries: 3, difficulty: 0 })).toBeCloseTo(0.352, 12);
    expect(chanceWithin([pool(2), pool(2)], { goal: 2, tries: 1, difficulty: 1 })).toBeCloseTo(0.16 ** 2, 12);
    expect(meanGain([pool(5)], 0)).toBeCloseTo(2, 12);
  });
});

describe("a GM's damage", () => {
  const dealt = (kinds, facts, kind, amount, more = {}) => {
    const data = { kind, dice: [], sides: 6, bonus: amount, ignoresArmour: false, ...more };
    const { result, steps } = resolveHarm(record({ data, targets: [target("guard", { facts })] }), kinds);
    return {
      ...disclose(result, GM).targets[0],
      deltas: steps[0].changes.deltas,
      players: disclose(result, playerOf("ann")).targets[0],
    };
  };
  const guard = trinityFacts({ bashing: 2, lethal: 1 }, { bashing: 3, lethal: 1 });
  const marine = t20Facts({ stamina: 2, lifeblood: 7 }, { stamina: 10, lifeblood: 10 }, 4);

  test.each([
    ["bashing", 5, {}, { bashing: 2 }, null],
    ["bashing", 2, {}, { bashing: 1 }, null],
    ["lethal", 4, { ignoresArmour: true }, { lethal: 4 }, "unconscious"],
    ["lethal", 9, {}, { lethal: 8 }, "dead"],
    ["healBashing", 9, {}, { bashing: 2 }, null],
    ["healLethal", 1, {}, { lethal: 1 }, null],
  ])("in Trinity, %s %i %j", (kind, amount, more, amounts, leaves) => {
    expect(dealt(TRINITY_KINDS, guard, kind, amount, more)).toMatchObject({ amounts, leaves });
  });

  test.each([
    ["hit", 0, { dice: [2, 5, 7] }, { stamina: 2, lifeblood: 17 }, "dead"],
    ["hit", 5, {}, { stamina: 2, lifeblood: 4 }, "unconscious"],
    ["hit", 5, { ignoresArmour: true }, { stamina: 2, lifeblood: 8 }, "dying"],
    ["stamina", 1, {}, { stamina: 1, lifeblood: 0 }, null],
    ["lifeblood", 3, {}, { stamina: 0, lifeblood: 3 }, null],
    ["staminaBack", 50, {}, { stamina: 8 }, null],
    ["lifebloodBack", 2, {}, { lifeblood: 2 }, null],
  ])("in T20, %s %i %j", (kind, amount, more, amounts, leaves) => {
    expect(dealt(T20_KINDS, marine, kind, amount, more)).toMatchObject({ amounts, leaves });
  });

  test("heals no corpse, and keeps what got through from the players", () => {
    expect(dealt(T20_KINDS, { ...marine, lifeblood: -10 }, "lifebloodBack", 5)).toMatchObject({
      state: "unchanged",
      deltas: [],
    });
    expect(dealt(TRINITY_KINDS, { ...guard, lethal: 8 }, "healLethal", 5)).toMatchObject({
      state: "unchanged",
      deltas: [],
    });
    expect(dealt(TRINITY_KINDS, guard, "bashing", 5).players).toMatchObject({ state: "changed", amounts: null });
  });

  const types = new Map([
    ["bashing", "bashing"],
    ["lethal", "lethal"],
  ]);
  const words = { vocabulary: vocabulary(), types, filler: ["levels", "of", "damage"] };

  test.each([
    [" 3 ", 0, 0, 3],
    ["-3", 0, 0, 3],
    ["−3", 0, 0, 3],
    ["+3", 0, 0, 3],
    ["three", 0, 0, 3],
    ["a dozen", 0, 0, 12],
    ["٣", 0, 0, 3],
    ["2 + 3", 0, 0, 5],
    ["3 levels of Lethal damage", 0, 0, 3],
    ["3lethal", 0, 0, 3],
    ["d6", 1, 6, 0],
    ["2 D 6 + 3 bashing", 2, 6, 3],
  ])("reads %j", (text, count, sides, bonus) => {
    expect(readAmount("amount", text, words, false)).toEqual({ count, sides, bonus });
  });

  test.each(
    [
      ["", "blank"],
      ["lethal", "notANumber"],
      ["ouch", "notANumber"],
      ["0", "tooLow"],
      ["2.5", "notWhole"],
      ["99999", "tooHigh"],
      ["500d6", "tooHigh"],
      ["3 kg", "unknownUnit"],
      ["2 bashing and 1 lethal", "twoTypes"],
      ["9".repeat(40_000), "textTooLong"],
    ].map(([text, code]) => [text.slice(0, 30), code, text]),
  )("refuses %j as %s", (_shown, code, text) => {
    expect(() => readAmount("amount", text, words, false)).toThrow(expect.objectContaining({ field: "amount", code }));
  });

  test("takes 3D for 3d6 only in a game that has no pools of dice", () => {
    expect(readAmount("amount", "3D", words, false)).toEqual({ count: 3, sides: 6, bonus: 0 });
    const pooled = { ...words, hasPools: true };
    expect(() => readAmount("amount", "3d bashing", pooled, false)).toThrow("diceNeedSides");
    expect(readAmount("amount", "3 d 4", pooled, false)).toEqual({ count: 3, sides: 4, bonus: 0 });
  });

  test("refuses negative healing, and finds the type that an amount names", () => {
    expect(() => readAmount("amount", "-3", words, true)).toThrow("negativeHealing");
    expect(typeIn("3 LETHAL", words)).toBe("lethal");
  });
});
