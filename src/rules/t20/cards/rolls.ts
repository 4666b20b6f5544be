import type { Figures } from "../../cards/figures.ts";
import { LIMITS } from "../../limits.ts";
import { TAKE_TEN } from "../checks.ts";
import type { KindTerm } from "../kinds.ts";

type RollName = "check" | "focus" | "attack" | "save" | "concentration" | "attacker" | "defender" | "join";

/** Every number that a T20 card has. `T20.Term` in the texts has a name for each. */
export type Term =
  | KindTerm
  | `${RollName}-${"dice" | "bonus"}`
  | "dc"
  | "cost"
  | "upkeep"
  | "fortitude"
  | "distance"
  | "confirm"
  | "critical"
  | "ac"
  | "stamina"
  | "lifeblood"
  | "concentration-dc"
  | "rank"
  | "psi"
  | "talents";

export type T20Figures = Figures<Term>;

export const SIGNED = { min: -LIMITS.magnitude };

/** A d20 and what is added to it, as stored. It has no die when 10 was taken. */
export interface StoredRoll {
  readonly dice: readonly number[];
  readonly bonus: number;
}

export interface Rolled {
  readonly faces: readonly number[];
  readonly face: number;
  readonly bonus: number;
  readonly total: number;
}

/** Whose roll it is, where a card has several of one name. `prefix` starts its keys, and is the actor unless given. */
export interface Whose {
  readonly actor?: string;
  readonly prefix?: string;
}

export function keyed(term: Term, { actor, prefix = actor }: Whose): { key: string; actor?: string } {
  return { key: prefix ? `${prefix}-${term}` : term, ...(actor && { actor }) };
}

export function d20(figures: T20Figures, name: RollName, stored: StoredRoll, whose: Whose = {}): Rolled {
  const faces = figures.dice(`${name}-dice`, stored.dice, 20, keyed(`${name}-dice`, whose));
  const bonus = figures.number(`${name}-bonus`, stored.bonus, { ...SIGNED, ...keyed(`${name}-bonus`, whose) });
  const [face = TAKE_TEN] = faces;
  return { faces, face, bonus, total: face + bonus };
}
