import { t } from "../../platform/i18n.ts";
import type { EffectKeys } from "../../rules/active-effects.ts";
import { ABILITIES, SAVES } from "../../rules/t20/abilities.ts";

const WAYS = ["melee", "ranged"] as const;

/** What an Active Effect can change on any actor. Each actor adds its skills and Disciplines. */
export function commonEffectKeys(): EffectKeys {
  return Object.fromEntries([
    ...ABILITIES.map((key) => [`abilities.${key}`, t(`T20.Ability.${key}`)]),
    ["pool.max", t("ActiveEffect.Key.pool")],
    ["stamina.max", t("T20.Actor.FIELDS.stamina.max.label")],
    ["lifeblood.max", t("ActiveEffect.Key.lifeblood")],
    ["saves", t("ActiveEffect.Key.saves")],
    ...SAVES.map((key) => [`saves.${key}`, t(`T20.Save.${key}`)]),
    ["concentration", t("T20.Check.concentration")],
    ...(["kg", "armour", "baseAttack"] as const).map((key) => [key, t(`T20.Actor.FIELDS.${key}.label`)]),
    ...(["ac", "initiative"] as const).map((key) => [key, t(`T20.FeatStat.${key}`)]),
    ["attack", t("ActiveEffect.Key.attacks")],
    ...WAYS.map((way) => [`attack.${way}`, t(`T20.FeatStat.attack.${way}`)]),
    ["damage", t("ActiveEffect.Key.damageBonus")],
    ...WAYS.map((way) => [`damage.${way}`, t(`ActiveEffect.Key.${way}Bonus`)]),
    ...(["skills", "disciplines"] as const).map((key) => [key, t(`ActiveEffect.Key.${key}`)]),
  ]);
}
