import { describe, expect, test } from "vitest";
import { combine, gain, lose, POOL } from "../../src/rules/changes.ts";
import { DAY, HOUR, rounds, seconds } from "../../src/rules/clock.ts";
import { modifierTo } from "../../src/rules/effects.ts";
import { pack, unpack } from "../../src/rules/ledger/pack.ts";
import { followerId } from "../../src/rules/ledger/state.ts";
import { settle } from "../../src/rules/ledger/settle.ts";
import { LIMITS } from "../../src/rules/limits.ts";
import { REST_STEP, resting } from "../../src/rules/rest.ts";
import { clockAt, effect, ledgerWith, momentAt, psion, revised, step, undone, WOUNDS } from "./samples.ts";

const after = (steps, from = ledgerWith(), who = psion(), time = 0) => settle(from, steps, who, clockAt(time));
const poolAfter = (...args) => after(...args).meters[POOL];
const idsOf = ({ effects }) => effects.map(({ id }) => id);

describe("a price", () => {
  test("may take the very last point", () => {
    const { meters, ledger } = after([step(1, lose(POOL, 10))]);
    expect([meters[POOL], ledger[0].short]).toEqual([0, []]);
  });

  test("above the pool leaves its shortfall on record, and undo returns only what was paid", () => {
    const dear = step(1, lose(POOL, 7));
    expect(after([dear], ledgerWith(4)).ledger[0].short).toEqual([{ meter: POOL, amount: -3 }]);
    expect(poolAfter([dear, undone(dear)], ledgerWith(4))).toBe(4);
  });

  test("spills into another meter where the game says so, and undo heals that too", () => {
    const bounds = () => ({ ...psion().bounds(), [POOL]: { min: 0, max: 10, spill: { meter: WOUNDS, sign: 1 } } });
    const dear = step(1, lose(POOL, 7));
    expect(after([dear], ledgerWith(4), psion({ bounds })).meters).toEqual({ [POOL]: 0, [WOUNDS]: 3 });
    expect(after([dear, undone(dear)], ledgerWith(4), psion({ bounds })).meters).toEqual(ledgerWith(4).meters);
  });

  test("is paid by the first of two rival answers, even where that one is free", () => {
    expect(poolAfter([step(1, lose(POOL, 2)), step(1, lose(POOL, 5))])).toBe(8);
    expect(poolAfter([step(1), step(1, lose(POOL, 5))])).toBe(10);
  });

  test("leaves a number that was typed above the maximum where it is, less the price", () => {
    expect(poolAfter([step(1, lose(POOL, 2))], ledgerWith(15))).toBe(13);
  });

  test("on a meter that the actor lacks changes nothing", () => {
    expect(after([step(1, lose("biography", 2))]).meters).toEqual(ledgerWith().meters);
  });
});

describe("a rest that is undone and redone", () => {
  const [spent, later] = [step(1, lose(POOL, 3)), step(3, combine(lose(POOL, 9), gain(WOUNDS, 3)))];
  const rest = { ...step(2, resting({ days: 0, inHospital: false })), name: REST_STEP };
  const sleeper = psion({ endsInSleep: () => true, healing: ({ meters }) => combine(lose(WOUNDS, meters[WOUNDS])) });
  const redone = { ...rest, revision: 2 };

  test("leaves later changes as they were, even where Undo emptied the pool", () => {
    expect(after([spent, rest, later, undone(rest), redone], ledgerWith(), sleeper).meters).toEqual({
      [POOL]: 1,
      [WOUNDS]: 3,
    });
  });

  test("does not give back what has been refunded in between", () => {
    const small = step(3, lose(POOL, 5));
    expect(poolAfter([spent, rest, small, undone(rest), undone(spent), redone], ledgerWith(), sleeper)).toBe(5);
  });
});

