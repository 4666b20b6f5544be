import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { HOUR } from "../../../src/rules/clock.ts";
import { BOOSTS } from "../../../src/rules/t20/boosts.ts";
import { forecast } from "../../../src/rules/t20/cards/boost-forecast.ts";
import { factsOf } from "../../../src/rules/t20/facts.ts";
import { gestalt, returns } from "../../../src/rules/t20/gestalt.ts";
import { growthDice, growthOwed } from "../../../src/rules/t20/growth.ts";
import { refusal, SEEDED } from "./samples.ts";

describe("gestalts", () => {
  test("the author's six spies", () => {
    const ranks = [4, 3, 6, 8, 5, 2];
    const members = [12, 13, 15, 18, 17, 16].map((psi, index) => ({ psi, rank: ranks[index] }));
    expect(gestalt({ members, active: 3 })).toEqual({ dc: 21, pool: 55, rank: 17, psi: 18 });
  });

  test("a member with 6 or less adds nothing to the pool, and still counts", () => {
    const members = [
      { psi: 13, rank: 4 },
      { psi: 5, rank: 5 },
    ];
    expect(gestalt({ members, active: 0 })).toEqual({ dc: 17, pool: 7, rank: 6, psi: 13 });
  });

  test("an empty link, an untrained member and an active member who is not there are refused", () => {
    expect(refusal(() => gestalt({ members: [], active: 0 }))).toBe("members: blank");
    expect(refusal(() => gestalt({ members: [{ psi: 9, rank: 0 }], active: 0 }))).toBe("members.0.rank: tooLow");
    expect(refusal(() => gestalt({ members: [{ psi: 9, rank: 1 }], active: 1 }))).toBe("active: tooHigh");
  });

  test("all that is left goes back, each part within a point of its proportion", () => {
    fc.assert(
      fc.property(fc.array(fc.nat(20), { minLength: 1, maxLength: 8 }), fc.nat(200), (shares, spent) => {
        const total = shares.reduce((sum, share) => sum + share);
        const left = Math.max(total - spent, 0);
        const parts = returns(left, shares);
        expect(parts.reduce((sum, part) => sum + part)).toBe(left);
        parts.forEach((part, index) => expect(Math.abs(part - (left * shares[index]) / (total || 1))).toBeLessThan(1));
      }),
      SEEDED,
    );
  });
});

test("PSI growth earns its dice by level, and owes those not yet rolled", () => {
  expect(growthDice({ level: 3, psionicLevels: 3 }, "one")).toEqual([6, 6, 6]);
  expect([1, 2, 3, 5].map((level) => growthDice({ level, psionicLevels: 0 }, "one").length)).toEqual([1, 1, 2, 3]);
  expect(growthDice({ level: 7, psionicLevels: 5 }, "two")).toEqual([8, 8]);
  expect(growthDice({ level: 7, psionicLevels: 5 }, "off")).toEqual([]);
  expect(growthOwed([6, 6, 4], [6, 8])).toEqual([6, 4]);
});

const foreseen = (source, facts, time = 0) => forecast(BOOSTS[source], factsOf({ bodies: {} }, "", facts), time);

test("addiction grows likelier with each dose of the last day, and every fourth unbroken hour burns a point", () => {
  expect([0, 1, 2].map((doses) => foreseen("psiHigh", { doses }).saves[0].dc)).toEqual([15, 20, 25]);
  const burns = (hours, at) => foreseen("psiHigh", { since: 0, length: hours * HOUR }, at * HOUR).burns;
  expect([burns(0, 0), burns(3.5, 3), burns(4, 4)]).toEqual([false, true, false]);
});

test("a pod adds Int and a helmet its modifier, and neither fills the pool twice", () => {
  const boost = (source, int) => foreseen(source, { int }).changes[0].dice.bonus;
  expect([boost("ampPod", 15), boost("boosterHelmet", 15), boost("boosterHelmet", 6)]).toEqual([15, 2, 0]);
  const pool = (source, drawn) => foreseen(source, { int: 15, drawn }).pool;
  expect([pool("ampPod", 0), pool("ampPod", 2), pool("boosterHelmet", 15)]).toEqual([15, 13, 0]);
});
