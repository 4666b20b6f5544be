import { Figures } from "../../cards/figures.ts";
import { type CardRecord, type Outcome, OWN_STEP, type WantedStep } from "../../cards/record.ts";
import { combine, gain, POOL } from "../../changes.ts";
import { RulesError } from "../../errors.ts";
import { GM_ONLY, type Secret, secret } from "../../secrets.ts";
import { sum } from "../../sum.ts";
import { PSI } from "../running.ts";
import { startingPsi, type TalentTest, testTalents } from "../talent-tests.ts";
import { type Talent, TALENTS } from "../talents.ts";
import type { T20Figures } from "./rolls.ts";

/** Becoming a psionic, and growing as one. */

export interface Awakening {
  readonly natural: boolean;
  readonly ranking: readonly Talent[];
  readonly level: number;
  readonly dice: readonly number[];
  readonly con: number;
  readonly wis: number;
  readonly standIn: number | null;
  readonly tests: readonly number[];
  readonly before: number;
}

export interface Awakened {
  readonly psi: number;
  readonly tests: readonly TalentTest[];
  readonly talents: readonly Talent[];
  /** The feat is for level 1, unless the GM allows it later. */
  readonly isLate: Secret<boolean>;
}

/** An override of PSI leaves the tests as they were rolled: the GM sets the number of Talents apart. */
export function awakened(data: Awakening, figures: T20Figures = new Figures()): Awakened {
  const rolled = startingPsi(data.dice, data.con, data.wis);
  const { tests, talents } = testTalents({ psi: data.standIn ?? rolled, natural: data.natural, dice: data.tests });
  const count = figures.number("talents", talents, { min: 1, max: TALENTS.length });
  const psi = figures.number("psi", rolled, { min: 1 });
  return { psi, tests, talents: data.ranking.slice(0, count), isLate: secret(data.level > 1, GM_ONLY) };
}

export function resolveAwakening({ data, caster, overrides }: CardRecord<Awakening, unknown>): Outcome<Awakened> {
  const figures: T20Figures = new Figures(overrides);
  const result = awakened(data, figures);
  return { figures: figures.all, steps: [raising(caster, result.psi - data.before)], awaits: [], result };
}

export function resolveGrowth({
  data,
  caster,
  overrides,
}: CardRecord<{ readonly dice: readonly { readonly face: number }[] }, unknown>): Outcome<number> {
  const figures: T20Figures = new Figures(overrides);
  const grown = figures.number("psi", sum(data.dice.map(({ face }) => face)));
  return { figures: figures.all, steps: [raising(caster, grown)], awaits: [], result: grown };
}

function raising(actor: string, amount: number): WantedStep {
  return { name: OWN_STEP, actor, changes: combine(gain(PSI, amount), gain(POOL, Math.max(amount, 0))) };
}

/** Whether the tests for Talents call for one more d20. */
export function needsAnotherTest(data: Awakening): boolean {
  try {
    awakened(data);
    return false;
  } catch (error) {
    if (error instanceof RulesError && error.code === "tooFewTalentDice") return true;
    throw error;
  }
}
