import { choices, gameSettings } from "../../platform/game-settings.ts";
import { SYSTEM } from "../../platform/system.ts";
import { tryRead } from "../../rules/errors.ts";
import { type LETHAL_SOAK, PENALTIES, readPenalties } from "../../rules/trinity/health.ts";
import {
  CONTROL_RESISTANCES,
  DAMAGE_BONUSES,
  DAMAGE_LEFT,
  DEFAULT_RULINGS,
  type Rulings,
  SHORTFALLS,
} from "../../rules/trinity/rulings.ts";
import { houseTables, type Table, withHouseTables } from "../../rules/trinity/tables.ts";
import { TURN_SECONDS } from "../../rules/trinity/traits.ts";
import { timed } from "./typed-rows.ts";

const RECOVERIES = ["rest", "hourly"] as const;

interface Settings extends Rulings {
  readonly damageLeft: (typeof DAMAGE_LEFT)[number];
  readonly weaponDamageLeft: (typeof DAMAGE_LEFT)[number];
  /** A dice formula, or blank for a roll of Psi dice. */
  readonly backlash: string;
  readonly poolMultiplier: number;
  readonly recovery: (typeof RECOVERIES)[number];
  readonly recoveryPerHour: number;
  readonly bashingPerNight: number;
  readonly daysPerLethal: number;
  readonly willpowerBuys: number;
  readonly woundPenalties: string;
  readonly lethalSoak: keyof typeof LETHAL_SOAK;
  readonly initiative: string;
  readonly turnSeconds: number;
}

declare global {
  interface SettingConfig {
    "psionics.trinity-tables": Table[];
    "psionics.trinity-weaponDamageLeft": string;
  }
}

const DEFAULTS: Settings = {
  ...DEFAULT_RULINGS,
  willpowerBuys: 1,
  woundPenalties: PENALTIES.join(", "),
  lethalSoak: "armourAlone",
  initiative: "1d10 + @initiative",
  turnSeconds: TURN_SECONDS,
  damageLeft: "levels",
  weaponDamageLeft: "levels",
  backlash: "",
  poolMultiplier: 2,
  recovery: "rest",
  recoveryPerHour: 1,
  bashingPerNight: 7,
  daysPerLethal: 7,
};

const SETTINGS = gameSettings("trinity", {
  defaults: DEFAULTS,
  words: (name, part) => `Trinity.Settings.${name}.${part}`,
  details: {
    shortfall: choices(SHORTFALLS, (way) => `Trinity.Ruling.${way}`),
    controlResistance: choices(CONTROL_RESISTANCES, (way) => `Trinity.Ruling.${way}`),
    damageBonus: choices(DAMAGE_BONUSES, (way) => `Trinity.Ruling.${way}`),
    damageLeft: choices(DAMAGE_LEFT, (way) => `Trinity.Ruling.${way}`),
    weaponDamageLeft: choices(DAMAGE_LEFT, (way) => `Trinity.Ruling.${way}`),
    recovery: choices(RECOVERIES, (way) => `Trinity.Ruling.${way}`),
    lethalSoak: choices(["armourAlone", "halfStamina", "allStamina"], (way) => `Trinity.Ruling.${way}`),
    poolMultiplier: { range: { min: 0.5, max: 10, step: 0.5 } },
    recoveryPerHour: { range: { min: 1, max: 20, step: 1 } },
    bashingPerNight: { range: { min: 0, max: 7, step: 1 } },
    daysPerLethal: { range: { min: 0, max: 60, step: 1 } },
    successOn: { range: { min: 2, max: 10, step: 1 } },
    willpowerBuys: { range: { min: 1, max: 3, step: 1 } },
    initiative: { requiresReload: true },
    turnSeconds: { range: { min: 1, max: 60, step: 1 }, requiresReload: true },
  },
});

export const setting = SETTINGS.get;

/** `checkFormula` throws for a formula that names anything but an actor's numbers and those `also` given. */
export function registerSettings(onPoolChange: () => void, checkFormula: (text: string, also?: object) => void): void {
  SETTINGS.register({
    recovery: { onChange: onPoolChange },
    poolMultiplier: { onChange: onPoolChange },
    backlash: { check: (text) => checkFormula(text, { shortfall: 1 }) },
    woundPenalties: { check: readPenalties },
    initiative: { check: checkFormula },
  });
  game.settings.register(SYSTEM, "trinity-tables", { scope: "world", config: false, type: Array, default: [] });
}

/** What a casting records, so that a later change of settings leaves it as it was. */
export function rulingsInForce(): Rulings & Pick<Settings, "damageLeft" | "backlash"> {
  return {
    shortfall: setting("shortfall"),
    controlResistance: setting("controlResistance"),
    willpowerBilled: setting("willpowerBilled"),
    damageBonus: setting("damageBonus"),
    successOn: setting("successOn"),
    tensTwice: setting("tensTwice"),
    damageLeft: setting("damageLeft"),
    backlash: formulaInForce("backlash"),
  };
}

/** Worlds of data format 1 could store any text. Until it is mended, the default holds. */
export function formulaInForce(name: "backlash" | "initiative"): string {
  const formula = setting(name).trim();
  return formula && Roll.validate(formula) ? formula : DEFAULTS[name];
}

/** The default holds while the stored text cannot be read. */
export function woundPenalties(): readonly number[] {
  return tryRead(() => readPenalties(setting("woundPenalties"))) ?? PENALTIES;
}

export function tablesInForce(): Table[] {
  return withHouseTables(game.settings.get(SYSTEM, "trinity-tables").map(timed));
}

export async function storeTables(tables: readonly Table[]): Promise<void> {
  await game.settings.set(SYSTEM, "trinity-tables", houseTables(tables));
}
