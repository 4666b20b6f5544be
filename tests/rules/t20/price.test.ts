import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { price } from "../../../src/rules/t20/price.ts";
import { rangeAt, SENSES } from "../../../src/rules/t20/tables.ts";
import { USAGE_KEYS } from "../../../src/rules/t20/usages.ts";
import { anyUse, refusal, SEEDED } from "./samples.ts";

const pair = (...call: Parameters<typeof price>) => `${price(...call).dc}/${price(...call).cost}`;

describe("the author's examples", () => {
  test.each([
    [{ senses: ["sight"], range: "continental" }, "5/2"],
    [{ senses: ["sight", "hearing", "smell"], range: "continental" }, "15/6"],
    [{ senses: SENSES, range: "continental" }, "29/12"],
    [{ senses: SENSES, range: "galactic" }, "79/37"],
  ])("Farsense with %j is %s", (choices, expected) => {
    expect(pair("farsense", choices)).toBe(expected);
  });

  test("three times the speed costs three times as much, at the same DC", () => {
    expect(pair("telekineticMovement", { kg: 50, speed: 3 })).toBe("10/9");
  });

  test("the Force table", () => {
    const rows = [1, 10, 100, 1e3, 1e4, 1e5, 1e6, 1e7].map((kg) => price("telekineticManipulation", { kg }));
    expect(rows.map(({ dc, cost, damage }) => `${dc}/${cost} ${damage}`).join(", ")).toBe(
      "5/1 1d3, 10/3 1d6, 15/5 2d6, 20/7 2d8, 25/9 2d10, 30/11 4d10, 35/13 6d10, 40/15 8d10",
    );
  });

  test("the Range table", () => {
    const ranges = ["touch", "sight", "continental", "planetary", "interplanetary", "subsector", "sector", "galactic"];
    expect(ranges.map((range) => pair("empathy", { range })).join(" ")).toBe("0/1 5/1 10/2 15/3 20/5 25/7 30/9 35/11");
  });
});

const PRICES = [
  ["personalShield", {}, "5/1"],
  ["multiShield", { targets: 3, range: "touch" }, "15/4"],
  ["mirrorShield", { range: "continental" }, "15/6"],
  ["empathy", {}, "5/1"],
  ["projectiveEmpathy", {}, "5/2"],
  ["readSurfaceThoughts", {}, "10/2"],
  ["projectThoughts", { range: "planetary" }, "20/6"],
  ["probe", { range: "touch" }, "10/6"],
  ["psiShout", {}, "10/5"],
  ["psiBlast", {}, "15/15"],
  ["coerce", { targetBonus: 2 }, "12/10"],
  ["coerce", { targetBonus: 2, days: 2 }, "27/21"],
  ["veil", { targetBonus: -1 }, "14/10"],
  ["telekineticMovement", { kg: 80 }, "15/5"],
  ["telekineticManipulation", { kg: 10, bypassArmour: true }, "10/6"],
  ["quantumKinesis", { tier: 4, range: "continental" }, "25/15"],
  ["farsense", { senses: ["sight", "hearing"] }, "10/4"],
  ["extraSensoryPerception", { shift: "difficult" }, "15/4"],
  ["precognition", { senses: ["sight", "hearing"], days: 10 }, "40/26"],
  ["teleport", { range: "planetary", kg: 10 }, "30/10"],
  ["teleport", { range: "planetary" }, "20/7"],
  ["apport", { kg: 80 }, "30/10"],
  ["enhanceAttribute", { amount: 4 }, "10/4"],
  ["enhanceSkill", { amount: 3 }, "10/6"],
  ["regeneration", { amount: 2 }, "15/2"],
  ["suspendAnimation", { days: 3 * 365 }, "25/9"],
  ["unaging", {}, "30/15"],
] as const;

