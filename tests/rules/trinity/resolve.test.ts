import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { RulesError, trinity } from "../../../src/rules/index.ts";
import { anyCasting, dice } from "./samples.ts";

const { resolve, result } = trinity;
const casting = (psi, level, score, successes, more = {}) => ({
  psi,
  modes: [{ level, score }],
  dice: dice(psi, successes),
  ...more,
});

describe("the author's examples", () => {
  test.each([
    ["two levels short", casting(6, 3, 1, 4), { difficulty: 2, extraSuccesses: 1, baseDots: 1 }],
    ["a gun's future", casting(6, 5, 5, 6, { allocation: { time: 4 } }), { dots: { time: 7 }, cost: { psi: 3 } }],
    [
      "the laser",
      casting(10, 3, 5, 6, { extraPsi: 5, willpower: true, allocation: { lethal: 11 } }),
      { dots: { lethal: 14 }, cost: { psi: 7, willpower: 1 } },
    ],
    ["microwaves", casting(8, 5, 5, 3, { allocation: { lethal: 2 } }), { dots: { lethal: 5 }, cost: { psi: 4 } }],
    [
      "withering",
      casting(7, 5, 4, 4, { extraPsi: 2, allocation: { lethal: 4 } }),
      { dots: { lethal: 6 }, cost: { psi: 6 } },
    ],
    [
      "chitin",
      casting(7, 1, 4, 5, { mastered: true, allocation: { duration: 3, modifier: 3 } }),
      { dots: { duration: 5, modifier: 5 }, cost: { psi: 0 } },
    ],
    ["the order", casting(6, 2, 4, 3, { allocation: { control: 2 } }), { dots: { control: 4 }, cost: { psi: 1 } }],
    [
      "the mind link",
      casting(6, 5, 5, 2, { extraPsi: 5, impressive: true }),
      { baseDots: 3, points: 6, cost: { psi: 9, willpower: 1 } },
    ],
    [
      "the punch",
      casting(4, 2, 2, 4, { extraPsi: 2, allocation: { bashing: 5 } }),
      { dots: { bashing: 6 }, cost: { psi: 3 } },
    ],
    ["the sheath", casting(6, 4, 4, 4, { extraPsi: 4 }), { points: 7, cost: { psi: 7 } }],
    [
      "the survivor",
      casting(7, 5, 5, 4, { extraPsi: 5, allocation: { modifier: 8 } }),
      { dots: { modifier: 11 }, cost: { psi: 9 } },
    ],
    ["the net", casting(6, 3, 4, 1, { extraPsi: 4, willpower: true }), { points: 5, cost: { psi: 6, willpower: 1 } }],
    [
      "the snatch",
      casting(7, 1, 1, 3, { mastered: true, allocation: { utility: 4 } }),
      { dots: { utility: 5 }, cost: { psi: 0 } },
    ],
  ])("%s", (_, given, expected) => {
    expect(resolve(given)).toMatchObject({ outcome: "success", ...expected });
  });

  test.each([
    [{ table: "lethal", dots: 14, psi: 10, extraSuccesses: 5, extraPsi: 5 }, 17],
    [{ table: "lethal", dots: 6, resistance: 1, psi: 7 }, 3],
    [{ table: "control", dots: 8, resistance: 2, psi: 6 }, 4],
    [{ table: "bashing", dots: 6, psi: 4, extraSuccesses: 3 }, 4],
    [{ table: "modifier", dots: 11, psi: 7 }, 8],
    [{ table: "modifier", dots: 13, psi: 7 }, 9],
  ])("%j gives %i", (reading, expected) => {
    expect(result(reading)).toBe(expected);
  });
});

describe("the result tables", () => {
  const column = (table, rulings?) =>
    Array.from({ length: 14 }, (_, dots) => result({ table, dots, psi: 8, extraSuccesses: 2, extraPsi: 5 }, rulings));

  test("are as printed", () => {
    expect(column("bashing")).toEqual([0, 2, 3, 4, 5, 8, 8, 10, 10, 10, 11, 11, 12, 12]);
    expect(column("lethal")).toEqual([0, 0, 0, 1, 2, 3, 4, 8, 8, 10, 10, 11, 11, 12]);
    expect(column("modifier")).toEqual([0, 1, 2, 3, 4, 5, 5, 6, 6, 7, 7, 8, 8, 9]);
    expect(column("control")).toEqual(column("modifier"));
  });

  test("follow the rulings", () => {
    expect(column("bashing", { damageBonus: "extraPsi" }).slice(8)).toEqual([10, 12, 12, 12, 12, 12]);
    expect(column("lethal", { damageBonus: "extraPsi" }).slice(9)).toEqual([10, 12, 12, 12, 12]);
    expect(result({ table: "control", dots: 9, resistance: 2, psi: 6 }, { controlResistance: "dots" })).toBe(6);
  });

  test("are never raised by resistance, nor taken below 0", () => {
    const table = fc.constantFrom("bashing", "lethal", "modifier", "control");
    const reading = fc.record({
      table,
      dots: fc.nat(25),
      psi: fc.integer({ min: 1, max: 10 }),
      extraSuccesses: fc.nat(9),
    });
    fc.assert(
      fc.property(reading, fc.nat(30), (given, resistance) => {
        expect(result({ ...given, resistance })).toBeLessThanOrEqual(result(given));
        expect(result({ ...given, resistance })).toBeGreaterThanOrEqual(0);
      }),
    );
  });
});

