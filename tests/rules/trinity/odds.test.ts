import { describe, expect, test } from "vitest";
import { trinity } from "../../../src/rules/index.ts";
import { cheapest, prospects } from "../../../src/rules/trinity/advisor.ts";
import { chanceToResist, solve } from "../../../src/rules/trinity/aim.ts";
import { declare } from "../../../src/rules/trinity/declaration.ts";
import { oddsOf } from "../../../src/rules/trinity/odds.ts";
import { DEFAULT_RULINGS } from "../../../src/rules/trinity/rulings.ts";
import { judgeAction } from "../../../src/rules/trinity/pool.ts";
import { aimAt, buildOf, dice, everyRoll } from "./samples.ts";

/** The mean of some numbers over every roll of `count` dice, one by one. */
function counted(count, numbersFor) {
  const sums = {};
  for (const faces of everyRoll(count)) {
    for (const [name, value] of Object.entries(numbersFor(faces))) sums[name] = (sums[name] ?? 0) + Number(value);
  }
  return Object.fromEntries(Object.entries(sums).map(([name, sum]) => [name, expect.closeTo(sum / 10 ** count, 10)]));
}

const tell = (outcome) => ({
  success: outcome === "success",
  failure: outcome === "failure",
  botch: outcome === "botch",
});

describe("the odds equal a count of every roll", () => {
  const attempts = [1, 2, 4].flatMap((psi) =>
    [0, 1, 4].flatMap((difficulty) => [false, true].map((mastered) => ({ psi, difficulty, mastered }))),
  );

  test.each([
    ...attempts.map((attempt) => [attempt, {}]),
    [{ psi: 5, difficulty: 2 }, {}],
    [
      { psi: 4, difficulty: 3 },
      { successOn: 6, tensTwice: true },
    ],
    [{ psi: 3, difficulty: 0, mastered: true }, { successOn: 2 }],
  ])("for the Psi roll %j under %j", (attempt, rulings) => {
    const { psi, difficulty, mastered } = attempt;
    const modes = [{ level: 1 + difficulty, score: 1 }];
    const count = counted(psi, (faces) =>
      tell(trinity.resolve({ psi, modes, mastered, dice: faces }, rulings).outcome),
    );
    expect(trinity.odds(attempt, rulings)).toEqual(count);
  });

  test.each([
    [0, 0, 0],
    [0, 0, 1],
    [3, 1, 0],
    [4, 2, 1],
  ])("for an ordinary roll of %i dice at difficulty %i with %i bought", (pool, difficulty, bought) => {
    const count = counted(pool, (faces) => {
      const successes = faces.filter((face) => face >= 7).length + bought;
      return tell(successes > difficulty ? "success" : successes === 0 && faces.includes(1) ? "botch" : "failure");
    });
    expect(oddsOf(pool, DEFAULT_RULINGS, (tally) => judgeAction(tally, difficulty, bought))).toEqual(count);
  });

  test("for resistance", () => {
    const build = buildOf(
      { psi: 6, modes: [{ level: 1, score: 1 }], dice: dice(6, 1) },
      aimAt("utility", { minimum: 2 }),
    );
    const count = counted(4, (faces) => ({ chance: 4 - faces.filter((face) => face >= 7).length < 2 }));
    expect({ chance: chanceToResist(build, 4, 4) }).toEqual(count);
  });

  test.each([false, true])("for every bar of the advisor, mastered: %s", (mastered) => {
    const declaration = { psi: 4, modes: [{ level: 3, score: 2 }], mastered };
    const aim = aimAt("lethal", { goal: 2, needs: [{ table: "range", dots: 2 }], allOut: false });
    const bars = prospects(declare(declaration, DEFAULT_RULINGS), aim, { psi: 2, willpower: 1 }, DEFAULT_RULINGS);
    expect(bars).toHaveLength(6);
    for (const { extraPsi, willpower, ...bar } of bars) {
      const count = counted(4, (faces) => {
        const casting = { ...declaration, extraPsi, willpower, dice: faces };
        const { outcome, points, cost } = trinity.resolve({ ...casting, allocation: solve(buildOf(casting, aim)) });
        // From 1 base dot, Range 2 takes one point, and 2 lethal takes three.
        return { reach: outcome === "success" && points >= 4, price: cost.psi, overdraw: cost.psi > 2 };
      });
      expect(bar).toEqual(count);
    }
  });
});

test("the odds of the largest pool add up to 1", () => {
  const { success, failure, botch } = oddsOf(100, DEFAULT_RULINGS, (tally) => judgeAction(tally, 40, 0));
  expect(success + failure + botch).toBeCloseTo(1, 12);
});

describe("the advisor", () => {
  const barsFor = (willpower, impressive = false) =>
    prospects(
      declare({ psi: 6, modes: [{ level: 3, score: 4 }], impressive }, DEFAULT_RULINGS),
      aimAt("movement", { needs: [{ table: "area", dots: 7 }] }),
      { psi: 12, willpower },
      DEFAULT_RULINGS,
    );

  test("takes a safe bar before a cheaper one that overdraws", () => {
    const risky = { extraPsi: 1, willpower: false, reach: 0.92, price: 2.9, overdraw: 0.92 };
    const safe = { extraPsi: 0, willpower: true, reach: 0.92, price: 2, overdraw: 0 };
    expect([cheapest([risky, safe], 0.9), cheapest([risky], 0.9)]).toEqual([safe, risky]);
  });

  test("takes the cheapest way to a chance, and keeps Willpower where psi will do", () => {
    const picks = [0.4, 0.75, 0.9, 0.99].map((chance) => cheapest(barsFor(3), chance));
    expect(picks).toMatchObject([
      { extraPsi: 3, willpower: false },
      { extraPsi: 4, willpower: false },
      { extraPsi: 4, willpower: true },
      undefined,
    ]);
  });

  test("offers no Willpower that the psion lacks", () => {
    expect([barsFor(0), barsFor(1, true), barsFor(1)].map((bars) => bars.length)).toEqual([5, 5, 10]);
  });
});
