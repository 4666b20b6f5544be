import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { DAY, remaining, rounds, SCENE, seconds, UNTIL_ENDED } from "../../src/rules/clock.ts";
import { hasExpired, modifierTo, periodsOwed } from "../../src/rules/effects.ts";
import { clockAt, effect, momentAt } from "./samples.ts";

/** The clock after this many turns of a fight of three, whose time steps at the top of each round. */
const afterTurns = (turns) => clockAt(6 * Math.floor(turns / 3), { round: 1 + Math.floor(turns / 3), turn: turns % 3 });

function begunAfter(turns) {
  const { time, fights } = afterTurns(turns);
  return momentAt(time, { round: fights[0].round, combatant: fights[0].order[fights[0].turn] });
}

const turns = fc.nat(60);

describe("a span", () => {
  test("of seconds follows world time, forwards and back", () => {
    const left = (time) => remaining(momentAt(100), seconds(60), clockAt(time));
    expect([100, 159, 160, 400, 90].map(left)).toEqual([60, 1, 0, -240, 70]);
  });

  test.each([SCENE, UNTIL_ENDED])("of %j outlasts any time", (lasts) => {
    expect(hasExpired(effect("a", { lasts }), clockAt(1000 * DAY))).toBe(false);
  });

  test("of rounds ends on the turn on which it began, and no sooner", () => {
    fc.assert(
      fc.property(turns, turns, fc.integer({ min: 1, max: 10 }), (began, since, count) => {
        const timed = effect("a", { start: begunAfter(began), lasts: rounds(count) });
        expect(hasExpired(timed, afterTurns(began + since))).toBe(since >= 3 * count);
      }),
      { numRuns: 1000 },
    );
  });

  test("of rounds runs on world time outside a fight, and after its fight is over", () => {
    expect([0, 5, 6, 12].map((time) => remaining(momentAt(0), rounds(2), clockAt(time)))).toEqual([2, 2, 1, 0]);
    expect(remaining(begunAfter(1), rounds(2), clockAt(12))).toBe(0);
  });

  test("of rounds ends when time jumps ahead in the middle of a fight", () => {
    expect(remaining(begunAfter(0), rounds(5), { ...afterTurns(0), time: DAY })).toBeLessThan(0);
  });

  test("of rounds ends at the top of the round when its combatant has left the fight", () => {
    const start = momentAt(0, { round: 1, combatant: "gone" });
    expect([2, 3].map((count) => remaining(start, rounds(1), afterTurns(count)))).toEqual([1, 0]);
  });
});

describe("upkeep", () => {
  const kept = (every, paid, start = momentAt(0)) => effect("a", { start, upkeep: { cost: 3, every, paid } });

  test("by the round owes one period for each of the keeper's turns that is unpaid", () => {
    fc.assert(
      fc.property(turns, turns, fc.integer({ min: 1, max: 20 }), (began, since, paid) => {
        const owed = periodsOwed(kept(rounds(1), paid, begunAfter(began)), afterTurns(began + since));
        expect(owed).toBe(Math.max(0, 1 + Math.floor(since / 3) - paid));
      }),
      { numRuns: 1000 },
    );
  });

  test("by the clock is cleared by paying what is owed, and by no less", () => {
    fc.assert(
      fc.property(fc.integer({ min: 300, max: 400 * DAY }), (time) => {
        const owedAfter = (periods) => periodsOwed(kept(seconds(300), 1 + periods), clockAt(time));
        expect([owedAfter(owedAfter(0)), owedAfter(owedAfter(0) - 1)]).toEqual([0, 1]);
      }),
    );
  });

  test("is never owed by an effect that has none", () => {
    expect(periodsOwed(effect("a"), clockAt(DAY))).toBe(0);
  });
});

test("modifiers add up by stat", () => {
  const giving = (...pairs) => effect("a", { modifiers: pairs.map(([stat, amount]) => ({ stat, amount })) });
  const effects = [giving(["soak", 3], ["str", 2]), giving(["soak", -1])];
  expect(["soak", "str", "dex"].map((stat) => modifierTo(stat, effects))).toEqual([2, 2, 0]);
});
