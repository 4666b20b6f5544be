import { describe, expect, test } from "vitest";
import { ladder, nextDot } from "../../../src/rules/trinity/ladder.ts";
import { isHabit, isNearMiss, remember } from "../../../src/rules/trinity/recent.ts";
import { DEFAULT_RULINGS } from "../../../src/rules/trinity/rulings.ts";

const psion = { psi: 6, score: 2, cover: 0, mastered: [] };
const column = (climber, key) => ladder({ ...psion, ...climber }, DEFAULT_RULINGS).map((rung) => rung[key]);

describe("a ladder", () => {
  test("prices each level at one less, and needs a success more for each level above the score", () => {
    expect(column({}, "price")).toEqual([0, 1, 2, 3, 4]);
    // At least 1, 1, 2, 3 and 4 successes on six dice, each of which succeeds four times in ten.
    const chances = [0.953344, 0.953344, 0.76672, 0.45568, 0.1792];
    expect(column({}, "chance")).toEqual(chances.map((chance) => expect.closeTo(chance, 9)));
  });

  test.each([
    ["the next level is almost within reach", {}, "known known near beyond beyond"],
    ["a mastered effect marks its level", { mastered: [1] }, "mastered known near beyond beyond"],
    ["cover is not enough at poor odds", { cover: 5 }, "known known near beyond beyond"],
    ["good odds are not enough without cover", { psi: 10 }, "known known near beyond beyond"],
    ["cover and good odds bring a level near", { psi: 10, cover: 4 }, "known known near near beyond"],
    ["an unlearned Mode has its first rung near", { score: 0 }, "near beyond beyond beyond beyond"],
  ])("%s", (_, climber, expected) => {
    expect(column(climber, "nearness").join(" ")).toBe(expected);
  });

  test("gives no chance to somebody with no Psi", () => {
    expect(column({ psi: 0 }, "chance")).toEqual([0, 0, 0, 0, 0]);
  });

  test("previews the next dot, which raises the base dots at 1, 3 and 5", () => {
    const previews = [0, 1, 2, 3, 4, 5].map((score) => nextDot({ ...psion, score }, DEFAULT_RULINGS));
    expect(previews.map((next) => next && next.baseDots)).toEqual([1, null, 2, null, 3, null]);
    expect(previews[5]).toBeNull();
    expect(previews[2]).toMatchObject({ score: 3, extraPsi: 3 });
    expect(previews[2].rungs[2]).toMatchObject({ nearness: "known", chance: expect.closeTo(0.953344, 9) });
  });
});

describe("the memory of improvisations", () => {
  const effect = (name, level = 1) => ({ name, modes: [{ key: "empathy", level }], aim: { result: "control" } });
  const after = (...castings) => castings.reduce((memory, casting) => remember(memory, casting), []);

  test("counts an effect that comes back, and moves it to the front", () => {
    const memory = after(effect("Calm"), effect("Calm", 2), effect("calm "), effect("Calm"));
    expect(memory.map((each) => [each.modes[0].level, each.count, isHabit(each)])).toEqual([
      [1, 3, true],
      [2, 1, false],
    ]);
  });

  test("holds six, and forgets a habit last", () => {
    const names = "Calm Calm Calm a b c d e f g".split(" ");
    expect(after(...names.map((name) => effect(name))).map(({ name }) => name)).toEqual("g f e d c Calm".split(" "));
  });

  test("still holds six when all are habits", () => {
    const names = "a b c d e f g".split(" ").flatMap((name) => [name, name, name]);
    expect(after(...names.map((name) => effect(name))).map(({ name }) => name)).toEqual("g f e d c b".split(" "));
  });

  test.each([
    [{ successes: 1, ones: 2 }, 1, true],
    [{ successes: 0, ones: 0 }, 0, true],
    [{ successes: 0, ones: 1 }, 0, false],
    [{ successes: 1, ones: 0 }, 2, false],
    [{ successes: 2, ones: 0 }, 1, false],
  ])("%j at difficulty %i is a near miss: %s", (dice, difficulty, expected) => {
    expect(isNearMiss(dice, difficulty)).toBe(expected);
  });
});
