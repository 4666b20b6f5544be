import { key } from "../../platform/i18n.ts";
import { SYSTEM } from "../../platform/system.ts";
import { ABILITIES } from "../../rules/t20/abilities.ts";
import {
  DEFAULT_RULINGS,
  FAILURE_COSTS,
  FORTITUDE_DCS,
  GROWTH_OPTIONS,
  RECOVERIES,
  type Rulings,
} from "../../rules/t20/rulings.ts";

type Name = keyof Rulings;
type Stored = { [Each in Name as `psionics.t20-${Each}`]: Rulings[Each] };

declare global {
  interface SettingConfig extends Stored {}
}

// Object.keys forgets the type of the keys.
const NAMES = Object.keys(DEFAULT_RULINGS) as Name[];

function labelled<T extends string>(values: readonly T[], label: (value: T) => string): Record<string, string> {
  return Object.fromEntries(values.map((value) => [value, label(value)]));
}

/** Every ruling is a world setting. */
export function registerRulings(): void {
  const abilities = labelled(ABILITIES, (ability) => key(`T20.Ability.${ability}`));
  const { psi: _psi, ...others } = abilities;
  const choices: Partial<Record<Name, Record<string, string>>> = {
    keyAbility: abilities,
    growthAbility: others,
    failureCost: labelled(FAILURE_COSTS, (cost) => key(`T20.Settings.failureCost.${cost}`)),
    recovery: labelled(RECOVERIES, (way) => key(`T20.Settings.recovery.${way}`)),
    fortitudeDc: labelled(FORTITUDE_DCS, (way) => key(`T20.Settings.fortitudeDc.${way}`)),
    growth: labelled(GROWTH_OPTIONS, (option) => key(`T20.Settings.growth.${option}`)),
  };
  for (const name of NAMES) {
    const kind = choices[name] ? { type: String, choices: choices[name] } : { type: Boolean };
    const setting = {
      name: key(`T20.Settings.${name}.name`),
      hint: key(`T20.Settings.${name}.hint`),
      scope: "world",
      config: true,
      default: DEFAULT_RULINGS[name],
      ...kind,
    };
    // The compiler checks a setting against one name, and this is a union of twelve.
    game.settings.register(SYSTEM, `t20-${name}`, setting as never);
  }
}

export function ruling<Each extends Name>(name: Each): Rulings[Each] {
  const known: Name = name;
  // The type definitions lose the tie between a name and its value.
  return game.settings.get(SYSTEM, `t20-${known}`) as Rulings[Each];
}

export function rulings(): Rulings {
  return { ...DEFAULT_RULINGS, ...Object.fromEntries(NAMES.map((name) => [name, ruling(name)])) };
}
