import type { ModeKey } from "../../../rules/trinity/modes.ts";

type Use = readonly [key: ModeKey, level: number];

interface Aim {
  readonly result: string;
  readonly reach: "self" | "field" | "medium";
  readonly stat?: string;
  readonly allOut?: boolean;
  readonly cap?: number;
  readonly minimum?: number;
}

export interface Sample {
  readonly name: string;
  readonly glyph: string;
  readonly about: string;
  readonly modes: readonly [Use, ...Use[]];
  /** Dots by table. 0 leaves a table to the base dots and the targets. */
  readonly needs: Readonly<Record<string, number>>;
  readonly aim: Aim;
}

export const AT_A_TARGET = { range: 0, targets: 0 };

export const ARMOUR: Aim = { result: "modifier", stat: "soak", reach: "self", allOut: true };
export const BLAST: Aim = { result: "lethal", reach: "medium", allOut: true };
export const BLOW: Aim = { ...BLAST, result: "bashing" };
export const ORDER: Aim = { result: "control", reach: "field", allOut: true };
export const HINDER: Aim = { result: "modifier", stat: "difficulty", reach: "field", allOut: true, cap: 3 };
export const ON_A_THING: Aim = { result: "utility", reach: "medium" };
export const ON_A_PERSON: Aim = { result: "utility", reach: "field", allOut: true };
export const ON_SELF: Aim = { result: "utility", reach: "self" };
