import { describe, expect, test } from "vitest";
import { formulaText, readFormula } from "../../../src/rules/formula.ts";
import { BOOSTS } from "../../../src/rules/t20/boosts.ts";
import { forecast } from "../../../src/rules/t20/cards/boost-forecast.ts";
import { factsOf } from "../../../src/rules/t20/facts.ts";
import { kindsFor } from "../../../src/rules/t20/kinds.ts";
import { does, lasts } from "../../../src/rules/t20/usage.ts";
import { USAGES } from "../../../src/rules/t20/usages.ts";
import { recipeWarnings, rowOf, usageWarnings } from "../../../src/rules/t20/writing.ts";

describe("dice as typed", () => {
  test.each([
    ["2d6+3", "2d6+3"],
    [" 2 D 6 + 3 ", "2d6+3"],
    ["d8", "1d8"],
    ["2D", "2d6"],
    ["3d-3", "3d6-3"],
    ["3 + 2d6", "2d6+3"],
    ["2d6+1+2", "2d6+3"],
    ["2d6 + d6 − 1", "3d6-1"],
    ["2d6 plus 3", "2d6+3"],
    ["1d4 minus 1", "1d4-1"],
    ["+1d10", "1d10"],
    ["２ｄ６＋３", "2d6+3"],
    ["d%", "1d100"],
    ["/r 2d6+3", "2d6+3"],
    ["[[/roll 2d6]]", "2d6"],
    ["(2d6+3)", "2d6+3"],
    ["10", "10"],
  ])("%j is %s", (typed, read) => {
    expect(formulaText(readFormula("dice", typed))).toBe(read);
  });

  test.each([
    ...[
      "",
      "d",
      "lots",
      "2d6 3",
      "1 2d6",
      "2d6+",
      "2d6*2",
      "4d6kh3",
      "2d6²",
      "1.5d6",
      "2d6+@str",
      "1".repeat(40_000) + "x",
    ].map((typed) => [typed, "notADiceFormula"]),
    ["2d6+1d4", "mixedDice"],
    ["10-1d6", "mixedDice"],
  ])("case %# is refused", (typed, code) => {
    expect(() => readFormula("dice", typed)).toThrow(expect.objectContaining({ code, field: "dice" }));
  });

  test.each(["0d6", "2d1", "-3", "9999d6"])("%j is out of bounds", (typed) => {
    expect(() => readFormula("dice", typed)).toThrow(expect.objectContaining({ field: "dice" }));
  });
});

describe("warnings", () => {
  test("spare all that the author wrote", () => {
    expect([...Object.values(USAGES).flatMap(usageWarnings), ...Object.values(BOOSTS).flatMap(recipeWarnings)]).toEqual(
      [],
    );
  });

  test.each([
    ["slipsPastShields", { contact: "none" }],
    ["slipsPastShields", { contact: "body" }],
    ["slipsPastShields", { contact: "blow", effects: [does("readThoughts")] }],
    ["needsDuration", { effects: [does("hold")] }],
    ["doesNothing", { effects: [does("stun")] }],
    ["doesNothing", { effects: [does("mend", { dice: "1d4-4" })] }],
    ["noDice", { effects: [does("wound")] }],
    ["repeated", { effects: [does("readMood"), does("readMood")] }],
    ["oneSubject", { effects: [does("enhanceAbility"), does("enhanceSkill")], duration: lasts("hours", 1) }],
    ["zeroDuration", { duration: lasts("rounds", 0) }],
    ["isFree", { price: [] }],
    ["timeIsFree", { duration: lasts("bought") }],
    ["massIsFree", { effects: [does("fetch")] }],
    ["bypassIdle", { price: [{ kind: "bypass", dc: 0, cost: 3 }] }],
  ])("say %s of %j", (code, changes) => {
    expect(usageWarnings({ ...USAGES.psiShout, ...changes }).map((each) => each.code)).toContain(code);
  });

  test("say that a drug's unbroken hours need a clock", () => {
    const recipe = { effects: [rowOf("raisePsi"), rowOf("burnout")], duration: lasts("untilEnded") };
    expect(recipeWarnings(recipe)).toEqual([{ code: "needsClock", about: "effects", row: 1 }]);
  });
});

test.each(kindsFor("booster"))("a new row of %s can be used as it stands", (kind) => {
  const recipe = { effects: [rowOf(kind)], duration: lasts("hours", 1) };
  expect(recipeWarnings(recipe)).toEqual([]);
  expect(forecast(recipe, factsOf({ bodies: {}, isKeptUp: false }, ""), 0).lasts).toEqual({
    unit: "seconds",
    count: 3600,
  });
});
