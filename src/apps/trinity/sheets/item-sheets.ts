import type { EnhancerModel } from "../../../data/trinity/gear.ts";
import type { ModeModel } from "../../../data/trinity/powers.ts";
import { rungText, storeRung } from "../../../data/trinity/rungs.ts";
import { t } from "../../../platform/i18n.ts";
import { LEVELS } from "../../../rules/trinity/ladder.ts";
import { isModeKey } from "../../../rules/trinity/modes.ts";
import { DAMAGE_TYPES } from "../../../rules/trinity/result-tables.ts";
import { ATTRIBUTES, WEAPON_ABILITIES } from "../../../rules/trinity/traits.ts";
import { optionsOf } from "../../parts/controls.ts";
import { fragment } from "../../parts/templates.ts";
import type { ItemSheetKind } from "../../sheets/kind.ts";
import { statOptions } from "../options.ts";
import { aptitudeOptions, nameAptitude } from "./aptitudes.ts";

/** Each sheet is a template under `templates/trinity/items`, with the lists that it chooses from. */

export const MODE_SHEET: ItemSheetKind<ModeModel> = {
  view: ({ system: { aptitude, identifier } }) => ({
    hue: aptitude,
    details: fragment("trinity/items/mode", {
      aptitudes: aptitudeOptions(aptitude),
      rungs: LEVELS.map((level) => ({ level, text: rungText(identifier, level) })).toReversed(),
      canEditRungs: game.user.isGM,
      isSuggested: isModeKey(identifier),
    }),
  }),
  actions: { nameAptitude },
  ownSaving({ system }, name, text) {
    const level = LEVELS.find((each) => name === `rung.${each}`);
    return level ? () => storeRung(system.identifier, level, text) : null;
  },
};

export const ABILITY_SHEET: ItemSheetKind = {
  view: () => ({ details: fragment("trinity/items/ability", { attributes: statOptions(ATTRIBUTES) }) }),
};

export const WEAPON_SHEET: ItemSheetKind = {
  view: () => ({
    details: fragment("trinity/items/weapon", {
      abilities: optionsOf(WEAPON_ABILITIES, (value) => t(`Trinity.Ability.${value}`)),
      damageTypes: optionsOf(DAMAGE_TYPES, (value) => t(`Trinity.Table.${value}`)),
    }),
  }),
};

export const BACKGROUND_SHEET: ItemSheetKind = { view: () => ({ details: fragment("trinity/items/background", {}) }) };

export const ARMOUR_SHEET: ItemSheetKind = { view: () => ({ details: fragment("trinity/items/armour", {}) }) };

export const ENHANCER_SHEET: ItemSheetKind<EnhancerModel> = {
  view: ({ system }) => ({
    details: fragment("trinity/items/enhancer", { aptitudes: aptitudeOptions(system.aptitude, "any") }),
  }),
};

export const GEAR_SHEET: ItemSheetKind = { view: () => ({ details: fragment("trinity/items/gear", {}) }) };
