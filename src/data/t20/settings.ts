import { choices, gameSettings } from "../../platform/game-settings.ts";
import { ABILITIES } from "../../rules/t20/abilities.ts";
import { DEFAULT_RULINGS, FAILURE_COSTS, FORTITUDE_DCS, GROWTH_OPTIONS, RECOVERIES } from "../../rules/t20/rulings.ts";

const BESIDES_PSI = ABILITIES.filter((ability) => ability !== "psi");

/** Every ruling is a world setting. */
export const {
  register: registerRulings,
  get: ruling,
  all: rulings,
} = gameSettings("t20", {
  defaults: DEFAULT_RULINGS,
  words: (name, part) => `T20.Settings.${name}.${part}`,
  details: {
    keyAbility: choices(ABILITIES, (ability) => `T20.Ability.${ability}`),
    growthAbility: choices(BESIDES_PSI, (ability) => `T20.Ability.${ability}`),
    failureCost: choices(FAILURE_COSTS, (cost) => `T20.Settings.failureCost.${cost}`),
    recovery: choices(RECOVERIES, (way) => `T20.Settings.recovery.${way}`),
    fortitudeDc: choices(FORTITUDE_DCS, (way) => `T20.Settings.fortitudeDc.${way}`),
    growth: choices(GROWTH_OPTIONS, (option) => `T20.Settings.growth.${option}`),
  },
});