describe("undo", () => {
  const [first, second] = [step(1, lose(POOL, 3)), step(2, lose(POOL, 4))];

  test("keeps later changes, typed ones included", () => {
    expect(poolAfter([first, second, undone(first)])).toBe(6);
    expect(poolAfter([first, undone(first)], { ...after([first]), meters: ledgerWith(2).meters })).toBe(5);
  });

  test("of healing at the maximum takes back only what was healed", () => {
    const healing = step(1, gain(POOL, 5));
    expect(poolAfter([healing, undone(healing)], ledgerWith(8))).toBe(8);
  });

  test("never overfills a pool that has recovered since", () => {
    expect(poolAfter([first, step(2, gain(POOL, 3)), undone(first)])).toBe(10);
  });

  test.each([
    ["a loss", POOL, -4, 10],
    ["a wound", WOUNDS, 3, 0],
  ])("of %s and then of its healing leaves neither", (_, meter, amount, whole) => {
    const [hurt, healed] = [step(1, gain(meter, amount)), step(2, gain(meter, -amount))];
    expect(after([hurt, healed, undone(hurt), undone(healed)]).meters[meter]).toBe(whole);
  });

  test("of a wound that has been healed leaves a later wound", () => {
    const [first, healed, second] = [step(1, gain(WOUNDS, 2)), step(2, lose(WOUNDS, 2)), step(3, gain(WOUNDS, 3))];
    expect(after([first, healed, second, undone(first)]).meters[WOUNDS]).toBe(3);
  });

  test("of one of two wounds leaves their healing to the other", () => {
    const [first, second, healed] = [step(1, gain(WOUNDS, 2)), step(2, gain(WOUNDS, 3)), step(3, lose(WOUNDS, 2))];
    expect(after([first, second, healed, undone(first)]).meters[WOUNDS]).toBe(1);
    expect(after([first, second, healed, undone(first), undone(healed)]).meters[WOUNDS]).toBe(3);
  });

  test("of healing brings back a wound as it has been overridden since", () => {
    const [hurt, healed] = [step(1, gain(WOUNDS, 5)), step(2, lose(WOUNDS, 5))];
    const lighter = [hurt, healed, revised(hurt, gain(WOUNDS, 2))];
    expect(after(lighter).meters[WOUNDS]).toBe(0);
    expect(after([...lighter, undone(healed)]).meters[WOUNDS]).toBe(2);
  });

  test("by two users at once refunds once, and redo pays again", () => {
    const steps = [first, second, undone(first), undone(first)];
    expect([poolAfter(steps), poolAfter([...steps, revised(undone(first))])]).toEqual([6, 3]);
  });

  test("brings back an effect that the step ended, unless that effect's own casting was undone", () => {
    const [raise, breach] = [step(1, { start: [effect("shield")] }), step(2, { end: ["shield"] })];
    expect(idsOf(after([raise, breach, undone(breach)]))).toEqual(["shield"]);
    expect(idsOf(after([raise, breach, undone(raise), undone(breach)]))).toEqual([]);
  });
});

describe("an override", () => {
  test("replaces the price", () => {
    const cast = step(1, lose(POOL, 3));
    expect(poolAfter([cast, step(2, lose(POOL, 1)), revised(cast, lose(POOL, 5))])).toBe(4);
  });

  test("keeps an effect's clock, and does not raise one that has ended", () => {
    const cast = step(1, { start: [effect("ward", { lasts: seconds(60) })] });
    const longer = revised(cast, { start: [effect("ward", { lasts: seconds(90), start: momentAt(30) })] });
    expect(after([cast, longer]).effects).toMatchObject([{ start: { time: 0 }, lasts: { count: 90 } }]);
    expect(idsOf(after([cast, step(2, { end: ["ward"] }), longer]))).toEqual([]);
  });
});

describe("upkeep", () => {
  const cast = step(1, { start: [effect("hold", { upkeep: { cost: 3, every: rounds(1), paid: 1 } })] });
  const pay = (opened, from) => step(opened, lose(POOL, 3), { renew: [{ effect: "hold", from, periods: 1 }] });

  test("is paid once for a period, however many pay it", () => {
    expect(poolAfter([cast, pay(2, 1), pay(3, 1)])).toBe(7);
    expect(poolAfter([cast, pay(2, 1), pay(3, 2)])).toBe(4);
  });

  test("is not paid for an effect that has been dropped", () => {
    expect(poolAfter([cast, step(2, { end: ["hold"] }), pay(3, 1)])).toBe(10);
  });

  test("is owed again once its payment is undone", () => {
    const { meters, effects } = after([cast, pay(2, 1), undone(pay(2, 1))]);
    expect([meters[POOL], effects[0].upkeep.paid]).toEqual([10, 1]);
  });
});

