import { RulesError } from "../errors.ts";
import { faces, list, whole, yesOrNo } from "../input.ts";
import { LIMITS } from "../limits.ts";
import { sum } from "../sum.ts";
import { modifier } from "./abilities.ts";
import { chanceToMeet, meets } from "./checks.ts";
import { record } from "./input.ts";

export const TALENTS = ["telepathy", "psychokinesis", "telesentience", "jump", "control"] as const;
export type ShippedTalent = (typeof TALENTS)[number];
/** One of the author's, or the name of a group's own. */
export type Talent = string;

export const TALENT_OF = {
  shield: "telepathy",
  commune: "telepathy",
  assault: "telepathy",
  telekinesis: "psychokinesis",
  quantumKinesis: "psychokinesis",
  farsense: "telesentience",
  extraSensoryPerception: "telesentience",
  precognition: "telesentience",
  teleport: "jump",
  apport: "jump",
  conscious: "control",
  unconscious: "control",
} as const satisfies Record<string, ShippedTalent>;
export type ShippedDiscipline = keyof typeof TALENT_OF;
/** A group's own is its Talent and its name, "telepathy|Dreamwalking", so that a usage or a card needs no other record of it. */
export type Discipline = ShippedDiscipline | `${Talent}|${string}`;

// Object.keys forgets the type of the keys.
export const DISCIPLINES = Object.keys(TALENT_OF) as readonly ShippedDiscipline[];

export function isShipped(key: string): boolean {
  return [...TALENTS, ...DISCIPLINES].some((each) => each === key);
}

export function ownDiscipline(talent: Talent, name: string): Discipline {
  return `${talent}|${name}`;
}

export function ownName(discipline: string): string {
  return discipline.slice(discipline.indexOf("|") + 1);
}

export function talentOf(discipline: Discipline): Talent {
  const shipped = DISCIPLINES.find((each) => each === discipline);
  return shipped ? TALENT_OF[shipped] : (discipline.split("|")[0] ?? "");
}

/** The usual start is 2d8 + the average of the Con and Wis modifiers. The single die of growth option one stands alone. */
export function startingPsi(dice: readonly number[], con: number, wis: number): number {
  if (dice.length === 1) return sum(dice);
  return Math.max(sum(dice) + Math.floor((modifier(con) + modifier(wis)) / 2), 1);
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
