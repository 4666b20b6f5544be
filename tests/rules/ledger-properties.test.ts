import fc from "fast-check";
import { expect, test } from "vitest";
import { gain, POOL } from "../../src/rules/changes.ts";
import { HOUR } from "../../src/rules/clock.ts";
import { settle } from "../../src/rules/ledger/settle.ts";
import { LIMITS } from "../../src/rules/limits.ts";
import { clockAt, effect, ledgerWith, psion, revised, step, undone } from "./samples.ts";

const NOW = clockAt(0);
const RUNS = { numRuns: 300 };
const ROOMY = psion({ bounds: () => ({ [POOL]: { min: 0, max: 9999 } }) });

/** A chat log of castings, rival answers, undos, redos and overrides, with the step that stands on each card. */
const logs = fc
  .array(
    fc.record({
      opened: fc.integer({ min: 1, max: 8 }),
      act: fc.constantFrom("rival", "undo", "redo", "override"),
      amount: fc.integer({ min: -9, max: 9 }),
    }),
    { maxLength: 40, size: "max" },
  )
  .map((acts) => {
    const standing = new Map();
    const steps = acts.map(({ opened, act, amount }) => {
      const changes = [gain(POOL, amount), { start: [effect(`ward${opened}`)] }];
      const last = standing.get(opened);
      if (last && act === "rival") return step(opened, ...changes);
      const revisions = { undo: undone, redo: revised, override: (taken) => revised(taken, ...changes) };
      standing.set(opened, last ? revisions[act](last) : step(opened, ...changes));
      return standing.get(opened);
    });
    return { steps, standing: [...standing.values()].filter((taken) => !taken.undone) };
  });

function expectToStand(settled, standing) {
  const total = standing.flatMap(({ changes }) => changes.deltas).reduce((sum, { amount }) => sum + amount, 5000);
  expect(settled.meters[POOL]).toBe(total);
  expect(settled.effects.map(({ id }) => id).toSorted()).toEqual(standing.map((s) => `ward${s.opened}`).toSorted());
}

test("each card counts once, as it last stood", () => {
  fc.assert(
    fc.property(logs, ({ steps, standing }) => expectToStand(settle(ledgerWith(5000), steps, ROOMY, NOW), standing)),
    RUNS,
  );
});

test("whatever stale books are written over newer ones, one more settling puts them right", () => {
  const writes = fc.array(fc.record({ from: fc.nat(), seen: fc.nat(40) }), { maxLength: 12 });
  fc.assert(
    fc.property(logs, writes, ({ steps, standing }, stale) => {
      const written = [ledgerWith(5000)];
      for (const { from, seen } of stale) {
        written.push(settle(written[from % written.length], steps.slice(0, seen), ROOMY, NOW));
      }
      expectToStand(settle(written.at(-1), steps, ROOMY, NOW), standing);
    }),
    RUNS,
  );
});

test("a small pool stays in bounds, ends the same however the steps are batched, and is then left alone", () => {
  fc.assert(
    fc.property(logs, fc.nat(10), ({ steps }, pool) => {
      let stepwise = ledgerWith(pool);
      for (let seen = 1; seen <= steps.length; seen++) {
        stepwise = settle(stepwise, steps.slice(0, seen), psion(), NOW);
        expect(stepwise.meters[POOL]).toSatisfy((value) => value >= 0 && value <= 10);
      }
      expect(settle(ledgerWith(pool), steps, psion(), NOW)).toEqual(stepwise);
      expect(settle(stepwise, steps, psion(), NOW)).toBe(stepwise);
    }),
    RUNS,
  );
});

test("undoing the newest step restores the meters and the effects exactly", () => {
  fc.assert(
    fc.property(logs, fc.integer({ min: -20, max: 20 }), ({ steps }, amount) => {
      const before = settle(ledgerWith(), steps, psion(), NOW);
      const newest = step(99, gain(POOL, amount), { start: [effect("new")], end: ["ward1"] });
      const { meters, effects } = settle(before, [...steps, newest, undone(newest)], psion(), NOW);
      expect([meters, new Set(effects)]).toEqual([before.meters, new Set(before.effects)]);
    }),
    RUNS,
  );
});

test("the ledger stays bounded and pays nothing twice, though the whole log is offered every time", () => {
  fc.assert(
    fc.property(fc.array(fc.integer({ min: 1, max: 60 }), { minLength: 5, maxLength: 10 }), (batches) => {
      const steps = [];
      let settled = ledgerWith(5000);
      for (const size of batches) {
        for (let added = 0; added < size; added++) steps.push(step(steps.length + 1, gain(POOL, -1)));
        settled = settle(settled, steps, ROOMY, NOW);
        expect(settled.ledger.length).toBe(Math.min(steps.length, LIMITS.ledger));
      }
      expect(settled.meters[POOL]).toBe(5000 - steps.length);
    }),
    { numRuns: 30 },
  );
});

test("psi recovers as much in many small steps of the clock as in one jump", () => {
  const resting = psion({ recovery: { perHour: 1, delay: 3 * HOUR } });
  const spent = settle(ledgerWith(), [step(1, gain(POOL, -9))], resting, NOW);
  fc.assert(
    fc.property(fc.array(fc.nat(15 * HOUR), { minLength: 1 }), (moments) => {
      const times = moments.toSorted((one, other) => one - other);
      const ticked = times.reduce((sofar, time) => settle(sofar, [], resting, clockAt(time)), spent);
      expect(ticked.meters).toEqual(settle(spent, [], resting, clockAt(times.at(-1))).meters);
    }),
    RUNS,
  );
});
