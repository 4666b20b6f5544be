import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { finish, place, pointsShort, solve, spent, waste } from "../../../src/rules/trinity/aim.ts";
import { costOf, invested } from "../../../src/rules/trinity/resolve.ts";
import { aimAt, anyAim, anyCasting, buildOf, dice } from "./samples.ts";

const rolled = (psi, level, score, successes, aim, more = {}) =>
  buildOf({ psi, modes: [{ level, score }], dice: dice(psi, successes), ...more }, aim);
const anyBuild = fc.tuple(anyCasting, anyAim).map(([casting, aim]) => buildOf(casting, aim));

describe("spending the points for a stated aim", () => {
  test("meets the needs in order, and says how far it fell short", () => {
    const build = rolled(
      6,
      3,
      4,
      3,
      aimAt("movement", {
        needs: [
          { table: "duration", dots: 3 },
          { table: "area", dots: 5 },
        ],
      }),
    );
    expect(solve(build)).toEqual({ duration: 1, area: 1, movement: 0 });
    expect(pointsShort(build, solve(build))).toBe(2);
  });

  test("keeps spare successes as discount unless the psion goes all out", () => {
    expect(solve(rolled(6, 5, 5, 4, aimAt("control", { allOut: false })))).toEqual({ control: 0 });
    expect(solve(rolled(6, 5, 5, 3, aimAt("control")))).toEqual({ control: 2 });
  });

  test("counts no aim as met by a row that does no damage, and can spend what is spare on another table", () => {
    expect(pointsShort(rolled(6, 3, 3, 1, aimAt("lethal")), {})).toBe(1);
    expect(solve(rolled(6, 3, 3, 4, aimAt("lethal", { spill: "range" })))).toEqual({ range: 2, lethal: 1 });
  });

  test("buys no row that adds nothing, and none above the cap", () => {
    expect(solve(rolled(6, 5, 5, 4, aimAt("modifier")))).toEqual({ modifier: 2 });
    expect(solve(rolled(6, 5, 4, 6, aimAt("modifier", { cap: 3 })))).toEqual({ modifier: 1 });
  });

  test("puts points that have to be spent where they do no harm", () => {
    const punch = rolled(4, 2, 2, 4, aimAt("bashing", { needs: [{ table: "range", dots: 0 }] }), { extraPsi: 2 });
    expect(solve(punch)).toEqual({ range: 2, bashing: 3 });
    expect([1, 4, 6].map((dots) => waste(punch, dots))).toEqual([null, null, "worse"]);
    expect(waste(rolled(6, 5, 5, 4, aimAt("modifier")), 6)).toBe("idle");
  });

  test("never overspends, spends all that it must, and meets any aim that the points allow", () => {
    fc.assert(
      fc.property(anyBuild, (build) => {
        const allocation = solve(build);
        const { points } = build.rolled;
        expect(Math.min(...Object.values(allocation))).toBeGreaterThanOrEqual(0);
        expect(spent(allocation)).toBeLessThanOrEqual(points);
        if (invested(build.rolled) > 0) expect(spent(allocation)).toBe(points);
        expect(pointsShort(build, allocation)).toBe(Math.max(0, pointsShort(build, {}) - points));
      }),
      { numRuns: 500 },
    );
  });

  test("pays no more than the bare aim costs, unless the psion goes all out", () => {
    fc.assert(
      fc.property(anyBuild, (build) => {
        const { rolled, rulings, aim } = build;
        const price = (points) => costOf(rolled, points, rulings).psi;
        const allocation = solve({ ...build, aim: { ...aim, allOut: false } });
        expect(price(spent(allocation))).toBe(price(Math.min(pointsShort(build, {}), rolled.points)));
      }),
    );
  });
});

describe("moving points by hand", () => {
  test("takes them from the result when none are left", () => {
    const build = rolled(6, 3, 4, 4, aimAt("lethal"));
    expect(place(build, { range: 0, lethal: 3 }, "range", 1)).toEqual({ range: 1, lethal: 2 });
    expect(place(build, { range: 3, lethal: 0 }, "lethal", 1)).toEqual({ range: 3, lethal: 0 });
  });

  test("stays within the points, and locking spends the leftovers where it must", () => {
    const move = fc.tuple(fc.constantFrom("range", "area", "lethal"), fc.integer({ min: -2, max: 20 }));
    fc.assert(
      fc.property(anyBuild, fc.array(move), (build, moves) => {
        const moved = moves.reduce(
          (allocation, [table, points]) => place(build, allocation, table, points),
          solve(build),
        );
        expect(spent(moved)).toBeLessThanOrEqual(build.rolled.points);
        expect(spent(finish(build, moved))).toBe(invested(build.rolled) > 0 ? build.rolled.points : spent(moved));
      }),
    );
  });
});
