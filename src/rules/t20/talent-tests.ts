import { RulesError } from "../errors.ts";
import type { Dice } from "../formula.ts";
import { faces, list, whole, yesOrNo } from "../input.ts";
import { LIMITS } from "../limits.ts";
import { sum } from "../sum.ts";
import { modifier } from "./abilities.ts";
import { chanceToMeet, meets } from "./checks.ts";
import { record } from "./input.ts";

/** A new psionic's PSI, and the tests for each further Talent. */

/** The usual start is 2d8 + the average of the Con and Wis modifiers. The single die of growth option one stands alone. */
export function startingPsi(dice: readonly number[], con: number, wis: number): number {
  if (dice.length === 1) return sum(dice);
  return Math.max(sum(dice) + Math.floor((modifier(con) + modifier(wis)) / 2), 1);
}

/** The PSI from each way in which one or two dice can fall. */
export function possiblePsi({ count, sides }: Dice, con: number, wis: number): number[] {
  const all = Array.from({ length: sides }, (_, index) => index + 1);
  const throws = count === 1 ? all.map((face) => [face]) : all.flatMap((one) => all.map((other) => [one, other]));
  return throws.map((dice) => startingPsi(dice, con, wis));
}

export interface TalentTesting {
  readonly psi: number;
  readonly natural?: boolean;
  /** d20 faces in rolling order. */
  readonly dice: readonly number[];
}

export interface TalentTest {
  readonly dc: number;
  /** More than one only after a natural 20 that still failed. */
  readonly faces: readonly number[];
  readonly total: number;
  readonly passed: boolean;
}

export interface TalentsGained {
  /** How many, the first included. */
  readonly talents: number;
  readonly tests: readonly TalentTest[];
}

export function testTalents(testing: TalentTesting): TalentsGained {
  const { psi, natural = false, dice } = record("testing", testing);
  const bonus = modifier(whole("psi", psi, { min: 1 }));
  const dcs = talentDcs(yesOrNo("natural", natural));
  const unread = [...list("dice", dice, LIMITS.magnitude)];

  const tests: TalentTest[] = [];
  for (const dc of dcs) if (tests.every(({ passed }) => passed)) tests.push(testTalent(dc, bonus, unread));
  return { talents: 1 + tests.filter(({ passed }) => passed).length, tests };
}

/** For the second Talent and each one after it. */
export function talentDcs(natural: boolean): number[] {
  return [10, 15, 20, 25].map((dc) => (natural ? dc + 3 : dc));
}

/** The chance of gaining each Talent after the first, where each of `scores` is equally likely to be tested. */
export function talentChances(scores: readonly number[], natural: boolean): number[] {
  const dcs = talentDcs(natural);
  const toReach = (score: number, last: number): number =>
    dcs.slice(0, last + 1).reduce((chance, dc) => chance * chanceToPass(modifier(score), dc), 1);
  return dcs.map((_, last) => sum(scores.map((score) => toReach(score, last))) / scores.length);
}

function chanceToPass(bonus: number, dc: number): number {
  return meets(20, bonus, dc) ? chanceToMeet(bonus, dc) : chanceToPass(bonus + 5, dc) / 20;
}

function testTalent(dc: number, bonus: number, unread: number[], twenties: readonly number[] = []): TalentTest {
  const [face] = faces("dice", unread.splice(0, 1), 20);
  if (face === undefined) throw new RulesError("dice", "tooFewTalentDice", { dc });
  const raised = bonus + 5 * twenties.length;
  const passed = meets(face, raised, dc);
  if (face === 20 && !passed) return testTalent(dc, bonus, unread, [...twenties, face]);
  return { dc, faces: [...twenties, face], total: face + raised, passed };
}
