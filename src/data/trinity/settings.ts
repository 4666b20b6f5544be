import { key } from "../../platform/i18n.ts";
import { SYSTEM } from "../../platform/system.ts";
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

const RECOVERIES = ["rest", "hourly"] as const;

interface Settings extends Rulings {
  readonly damageLeft: (typeof DAMAGE_LEFT)[number];
  /** A dice formula, or blank where the GM enters an amount. */
  readonly backlash: string;
  readonly poolMultiplier: number;
  readonly recovery: (typeof RECOVERIES)[number];
  readonly recoveryPerHour: number;
  readonly willpowerBuys: number;
  readonly woundPenalties: string;
  readonly lethalSoak: keyof typeof LETHAL_SOAK;
  readonly initiative: string;
  readonly turnSeconds: number;
}

type FreeText = "backlash" | "woundPenalties" | "initiative";
type Stored = { [Name in keyof Settings as `psionics.trinity-${Name}`]: Settings[Name] };

declare global {
  interface SettingConfig extends Stored {
    "psionics.trinity-tables": Table[];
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
  backlash: "",
  poolMultiplier: 2,
  recovery: "rest",
  recoveryPerHour: 1,
};

const NAMES = Object.keys(DEFAULTS).filter((name): name is keyof Settings => name in DEFAULTS);

/** The listeners are for the settings that pools follow from, and for those that are typed as free text. */
export function registerSettings(onPoolChange: () => void, onTextChange: () => void): void {
  const details = {
    shortfall: { choices: labelled(SHORTFALLS) },
    controlResistance: { choices: labelled(CONTROL_RESISTANCES) },
    damageBonus: { choices: labelled(DAMAGE_BONUSES) },
    damageLeft: { choices: labelled(DAMAGE_LEFT) },
    recovery: { choices: labelled(RECOVERIES), onChange: onPoolChange },
    poolMultiplier: { range: { min: 0.5, max: 10, step: 0.5 }, onChange: onPoolChange },
    recoveryPerHour: { range: { min: 1, max: 20, step: 1 } },
    willpowerBilled: {},
    backlash: { onChange: onTextChange },
    successOn: { range: { min: 2, max: 10, step: 1 } },
    tensTwice: {},
    willpowerBuys: { range: { min: 1, max: 3, step: 1 } },
    woundPenalties: { onChange: onTextChange },
    lethalSoak: { choices: labelled(["armourAlone", "halfStamina", "allStamina"]) },
    initiative: { onChange: onTextChange, requiresReload: true },
    turnSeconds: { range: { min: 1, max: 60, step: 1 }, requiresReload: true },
  } satisfies Record<keyof Settings, object>;

  for (const name of NAMES) {
    game.settings.register(SYSTEM, `trinity-${name}`, {
      name: key(`Trinity.Settings.${name}.name`),
      hint: key(`Trinity.Settings.${name}.hint`),
      scope: "world",
      config: true,
      type: typeof DEFAULTS[name] === "number" ? Number : typeof DEFAULTS[name] === "boolean" ? Boolean : String,
      default: DEFAULTS[name],
      ...details[name],
    });
  }
  game.settings.register(SYSTEM, "trinity-tables", { scope: "world", config: false, type: Array, default: [] });
}

export function setting<Name extends keyof Settings>(name: Name): Settings[Name] {
  // The compiler cannot follow a generic name through the prefix.
  return game.settings.get(SYSTEM, `trinity-${name satisfies keyof Settings as keyof Settings}`) as Settings[Name];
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
    backlash: setting("backlash").trim(),
  };
}

/** Foundry stores any text as a setting. The GM has been told of a bad one, and until it is mended the usual ones hold. */
export function woundPenalties(): readonly number[] {
  try {
    return readPenalties(setting("woundPenalties"));
  } catch {
    return PENALTIES;
  }
}

export function tablesInForce(): Table[] {
  return withHouseTables(game.settings.get(SYSTEM, "trinity-tables"));
}

export async function storeTables(tables: readonly Table[]): Promise<void> {
  await game.settings.set(SYSTEM, "trinity-tables", houseTables(tables));
}

function labelled(choices: readonly Extract<Settings[Exclude<keyof Settings, FreeText>], string>[]): object {
  return Object.fromEntries(choices.map((choice) => [choice, key(`Trinity.Ruling.${choice}`)]));
}