describe("time", () => {
  const addict = psion({
    bounds: ({ effects }) => ({ [POOL]: { min: 0, max: 10 + modifierTo("psi", effects) } }),
    aftermath: (ended) => combine(ended.id === "high" ? { start: [effect(followerId(ended), { name: "crash" })] } : {}),
  });
  const high = effect("high", { lasts: seconds(HOUR), modifiers: [{ stat: "psi", amount: 6 }] });
  const dose = step(1, { start: [high] }, gain(POOL, 6));

  test("ends an effect once, with its aftermath and the maximum that it raised", () => {
    const dosed = after([dose], ledgerWith(), addict, HOUR - 1);
    const crashed = after([dose], dosed, addict, HOUR);
    expect([dosed.meters[POOL], crashed.meters[POOL], idsOf(crashed)]).toEqual([16, 10, ["high>"]]);
    expect(after([dose], crashed, addict, DAY)).toBe(crashed);
  });

  test("loses the aftermath too when its cause is undone", () => {
    expect(idsOf(after([dose, undone(dose)], after([dose], ledgerWith(), addict, HOUR), addict, HOUR))).toEqual([]);
  });

  test("recovers psi by whole hours after the delay, which starts again at each spending", () => {
    const recovering = psion({ recovery: { perHour: 1, delay: 3 * HOUR } });
    const steps = [step(1, lose(POOL, 5)), step(2, lose(POOL, 1))];
    const spent = after(steps.slice(0, 1), ledgerWith(), recovering);
    expect([3.9, 4, 6.5, 99].map((hours) => poolAfter([], spent, recovering, hours * HOUR))).toEqual([5, 6, 8, 10]);
    expect(poolAfter([], after(steps, spent, recovering, 2 * HOUR), recovering, 6 * HOUR)).toBe(5);
  });
});

test("a full ledger closes its oldest card, which is then neither paid again nor undone", () => {
  const steps = Array.from({ length: LIMITS.ledger + 1 }, (_, index) => step(index + 1, gain(POOL, index % 2 || -1)));
  const full = after(steps);
  expect([full.ledger.length, full.closedAt]).toEqual([LIMITS.ledger, 1]);
  expect(after([...steps, undone(steps[0])], full)).toBe(full);
});

test("one write stays under 16 kB, however long the campaign and the names in it", () => {
  const wordy = (opened) => {
    const ward = effect(`ward${opened}`, { name: "Преломление ".repeat(5), note: "é".repeat(LIMITS.intent) });
    return {
      ...step(opened, gain(POOL, opened % 2 || -1), { start: [ward], end: [`ward${opened - 3}`] }),
      label: ward.name,
    };
  };
  let settled = ledgerWith();
  for (let opened = 1; opened <= 300; opened++) {
    settled = after([wordy(opened)], settled);
    expect(Buffer.byteLength(JSON.stringify([settled.meters, pack(settled, "me")]))).toBeLessThan(16_000);
  }
  expect(unpack(pack(settled, "me"), "me", false).ledger).toMatchObject(settled.ledger);
});

describe("a stored ledger", () => {
  const stored = pack(after([step(1, lose(POOL, 1), { start: [effect("ward")] })]), "me");

  test("counts for nothing on another actor", () => {
    expect(unpack(stored, "copy", false)).toMatchObject({ effects: [], ledger: [] });
  });

  test("with no stamp is adopted, but not by a token that only inherits it", () => {
    const old = { ...stored, actor: "", ledger: stored.ledger.map((entry) => ({ ...entry, actor: "me" })) };
    expect([idsOf(unpack(old, "me", false)), idsOf(unpack(old, "me", true))]).toEqual([["ward"], ["ward"]]);
    expect(idsOf(unpack(old, "token", true))).toEqual([]);
  });
});
