import fc from "fast-check";
import { RulesError } from "../../../src/rules/errors.ts";
import { rangesOf } from "../../../src/rules/t20/price-parts.ts";
import { SENSES } from "../../../src/rules/t20/tables.ts";
import type { Choices, Usage } from "../../../src/rules/t20/usage.ts";
import { USAGE_KEYS, USAGES } from "../../../src/rules/t20/usages.ts";

export const SEEDED = { seed: 20, numRuns: 500 };

export const D20 = Array.from({ length: 20 }, (_, index) => index + 1);

/** The field and the code of the RulesError that a call throws. */
export function refusal(call: () => unknown): string {
  try {
    call();
  } catch (error) {
    if (error instanceof RulesError) return `${error.field}: ${error.code}`;
    throw error;
  }
  return "nothing was refused";
}

/** Any of the 25 usages, with any choices that it allows. */
export const anyUse: fc.Arbitrary<{ usage: Usage; choices: Choices }> = fc.constantFrom(...USAGE_KEYS).chain((key) =>
  fc.record({
    usage: fc.constant<Usage>(USAGES[key]),
    choices: fc.record({
      range: fc.constantFrom(...rangesOf(USAGES[key])),
      kg: fc.double({ min: 0.01, max: 1e7, noNaN: true }),
      days: fc.double({ min: 0.01, max: 1e5, noNaN: true }),
      senses: fc.subarray([...SENSES], { minLength: 1 }),
      targets: fc.nat(6),
      speed: fc.integer({ min: 1, max: 4 }),
      bypassArmour: fc.boolean(),
      tier: fc.integer({ min: 1, max: 5 }),
      shift: fc.constantFrom("simple", "difficult", "extreme"),
      amount: fc.integer({ min: 1, max: 12 }),
      targetBonus: fc.integer({ min: -5, max: 12 }),
    }),
  }),
);
