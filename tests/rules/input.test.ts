import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { RulesError } from "../../src/rules/errors.ts";
import { faces, list, oneOf, quantity, readFaces, readNumber, readWhole, yesOrNo } from "../../src/rules/input.ts";
import { LIMITS } from "../../src/rules/limits.ts";

const refusal = (code, data = {}) =>
  expect.objectContaining({ name: "RulesError", field: "f", code, data: expect.objectContaining(data) });

describe("a typed number", () => {
  test.each([
    [" 7 ", 7],
    ["+3", 3],
    ["+ 3", 3],
    ["−2", -2],
    ["–2", -2],
    ["-0", 0],
    ["007", 7],
    ["7.", 7],
    [".5", 0.5],
    ["0,5", 0.5],
    ["0,125", 0.125],
    ["1,000", 1000],
    ["1 000", 1000],
    ["1\u00a0000", 1000],
    ["12,345.5", 12_345.5],
    ["７", 7],
  ])("%j is %d", (text, number) => {
    expect(readNumber("f", text)).toBe(number);
  });

  test.each(["seven", "7kg", "1e3", "0x10", "Infinity", "--1", "1,2,3", "1 2", "+", ".", "3d6"])(
    "%j is refused, and quoted",
    (text) => {
      expect(() => readNumber("f", text)).toThrow(refusal("notANumber", { value: text }));
    },
  );

  test.each([
    ["", "blank"],
    ["  ", "blank"],
    ["-1", "tooLow"],
    ["2.5", "notWhole"],
    [`${LIMITS.magnitude + 1}`, "tooHigh"],
    ["9".repeat(400), "notANumber"],
  ])("%j is no whole amount: %s", (text, code) => {
    expect(() => readWhole("f", text)).toThrow(refusal(code));
  });

  test("may lie on either bound", () => {
    expect(["-3", "3"].map((text) => readWhole("f", text, { min: -3, max: 3 }))).toEqual([-3, 3]);
  });

  test("reads back however English prints it", () => {
    fc.assert(
      fc.property(fc.integer(), fc.boolean(), fc.constantFrom("auto", "always"), (number, useGrouping, signDisplay) => {
        expect(readNumber("f", ` ${number.toLocaleString("en", { useGrouping, signDisplay })}\t`)).toBe(number);
      }),
    );
  });

  test("is within its bounds or refused, whatever the text", () => {
    const text = fc.oneof(fc.string({ unit: "grapheme" }), fc.stringMatching(/^[-+ \d.,]{0,6}$/));
    fc.assert(
      fc.property(text, (typed) => {
        try {
          const number = readWhole("f", typed, { max: 99 });
          return Number.isInteger(number) && number >= 0 && number <= 99;
        } catch (error) {
          return error instanceof RulesError && error.field === "f";
        }
      }),
      { numRuns: 2000 },
    );
  });
});

describe("typed dice", () => {
  test("take any mix of separators", () => {
    const die = fc.tuple(fc.integer({ min: 1, max: 10 }), fc.constantFrom(" ", ",", ", ", ";", " + ", "\n"));
    fc.assert(
      fc.property(fc.array(die, { minLength: 1, maxLength: LIMITS.dice }), (dice) => {
        expect(readFaces("f", dice.flat().join(""), 10, dice.length)).toEqual(dice.map(([face]) => face));
      }),
    );
  });

  test("read 0 as ten on a d10 only", () => {
    expect(readFaces("f", "7 8,0", 10)).toEqual([7, 8, 10]);
    expect(() => readFaces("f", "0", 20)).toThrow(refusal("dieFace", { value: "0", sides: 20 }));
  });

  test.each([
    [" , ", "blank", {}],
    ["7 8", "diceCount", { count: 3, given: 2 }],
    ["7 8 11", "dieFace", { value: "11" }],
    ["7 8 x", "dieFace", { value: "x" }],
    ["7 8 -1", "dieFace", { value: "-1" }],
    ["1 ".repeat(LIMITS.dice + 1), "tooMany", { max: LIMITS.dice }],
  ])("refuse %j", (text, code, data) => {
    expect(() => readFaces("f", text, 10, 3)).toThrow(refusal(code, data));
  });
});

test.each([
  ["a missing number", () => quantity("f", undefined), "blank"],
  ["text for a number", () => quantity("f", "7"), "notANumber"],
  ["NaN", () => quantity("f", NaN), "notANumber"],
  ["text for a flag", () => yesOrNo("f", "yes"), "notYesOrNo"],
  ["an inherited name for a choice", () => oneOf("f", "constructor", ["a"]), "notAChoice"],
  ["text for a list", () => list("f", "abc", 5), "notAList"],
  ["a list with a hole", () => faces("f", Object.assign([], { length: 2, 1: 3 }), 6), "dieFace"],
])("a macro that passes %s is told so", (_, call, code) => {
  expect(call).toThrow(refusal(code));
});
