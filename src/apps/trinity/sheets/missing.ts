import { BackgroundModel } from "../../../data/trinity/background.ts";
import { AbilityModel } from "../../../data/trinity/gear.ts";
import type { ItemData } from "../../../documents/edits.ts";
import { itemsOf } from "../../../documents/item.ts";
import { t } from "../../../platform/i18n.ts";
import { icon } from "../../../platform/system.ts";
import type { TrinityActor } from "../../../play/trinity/actors.ts";
import { BACKGROUNDS } from "../../../rules/trinity/experience.ts";
import { ABILITIES, type AbilityKey, type Attribute, attributeOf, ATTRIBUTES } from "../../../rules/trinity/traits.ts";

/** The game's own Abilities and Backgrounds that are not on a sheet, ready to be added. */

export function untrainedAbilities(actor: TrinityActor, attributes: readonly Attribute[] = ATTRIBUTES): AbilityKey[] {
  const held = itemsOf(actor, AbilityModel).flatMap(({ system }) => system.identities);
  return attributes
    .flatMap((attribute): readonly AbilityKey[] => ABILITIES[attribute])
    .filter((key) => !isAmong(held, key) && !isAmong(held, t(`Trinity.Ability.${key}`)));
}

export function missingAbilities(actor: TrinityActor, attributes?: readonly Attribute[]): ItemData[] {
  return untrainedAbilities(actor, attributes).map((key) => ({
    name: t(`Trinity.Ability.${key}`),
    type: "trinityAbility",
    system: { key, attribute: attributeOf(key) },
  }));
}

export function missingBackgrounds(actor: TrinityActor): ItemData[] {
  const held = itemsOf(actor, BackgroundModel).map(({ name }) => name);
  return BACKGROUNDS.flatMap((key) => {
    const [name, about] = [t(`Trinity.Background.${key}.name`), t(`Trinity.Background.${key}.about`)];
    return isAmong(held, name)
      ? []
      : {
          name,
          type: "trinityBackground",
          img: icon(`trinity/backgrounds/${key}`),
          system: { description: `<p>${about}</p>` },
        };
  });
}

function isAmong(names: readonly string[], name: string): boolean {
  return names.some((each) => each.trim().toLowerCase() === name.toLowerCase());
}
