import type { StoredRoll } from "./rolls.ts";

/** The replies that T20 cards take. Each keeps the numbers that its actor had when it answered. */

/** The attacker's d20, then the defender's. The bonus is the defender's. */
export interface BreachAnswer extends StoredRoll {
  readonly shield: string;
  readonly covers: readonly string[];
  readonly mirror: boolean;
}

export interface HitAnswer {
  readonly armour: number;
  readonly ac: number;
  readonly touchAc: number;
  readonly save: StoredRoll;
  /** Damage that the GM set for this target, where the card has none of its own. */
  readonly dice: readonly number[];
  readonly sides: number;
  readonly bonus: number;
  /** Stamina and Lifeblood before the hit. Null in data format 1. */
  readonly before: { readonly stamina: number; readonly lifeblood: number } | null;
}

export interface ConcentrationAnswer extends StoredRoll {
  readonly ends: readonly string[];
}

export interface SlamAnswer extends StoredRoll {
  readonly target: string;
  readonly sides: number;
}

export interface DoseAnswer {
  readonly facts: Readonly<Record<string, number>>;
}

/** Where a token stood and where it was put, so that it can be put back. */
export interface MoveAnswer {
  readonly scene: string;
  readonly token: string;
  readonly from: { readonly x: number; readonly y: number };
  readonly to: { readonly x: number; readonly y: number };
}

export interface JoinAnswer extends StoredRoll {
  readonly pool: number;
  readonly ranks: number;
}

export interface LinkAnswer {
  /** The active member first. */
  readonly members: readonly string[];
}

declare module "../../cards/record.ts" {
  interface ReplyData {
    t20Breach: BreachAnswer;
    t20Hit: HitAnswer;
    t20Concentration: ConcentrationAnswer;
    t20Slam: SlamAnswer;
    t20Dose: DoseAnswer;
    t20Move: MoveAnswer;
    t20Join: JoinAnswer;
    t20Link: LinkAnswer;
  }
}
