import { t } from "../../../platform/i18n.ts";
import { DAMAGE_TYPES } from "../../../rules/trinity/results.ts";
import { ATTRIBUTES, WEAPON_ABILITIES } from "../../../rules/trinity/traits.ts";
import type { Control } from "../../parts/controls.ts";
import type { ItemSheetKind } from "../../sheets/kind.ts";
import { aptitudeOptions, statOptions } from "../options.ts";

/** The Items whose sheet is a handful of fields. */

export const MODE_SHEET = sheetOf(() => ({
  score: { kind: "dots" },
  aptitude: { options: aptitudeOptions() },
  auxiliary: {},
}));

export const ABILITY_SHEET = sheetOf(() => ({
  score: { kind: "dots" },
  attribute: { options: statOptions(ATTRIBUTES) },
  specialties: {},
}));

export const WEAPON_SHEET = sheetOf(() => ({
  ability: { options: WEAPON_ABILITIES.map((value) => ({ value, label: t(`Trinity.Ability.${value}`) })) },
  accuracy: {},
  damage: {},
  damageType: { options: DAMAGE_TYPES.map((value) => ({ value, label: t(`Trinity.Table.${value}`) })) },
  addsStrength: {},
  range: {},
  clip: {},
}));

export const ARMOUR_SHEET = sheetOf(() => ({ bashing: {}, lethal: {}, equipped: {} }));

export const ENHANCER_SHEET = sheetOf(() => ({
  rating: {},
  aptitude: { options: aptitudeOptions("any") },
  equipped: {},
}));

export const GEAR_SHEET = sheetOf(() => ({ quantity: {} }));

function sheetOf(controls: () => Record<string, Partial<Control>>): ItemSheetKind {
  return {
    view: (_item, fields) => ({
      groups: [{ controls: Object.entries(controls()).map(([path, control]) => fields.of(`system.${path}`, control)) }],
    }),
  };
}