describe("a casting", () => {
  const twoModes = {
    ...casting(6, 1, 1, 5),
    modes: [
      { level: 5, score: 3 },
      { level: 2, score: 1 },
    ],
  };

  test("follows the rulings", () => {
    expect(resolve(twoModes)).toMatchObject({ level: 5, difficulty: 2, baseDots: 1 });
    expect(resolve(twoModes, { shortfall: "sum" }).difficulty).toBe(3);
    expect(resolve(casting(6, 3, 5, 1, { willpower: true }), { willpowerBilled: true }).cost).toEqual({
      psi: 3,
      willpower: 1,
    });
    const mixed = { ...casting(3, 1, 1, 0), dice: [6, 10, 10] };
    expect(
      [{}, { successOn: 6 }, { tensTwice: true }].map((rulings) => resolve(mixed, rulings).extraSuccesses),
    ).toEqual([1, 2, 3]);
  });

  test.each([
    [[3, 4, 5], false, "failure", 1],
    [[1, 4, 5], false, "botch", 1],
    [[3, 4, 5], true, "success", 2],
    [[1, 4, 5], true, "failure", 1],
    [[1, 1, 5], true, "botch", 1],
  ])("of %j, mastered: %s, is a %s for %i psi", (faces, mastered, outcome, psi) => {
    expect(resolve(casting(3, 3, 3, 0, { dice: faces, mastered }))).toMatchObject({ outcome, cost: { psi } });
  });

  test("spends mastery and enhancer points first, and they never discount", () => {
    const price = (points) =>
      resolve(casting(6, 5, 5, 3, { mastered: true, enhancer: 1, allocation: { area: points } })).cost.psi;
    expect([0, 1, 2, 3, 4, 5].map(price)).toEqual([2, 2, 2, 2, 3, 4]);
  });

  test("costs what the rules say, whatever is declared and rolled", () => {
    fc.assert(
      fc.property(anyCasting, fc.nat(), (given, seed) => {
        const { outcome, level, points, extraSuccesses } = resolve(given);
        const spent = seed % (points + 1);
        const { cost } = resolve({ ...given, allocation: { range: spent } });
        const kept = given.extraPsi || given.willpower ? 0 : Math.min(extraSuccesses, points - spent);
        const psi =
          outcome === "success" ? Math.max(0, level - 1 + given.extraPsi - kept) : Math.max(1, given.extraPsi);
        expect(cost).toEqual({ psi, willpower: Number(given.willpower) + Number(given.impressive) });
      }),
      { numRuns: 500 },
    );
  });

  test.each([
    [{ extraPsi: 5 }, "extraPsi", "extraPsiAboveCap"],
    [{ modes: [{ level: 1, score: 0 }], extraPsi: 1 }, "extraPsi", "extraPsiAboveCap"],
    [{ extraPsi: -1 }, "extraPsi", "tooLow"],
    [{ extraPsi: "2" }, "extraPsi", "notANumber"],
    [{ modes: [] }, "modes", "noMode"],
    [{ modes: [null] }, "modes", "notAnObject"],
    [{ modes: [{ level: 6, score: 5 }] }, "level", "tooHigh"],
    [{ psi: 0 }, "psi", "tooLow"],
    [{ dice: [7] }, "dice", "diceCount"],
    [{ dice: [7, 7, 7, 7, 7, 11] }, "dice", "dieFace"],
    [{ allocation: { range: 3 } }, "allocation", "overspent"],
    [{ allocation: { range: -1 } }, "allocation", "tooLow"],
    [{ willpower: "yes" }, "willpower", "notYesOrNo"],
  ])("refuses %j", (change, field, code) => {
    const attempt = () => resolve(casting(6, 3, 4, 3, change));
    expect(attempt).toThrow(RulesError);
    expect(attempt).toThrow(expect.objectContaining({ field, code }));
  });
});