describe("prices", () => {
  test.each(PRICES)("%s with %j is %s", (usage, choices, expected) => {
    expect(pair(usage, choices)).toBe(expected);
  });

  test("all 25 usages are among those examples", () => {
    expect([...new Set(PRICES.map(([usage]) => usage))]).toEqual(USAGE_KEYS);
    expect(USAGE_KEYS).toHaveLength(25);
  });

  test("a quantity between two rows takes the higher, and a tiny one the first", () => {
    expect([0.001, 5, 5.001].map((kg) => pair("telekineticMovement", { kg }))).toEqual(["5/1", "5/1", "10/3"]);
  });

  test("a setting adds Time once", () => {
    expect(pair("precognition", { senses: ["sight", "hearing"] }, { timeForEachSense: false })).toBe("20/14");
  });

  test("focus comes off last, down to DC 0 and a cost of 1", () => {
    expect(pair("precognition", { focus: { cost: 4 } })).toBe("15/8");
    expect(pair("psiShout", { focus: { dc: 3, cost: 9 } })).toBe("0/1");
  });

  test("a GM's own definition is priced like a shipped one", () => {
    const parts = [
      { kind: "base", dc: 12, cost: 3 },
      { kind: "range", dc: 0, cost: 0 },
    ];
    const own = {
      price: parts,
      nearest: "touch",
      farthest: "galactic",
      variantChoice: "variant",
      variants: [],
      effects: [],
    };
    expect(pair(own, { range: "planetary" })).toBe("22/5");
    const blow = { ...own, variants: [{ key: "hard", dc: 1, cost: 1 }], effects: [{ kind: "strike" }] };
    expect(price(blow, { kg: 10 })).toMatchObject({ dc: 13, cost: 4, damage: "1d6" });
  });

  test("a distance on the map gives the nearest range that covers it", () => {
    expect([1.5, 1.6, 100, 101].map(rangeAt)).toEqual(["touch", "sight", "sight", "continental"]);
  });

  test.each([
    ["levitate", {}, "usage: notAChoice"],
    ["teleport", { range: "touch" }, "range: rangeNotAllowed"],
    ["multiShield", { range: "continental" }, "range: rangeNotAllowed"],
    ["farsense", { senses: ["sight", "sight"] }, "senses: repeatedSense"],
    ["farsense", { senses: [] }, "senses: blank"],
    ["apport", {}, "kg: blank"],
    ["apport", { kg: 0 }, "kg: notAboveZero"],
    ["apport", { kg: NaN }, "kg: notANumber"],
    ["teleport", { kg: -1 }, "kg: notAboveZero"],
    ["quantumKinesis", { tier: 6 }, "tier: tooHigh"],
    ["extraSensoryPerception", {}, "shift: blank"],
    ["regeneration", { amount: 1.5 }, "amount: notWhole"],
    ["empathy", { focus: { dc: -1 } }, "focus.dc: tooLow"],
  ])("%s with %j is refused as %s", (usage, choices, expected) => {
    expect(refusal(() => price(usage, choices))).toBe(expected);
  });
});

describe("for any use", () => {
  test("the lines add up to the price, and the DC is never below 0", () => {
    const focus = fc.record({ dc: fc.nat(8), cost: fc.nat(20) });
    fc.assert(
      fc.property(anyUse, focus, ({ usage, choices }, hours) => {
        const total = (lines, name) => lines.reduce((sum, line) => sum + line[name], 0);
        const plain = price(usage, choices);
        expect([plain.dc, plain.cost]).toEqual([Math.max(total(plain.lines, "dc"), 0), total(plain.lines, "cost")]);
        expect(price(usage, { ...choices, focus: hours })).toMatchObject({
          dc: Math.max(plain.dc - 5 * hours.dc, 0),
          cost: Math.max(plain.cost - hours.cost, 1),
        });
      }),
      SEEDED,
    );
  });

  test("more mass and more time are never cheaper or easier", () => {
    fc.assert(
      fc.property(anyUse, fc.double({ min: 1, max: 1000, noNaN: true }), ({ usage, choices }, factor) => {
        const more = price(usage, { ...choices, kg: choices.kg * factor, days: choices.days * factor });
        expect(more.dc).toBeGreaterThanOrEqual(price(usage, choices).dc);
        expect(more.cost).toBeGreaterThanOrEqual(price(usage, choices).cost);
      }),
      SEEDED,
    );
  });
});
