import fc from "fast-check";
import { declare } from "../../../src/rules/trinity/declaration.ts";
import { tally } from "../../../src/rules/trinity/dice.ts";
import { roll } from "../../../src/rules/trinity/resolve.ts";
import { DEFAULT_RULINGS } from "../../../src/rules/trinity/rulings.ts";

/** `count` faces, of which so many succeed and none is a 1. */
export const dice = (count, successes) => Array.from({ length: count }, (_, at) => (at < successes ? 8 : 3));

/** Every way that `count` d10 can fall. */
export function* everyRoll(count) {
  for (let code = 0; code < 10 ** count; code++) {
    yield Array.from({ length: count }, (_, place) => 1 + (Math.floor(code / 10 ** place) % 10));
  }
}

export const aimAt = (result, more = {}) => ({
  result,
  needs: [],
  allOut: true,
  cap: null,
  minimum: 0,
  goal: 0,
  ...more,
});

export function buildOf(casting, aim, rulings = DEFAULT_RULINGS) {
  return { rolled: roll(declare(casting, rulings), tally(casting.dice, rulings)), aim, rulings };
}

const upTo = (max, min = 0) => fc.integer({ min, max });

export const anyCasting = fc
  .record({
    dice: fc.array(upTo(10, 1), { minLength: 1, maxLength: 10, size: "max" }),
    modes: fc.array(fc.record({ level: upTo(5, 1), score: upTo(5) }), { minLength: 1, maxLength: 3 }),
    extraPsi: fc.oneof(fc.constant(0), upTo(5)),
    willpower: fc.boolean(),
    impressive: fc.boolean(),
    mastered: fc.boolean(),
    enhancer: upTo(3),
  })
  .map((casting) => {
    const learned = casting.modes.map(({ score }) => score).filter(Boolean);
    return {
      ...casting,
      psi: casting.dice.length,
      extraPsi: learned.length ? Math.min(casting.extraPsi, ...learned) : 0,
    };
  });

export const anyAim = fc.record({
  result: fc.constantFrom("bashing", "lethal", "modifier", "control", "utility"),
  needs: fc.uniqueArray(fc.record({ table: fc.constantFrom("range", "duration", "area"), dots: upTo(5) }), {
    selector: ({ table }) => table,
  }),
  allOut: fc.boolean(),
  cap: fc.option(upTo(6, 1)),
  minimum: upTo(2),
  goal: upTo(4),
});
