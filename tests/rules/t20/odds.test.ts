import { describe, expect, test } from "vitest";
import { hoursHeld } from "../../../src/rules/t20/casting.ts";
import { chanceToBeat, chanceToHit, chanceToMeet, hits, meets } from "../../../src/rules/t20/checks.ts";
import { chanceToFocus, focusDcs } from "../../../src/rules/t20/focus.ts";
import { price } from "../../../src/rules/t20/price.ts";
import { type Attempt, remedies } from "../../../src/rules/t20/remedies.ts";
import { DEFAULT_RULINGS } from "../../../src/rules/t20/rulings.ts";
import { breaches } from "../../../src/rules/t20/shields.ts";
import { talentChances, testTalents } from "../../../src/rules/t20/talent-tests.ts";
import { USAGES } from "../../../src/rules/t20/usages.ts";
import { anyUse, D20, refusal, SEEDED } from "./samples.ts";

import fc from "fast-check";

/** The share of all rolls of some d20s for which something holds. */
function counted(dice: number, holds: (faces: number[]) => boolean, faces: number[] = []): number {
  if (faces.length === dice) return Number(holds(faces));
  return D20.reduce((sum, face) => sum + counted(dice, holds, [...faces, face]), 0) / 20;
}

describe("against a count of every roll", () => {
  test("checks, attacks and saves", () => {
    for (let bonus = -6; bonus <= 25; bonus++) {
      for (let dc = 0; dc <= 50; dc++) {
        expect(chanceToMeet(bonus, dc)).toBeCloseTo(
          counted(1, ([face]) => meets(face, bonus, dc)),
          12,
        );
        expect(chanceToHit(bonus, dc)).toBeCloseTo(
          counted(1, ([face]) => hits(face, bonus, dc)),
          12,
        );
      }
    }
    expect([chanceToMeet(0, 21), chanceToMeet(0, 1), chanceToHit(0, 21), chanceToHit(0, 1)]).toEqual([
      0, 1, 0.05, 0.95,
    ]);
  });

  test("a breach, in which the defender wins ties", () => {
    for (let lead = -22; lead <= 22; lead++) {
      expect(chanceToBeat(lead, 0)).toBeCloseTo(
        counted(2, ([one, other]) => breaches(one + lead, other)),
        12,
      );
    }
    expect(chanceToBeat(3, 3)).toBe(190 / 400);
  });

  test("three hours of focus", () => {
    const dcs = focusDcs(3, false);
    expect([dcs, focusDcs(2, true)]).toEqual([
      [15, 17, 19],
      [10, 12],
    ]);
    for (const bonus of [-1, 4, 10, 18]) {
      expect(chanceToFocus(bonus, dcs)).toBeCloseTo(
        counted(3, (faces) => hoursHeld(faces, bonus, dcs) === 3),
        12,
      );
    }
  });

  test.each([
    [4, false],
    [13, true],
    [18, false],
  ])("the Talents of PSI %i (natural: %s)", (psi, natural) => {
    const exactly = [0, 0, 0, 0, 0, 0];
    const walk = (dice: number[]) => {
      const test = () => testTalents({ psi, natural, dice });
      if (refusal(test) === "dice: tooFewTalentDice") D20.forEach((face) => walk([...dice, face]));
      else exactly[test().talents] += 20 ** -dice.length;
    };
    walk([]);
    talentChances([psi], natural).forEach((chance, index) => {
      expect(chance).toBeCloseTo(
        exactly.slice(index + 2).reduce((sum, part) => sum + part),
        12,
      );
    });
  });
});

const PLAIN = { rulings: DEFAULT_RULINGS, hidden: false, concentration: null, goodSurroundings: false, gestalt: null };

function offers(attempt: Partial<Attempt>): string[] {
  return remedies({ ...PLAIN, ...attempt }).map(({ changed, dc, cost }) => `${changed.join("+")} ${dc}/${cost}`);
}

describe("remedies", () => {
  test("a use that works needs none", () => {
    expect(offers({ usage: USAGES.empathy, choices: {}, pool: 9, bonus: 5 })).toEqual([]);
  });

  test("a teleporter can drop the gear, or go less far", () => {
    const attempt = { usage: USAGES.teleport, choices: { range: "planetary", kg: 10 }, pool: 12, bonus: 10 };
    expect(offers(attempt)).toEqual(["range 20/8", "kg 20/7"]);
  });

  test("a seer can give up a sense, and a telepath can touch", () => {
    const senses = ["sight", "hearing", "smell"];
    expect(offers({ usage: USAGES.farsense, choices: { senses }, pool: 5, bonus: 9 })).toEqual(["senses 10/4"]);
    expect(offers({ usage: USAGES.probe, choices: {}, pool: 9, bonus: 1 })).toEqual(["range 10/6"]);
  });

  test("focus keeps the last point back, and a gestalt is offered where it would pay", () => {
    const attempt = { usage: USAGES.precognition, choices: {}, pool: 9, bonus: 9, concentration: 10 };
    expect(offers({ ...attempt, gestalt: { pool: 14, bonus: 11 } })).toEqual(["focus 15/8", "gestalt 15/12"]);
    expect(offers({ ...attempt, concentration: null, gestalt: { pool: 11, bonus: 11 } })).toEqual([]);
  });

  test("changes are combined where no single one gives more than a long shot", () => {
    const attempt = { usage: USAGES.precognition, choices: { days: 1095 }, pool: 10, bonus: 11, concentration: 10 };
    expect(offers(attempt)).toEqual(["days+focus 15/9", "focus 30/9"]);
  });

  test("each can be paid for, and states its true price and odds, or none where the DC is hidden", () => {
    const means = fc.record({
      pool: fc.nat(25),
      bonus: fc.nat(15),
      concentration: fc.option(fc.nat(15)),
      hidden: fc.boolean(),
    });
    fc.assert(
      fc.property(anyUse, means, (use, { pool, bonus, concentration, hidden }) => {
        for (const { choices, dc, cost, chance } of remedies({
          ...PLAIN,
          ...use,
          pool,
          bonus,
          concentration,
          hidden,
        })) {
          expect(price(use.usage, choices)).toMatchObject({ dc, cost });
          expect(cost).toBeLessThanOrEqual(pool);
          const hours = focusDcs((choices.focus?.dc ?? 0) + (choices.focus?.cost ?? 0), false);
          const rolls = [[bonus, dc], ...hours.map((each) => [concentration, each])];
          const all = rolls.reduce(
            (product, [added, target]) => product * counted(1, ([face]) => face + added >= target),
            1,
          );
          expect(chance).toEqual(hidden ? null : expect.closeTo(all, 12));
          expect(hidden || all > 0).toBe(true);
        }
      }),
      SEEDED,
    );
  });
});
