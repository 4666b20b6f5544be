import { oneOf, whole, yesOrNo } from "../input.ts";
import { type Scoring, SIDES } from "./dice.ts";
import { object } from "./input.ts";

export const SHORTFALLS = ["largest", "sum"] as const;
export const CONTROL_RESISTANCES = ["level", "dots"] as const;
export const DAMAGE_BONUSES = ["dots", "extraPsi"] as const;
export const DAMAGE_LEFT = ["levels", "dice"] as const;

/** The GM's answers where the author's text leaves a casting open. */
export interface Rulings extends Scoring {
  /** How the shortfalls of several Modes make one difficulty. */
  readonly shortfall: (typeof SHORTFALLS)[number];
  /** What resistance to Control comes off. */
  readonly controlResistance: (typeof CONTROL_RESISTANCES)[number];
  /** Whether the Willpower point costs a point of psi as well. */
  readonly willpowerBilled: boolean;
  /** What is halved and added to damage beyond the end of the table. */
  readonly damageBonus: (typeof DAMAGE_BONUSES)[number];
}

export const DEFAULT_RULINGS: Rulings = {
  shortfall: "largest",
  controlResistance: "level",
  willpowerBilled: false,
  damageBonus: "dots",
  successOn: 7,
  tensTwice: false,
};

export function readRulings(given: Partial<Rulings> = {}): Rulings {
  const {
    shortfall = DEFAULT_RULINGS.shortfall,
    controlResistance = DEFAULT_RULINGS.controlResistance,
    willpowerBilled = DEFAULT_RULINGS.willpowerBilled,
    damageBonus = DEFAULT_RULINGS.damageBonus,
    successOn = DEFAULT_RULINGS.successOn,
    tensTwice = DEFAULT_RULINGS.tensTwice,
  } = object("rulings", given);
  return {
    shortfall: oneOf("shortfall", shortfall, SHORTFALLS),
    controlResistance: oneOf("controlResistance", controlResistance, CONTROL_RESISTANCES),
    willpowerBilled: yesOrNo("willpowerBilled", willpowerBilled),
    damageBonus: oneOf("damageBonus", damageBonus, DAMAGE_BONUSES),
    successOn: whole("successOn", successOn, { min: 2, max: SIDES }),
    tensTwice: yesOrNo("tensTwice", tensTwice),
  };
}
