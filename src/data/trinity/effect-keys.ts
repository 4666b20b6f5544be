import { t } from "../../platform/i18n.ts";
import type { EffectKeys } from "../../rules/active-effects.ts";
import { DAMAGE_TYPES } from "../../rules/trinity/result-tables.ts";
import { ATTRIBUTES } from "../../rules/trinity/traits.ts";

/** What an Active Effect can change on any actor. */
export function commonEffectKeys(): EffectKeys {
  return Object.fromEntries([
    ...ATTRIBUTES.map((key) => [`attributes.${key}`, t(`Trinity.Stat.${key}`)]),
    ["psi", t("Trinity.Meter.psi")],
    ["pool.max", t("ActiveEffect.Key.pool")],
    ["willpower.max", t("Trinity.Meter.willpower")],
    ["initiative", t("Trinity.Sheet.initiative")],
    ["soak", t("Trinity.Stat.soak")],
    ...DAMAGE_TYPES.map((type) => [`soak.${type}`, t(`ActiveEffect.Key.${type}Soak`)]),
    ...(["dice", "difficulty", "attack", "damage"] as const).map((key) => [key, t(`ActiveEffect.Key.${key}`)]),
  ]);
}
