import fc from "fast-check";
import { expect, test } from "vitest";
import {
  addedBy,
  afterSoak,
  conditionsFrom,
  healed,
  knocksOut,
  mark,
  onTrack,
  readPenalties,
  soakOf,
  woundPenalty,
} from "../../../src/rules/trinity/health.ts";
import { cautions } from "../../../src/rules/trinity/modes.ts";

const wounds = (bashing, lethal) => ({ bashing, lethal });

test.each([
  [wounds(3, 2), wounds(3, 2), []],
  [wounds(7, 0), wounds(7, 0), ["unconscious"]],
  [wounds(9, 0), wounds(5, 2), ["unconscious"]],
  [wounds(0, 7), wounds(0, 7), ["unconscious"]],
  [wounds(1, 7), wounds(0, 7), ["unconscious"]],
  [wounds(15, 0), wounds(0, 7), ["unconscious"]],
  [wounds(0, 8), wounds(0, 8), ["dead"]],
])("%j shows on the track as %j, %j", (taken, shown, conditions) => {
  expect([onTrack(taken), conditionsFrom(taken)]).toEqual([shown, conditions]);
});

test("only a lethal hit beyond the track kills, in whatever order the hits come", () => {
  const hit = fc.record({ type: fc.constantFrom("bashing", "lethal"), levels: fc.integer({ min: 1, max: 9 }) });
  fc.assert(
    fc.property(fc.array(hit, { maxLength: 6 }), (hits) => {
      let stored = wounds(0, 0);
      for (const { type, levels } of hits) {
        const kills = type === "lethal" && onTrack(stored).lethal + levels > 7;
        stored = { ...stored, [type]: stored[type] + addedBy(stored, type, levels) };
        expect(conditionsFrom(stored).includes("dead")).toBe(kills);
        if (kills) return;
      }
    }),
  );
});

test("wound penalties follow the track", () => {
  expect([0, 1, 2, 3, 4, 5, 6, 7].map((levels) => woundPenalty(wounds(levels, 0)))).toEqual([0, 0, 1, 1, 2, 3, 4, 4]);
  expect(woundPenalty(wounds(1, 1), readPenalties(" 0, −2; -3 4 5/6"))).toBe(2);
  expect(() => readPenalties("0 1 1 2 3 x")).toThrow("notANumber");
});

test("a click on an empty box fills the track down to it", () => {
  expect([mark(wounds(1, 1), 4), mark(wounds(1, 1), 4, "lethal")]).toEqual([wounds(4, 1), wounds(1, 4)]);
});

test("a click on a filled box clears one level of its kind, and leaves the others as they are", () => {
  fc.assert(
    fc.property(fc.integer({ min: 1, max: 4 }), fc.integer({ min: 1, max: 3 }), fc.nat(), (bashing, lethal, at) => {
      expect(mark(wounds(bashing, lethal), lethal + (at % bashing))).toEqual(wounds(bashing - 1, lethal));
      expect(mark(wounds(bashing, lethal), at % lethal)).toEqual(wounds(bashing, lethal - 1));
    }),
  );
});

test.each([
  [wounds(3, 2), "bashing", 2, wounds(1, 2)],
  [wounds(3, 2), "lethal", 5, wounds(3, 0)],
  [wounds(9, 0), "bashing", 3, wounds(2, 2)],
  [wounds(9, 0), "lethal", 1, wounds(5, 1)],
  [wounds(0, 8), "lethal", 3, wounds(0, 8)],
])("%j, healed of %s by %i, is %j", (before, type, levels, after) => {
  expect(healed(before, type, levels)).toEqual(after);
});

test("soak leaves at least one level of a hit, unless that is waived", () => {
  expect(soakOf(3, wounds(1, 2))).toEqual(wounds(4, 2));
  expect(soakOf(3, wounds(1, 2), "halfStamina")).toEqual(wounds(4, 3));
  expect([afterSoak(5, 2), afterSoak(3, 3), afterSoak(3, 9, false), afterSoak(0, 0)]).toEqual([3, 1, 0, 0]);
});

test("backlash knocks out when it takes the last level", () => {
  expect([knocksOut(4, 5), knocksOut(5, 5), knocksOut(0, 0)]).toEqual([false, true, true]);
});

test("covering without the level elsewhere, and misusing an auxiliary Mode, are warned of", () => {
  const mode = (name, score, level, auxiliary = false) => ({
    key: name,
    name,
    aptitude: "telepathy",
    score,
    level,
    auxiliary,
  });
  const codes = (used, known = used) => cautions(used, known).map(({ code }) => code);
  expect(codes([mode("a", 2, 4)], [mode("b", 4, 0)])).toEqual([]);
  expect(codes([mode("a", 2, 4)], [mode("b", 3, 0)])).toEqual(["uncovered"]);
  expect(codes([mode("a", 1, 1, true), mode("b", 3, 1)])).toEqual(["auxiliaryCombined"]);
  expect(codes([mode("a", 2, 1, true)])).toEqual(["auxiliaryDots"]);
});
