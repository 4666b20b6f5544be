import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { checkPrice, checkUndo, nextKey, oldestFirst, repeated, undoneValue } from "../../src/rules/advancement.ts";
import { ageAt, pausedFor, YEAR } from "../../src/rules/t20/age.ts";
import { checkRanks, skillBudget, xpFor } from "../../src/rules/t20/levels.ts";
import { DEFAULT_PRICES, dotPrice } from "../../src/rules/trinity/experience.ts";
import { movement } from "../../src/rules/trinity/movement.ts";

const dot = (path, from) => ({ item: "", path, from, to: from + 1, kind: "rating" });
const line = (label, changes, more = {}) => ({
  date: 0,
  label,
  amount: -4,
  unit: "xp",
  isAward: false,
  undone: false,
  changes,
  ...more,
});

describe("the history", () => {
  test("keeps its order past ten lines", () => {
    const history = {};
    for (let at = 0; at < 12; at++) history[nextKey(history)] = line(String(at), []);
    const shuffled = Object.fromEntries(Object.entries(history).toReversed());
    expect(oldestFirst(shuffled).map(([, { label }]) => Number(label))).toEqual([...Array(12).keys()]);
  });

  test("takes a dot off the top, and leaves other ratings free to undo", () => {
    const history = {
      n0: line("Wits 3", [dot("wits", 2)]),
      n1: line("Psi 4", [dot("psi", 3)]),
      n2: line("Wits 4", [dot("wits", 3)]),
    };
    expect(() => checkUndo(history, "n0", 0)).toThrow("Wits 4");
    expect(() => checkUndo(history, "n1", 0)).not.toThrow();
    expect(() => checkUndo({ ...history, n2: { ...history.n2, undone: true } }, "n0", 0)).not.toThrow();
  });

  test("does not take back an award that has been spent", () => {
    const history = { n0: line("Award", [], { isAward: true, amount: 5 }), n1: line("Wits 3", [dot("wits", 2)]) };
    expect(() => checkUndo(history, "n0", 4)).toThrow('awardIsSpent {"spent":1}');
    expect(() => checkUndo(history, "n0", 5)).not.toThrow();
  });

  test("keeps what was typed since", () => {
    expect([3, 5, 2, 1].map((now) => undoneValue(dot("wits", 2), now))).toEqual([2, 4, 2, 1]);
    expect([20, 10, 3].map((now) => undoneValue({ ...dot("spent", 12), to: 20, kind: "total" }, now))).toEqual([
      12, 2, 0,
    ]);
  });

  test("refuses a price above what is left, and never a free one", () => {
    expect(() => checkPrice(4, 3, "xp")).toThrow("tooLittleXp");
    expect(() => checkPrice(2, 1, "points")).toThrow("tooFewPoints");
    expect(() => [checkPrice(0, -3, "xp"), checkPrice(4, 4, "xp"), checkPrice(9, null, "points")]).not.toThrow();
  });
});

test("a repeat is found by any of its names", () => {
  expect(repeated([["pilot", "Flying"], ["x", " flying "], ["y"], ["PILOT"]], (names) => names)).toEqual([
    ["x", " flying "],
    ["PILOT"],
  ]);
});

describe("Trinity", () => {
  test.each([
    ["attribute", 3, 12],
    ["ability", 0, 3],
    ["ability", 4, 8],
    ["background", 0, 2],
    ["background", 2, 4],
    ["willpower", 6, 6],
    ["mode", 0, 8],
    ["mode", 4, 20],
    ["psi", 6, 36],
    ["psi", 0, 6],
  ])("the next dot of a %s at %d costs %d", (trait, rating, price) => {
    expect(dotPrice(trait, rating, DEFAULT_PRICES)).toBe(price);
  });

  test("movement follows Dexterity", () => {
    expect(movement(3)).toEqual({ walk: 5, run: 15, sprint: 29 });
  });
});

describe("T20", () => {
  test("levels take 0, 1,000, 3,000 and 6,000 XP", () => {
    expect([1, 2, 3, 4, 20].map(xpFor)).toEqual([0, 1000, 3000, 6000, 190_000]);
  });

  test("only the very first level gives four times the skill points", () => {
    const [scout, rogue] = [
      { levels: 3, skillBase: 6 },
      { levels: 2, skillBase: 4 },
    ];
    expect(skillBudget([scout, rogue], 2)).toBe(8 * 6 + 6 * 2);
    expect(skillBudget([{ levels: 2, skillBase: 2 }], -4)).toBe(5);
    expect(skillBudget([scout, { levels: 1, skillBase: null }], 0)).toBeNull();
    expect(skillBudget([scout, { levels: 0, skillBase: null }], 0)).toBe(36);
  });

  test("ranks stop at the cap and at the budget, and can always come down", () => {
    const crossClass = { training: "crossClass", cap: 2 };
    expect(() => checkRanks(0, 3, crossClass, 99)).toThrow("rankAboveCap");
    expect(() => checkRanks(0, 2, crossClass, 3)).toThrow("tooFewPoints");
    expect(() => [checkRanks(0, 2, crossClass, 4), checkRanks(9, 8, crossClass, -5)]).not.toThrow();
  });

  test("Unaging takes a year out, and two at once take no more than they cover", () => {
    const from = (years) => ({ from: years * YEAR, to: (years + 1) * YEAR });
    expect(ageAt(3 * YEAR, 30, 0, [])).toBe(33);
    expect(ageAt(3 * YEAR, 30, 0, [from(0), from(1)])).toBe(31);
    expect(ageAt(3 * YEAR, 30, 0, [from(0), from(0)])).toBe(32);
    expect(ageAt(3 * YEAR, 30, 2 * YEAR, [from(0)])).toBe(31);
    expect(pausedFor(YEAR / 2, [from(0), from(5)])).toBe(YEAR / 2);
  });

  test("nobody grows younger as time passes", () => {
    const time = fc.integer({ min: -YEAR, max: 9 * YEAR });
    const pauses = fc.array(time.map((from) => ({ from, to: from + YEAR })));
    fc.assert(
      fc.property(time, fc.nat(YEAR), pauses, (now, later, paused) => {
        expect(ageAt(now + later, 30, 0, paused)).toBeGreaterThanOrEqual(ageAt(now, 30, 0, paused));
      }),
    );
  });
});
