import { RulesError } from "./errors.ts";
import { LIMITS } from "./limits.ts";
import { numeralValue, plainText } from "./quantities/numerals.ts";

export interface Bounds {
  readonly min?: number;
  readonly max?: number;
}

/** A finite number within bounds, which default to 0 and the limit on magnitudes. */
export function quantity(field: string, value: unknown, { min = 0, max = LIMITS.magnitude }: Bounds = {}): number {
  if (value === undefined || value === null || value === "") throw new RulesError(field, "blank");
  if (typeof value !== "number" || !Number.isFinite(value)) {
    throw new RulesError(field, "notANumber", { value: shown(value) });
  }
  if (value < min) throw new RulesError(field, "tooLow", { value, min });
  if (value > max) throw new RulesError(field, "tooHigh", { value, max });
  return value;
}

export function whole(field: string, value: unknown, bounds?: Bounds): number {
  const number = quantity(field, value, bounds);
  if (!Number.isInteger(number)) throw new RulesError(field, "notWhole", { value: number });
  return number;
}

export function yesOrNo(field: string, value: unknown): boolean {
  if (typeof value !== "boolean") throw new RulesError(field, "notYesOrNo", { value: shown(value) });
  return value;
}

export function oneOf<T extends string | number>(field: string, value: unknown, choices: readonly T[]): T {
  if (value === undefined || value === null || value === "") throw new RulesError(field, "blank");
  const choice = choices.find((candidate) => candidate === value);
  if (choice === undefined) throw new RulesError(field, "notAChoice", { value: shown(value) });
  return choice;
}

/** Macros are untyped, so what the signature calls a list may not be one. */
export function list<T>(field: string, value: readonly T[], max: number): readonly T[] {
  const given: unknown = value;
  if (!Array.isArray(given)) throw new RulesError(field, "notAList");
  if (value.length > max) throw new RulesError(field, "tooMany", { max });
  return value;
}

/** Die faces, and exactly `count` of them where it is given. */
export function faces(field: string, dice: readonly unknown[], sides: number, count?: number): number[] {
  list(field, dice, LIMITS.dice);
  if (count !== undefined && dice.length !== count) {
    throw new RulesError(field, count === 1 ? "oneDie" : "diceCount", { count, given: dice.length });
  }
  return Array.from(dice, (face) => {
    if (typeof face === "number" && Number.isInteger(face) && face >= 1 && face <= sides) return face;
    throw new RulesError(field, "dieFace", { value: shown(face), sides });
  });
}

/** A number as people type it: " 7 ", "+3", a typographic minus, "1,000", "0,5", "٣٠". */
export function readNumber(field: string, text: string): number {
  const typed = plainText(text).trim();
  if (typed === "") throw new RulesError(field, "blank");
  const number = numeralValue(field, typed.replace(/^[-+−–]\s*/, ""));
  if (number instanceof RulesError) {
    throw number.code === "notANumber" ? new RulesError(field, "notANumber", { value: shown(typed) }) : number;
  }
  // Adding 0 turns "-0" into 0.
  return (/^[-−–]/.test(typed) ? -number : number) + 0;
}

export function readWhole(field: string, text: string, bounds?: Bounds): number {
  return whole(field, readNumber(field, text), bounds);
}

/** Dice as people type them: "7 8,10". A d10's 10 is printed as 0, so that counts too. */
export function readFaces(field: string, text: string, sides: number, count?: number): number[] {
  const words = plainText(text).match(/[^\s,;+]+/g);
  if (!words) throw new RulesError(field, "blank");
  const dice = words.map((word) => {
    if (sides === 10 && word === "0") return 10;
    return /^\d+$/.test(word) ? Number(word) : word;
  });
  return faces(field, dice, sides, count);
}

function shown(value: unknown): string {
  const text = typeof value === "string" || typeof value === "number" ? String(value) : typeof value;
  return text.slice(0, 40);
}
