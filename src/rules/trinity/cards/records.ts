import type { CardRecord } from "../../cards/record.ts";
import type { Aim } from "../aim.ts";
import type { BuildTerm, Shape } from "../build.ts";
import type { Declaration, ModeUse } from "../declaration.ts";
import type { Body, DamageRulings } from "../kind.ts";
import type { Caution, Mode } from "../modes.ts";
import type { Defence } from "../pool.ts";
import type { DamageType } from "../result-tables.ts";
import type { Rulings } from "../rulings.ts";
import type { Table } from "../tables.ts";

/** What Trinity's cards and their replies store. */

/** The names of answers and steps, which are stored and so never change. A kind of effect names its own. */
export const PAY = "pay";
export const BACKLASH = "backlash";
export const BURN = "burn";
export const YIELD = "yield";
export const RESIST = "resist";
export const COMBINE = "combine";
export const DEFY = "defy";
export const DEFEND = "defend";
/** A GM rules that a target is reached, though it is too far away or one too many. */
export const REACH = "reach";
/** The running effect that a target bears. */
export const BEAR = "accept";
/** The running effect that the psion keeps over the targets that it reached. */
export const KEEP = "keep";

export interface CastingData extends Required<Declaration> {
  readonly modes: readonly (Mode & ModeUse)[];
  readonly aim: Aim & Shape;
  readonly dice: readonly number[];
  readonly cautions: readonly Caution[];
  readonly rulings: Rulings & DamageRulings & { readonly backlash: string };
  readonly houseTables: readonly Table[];
  /** The psi in the pool when the dice were rolled. Null in data format 1. */
  readonly pool: number | null;
  /** The psi that a blind roll takes whatever its dice, so that the pool does not tell its player how it went. */
  readonly deposit: number;
}

/** What the ledger says of the price. */
export interface CastingWorld {
  readonly drawn: number;
  /** The pool ran dry. */
  readonly isShort: boolean;
}

export type CastingRecord = CardRecord<CastingData, CastingWorld>;

export interface Attack {
  readonly type: DamageType;
  /** Before extra successes and soak. */
  readonly levels: number;
  /** In metres, or 0 where it is not checked. */
  readonly range: number;
  /** It can be blocked and parried. */
  readonly isClose: boolean;
  /** A running effect, whose damage and Range are exactly what was bought. */
  readonly isPsi: boolean;
  /** The id of the weapon that spent a shot, if any. */
  readonly shotFrom: string;
}

export interface PoolRoll {
  readonly dice: readonly number[];
  /** The successes that a point of Willpower bought. */
  readonly bought: number;
  readonly parts: readonly { readonly label: string; readonly dice: number }[];
}

export interface ActionData extends PoolRoll {
  readonly difficulty: number;
  readonly rulings: DamageRulings;
  readonly hit: Attack | null;
}

export type ActionRecord = CardRecord<ActionData>;

declare module "../../cards/record.ts" {
  interface ReplyData {
    trinityAllocation: Shape & {
      readonly points: readonly { readonly table: string; readonly points: number }[];
      /** The psi that the price could draw on. Null in data format 1. */
      readonly pool: number | null;
    };
    /** A willing target rolls no dice. */
    trinityResistance: { readonly dice: readonly number[] };
    trinityDefence: PoolRoll & { readonly defence: Defence };
    trinityDamage: Body;
    /** `levelsLeft` are the health levels that the shortfall left. */
    trinityBacklash: {
      readonly dice: readonly number[];
      readonly shortfall: number;
      readonly amount: number;
      readonly levelsLeft: number;
    };
  }
}

export type Term =
  | BuildTerm
  | "dice"
  | "difficulty"
  | "baseDots"
  | "points"
  | "backlash"
  | "damage"
  | "resistDice"
  | "resisted"
  | "defenceDice"
  | "defended"
  | "landed"
  | "soak"
  | "damageDice"
  | "levels";
