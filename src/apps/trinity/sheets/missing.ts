import { BackgroundModel } from "../../../data/trinity/background.ts";
import { AbilityModel } from "../../../data/trinity/gear.ts";
import type { ItemData } from "../../../documents/edits.ts";
import { itemsOf } from "../../../documents/item.ts";
import { t } from "../../../platform/i18n.ts";
import { icon } from "../../../platform/system.ts";
import type { TrinityActor } from "../../../play/trinity/actors.ts";
import { BACKGROUNDS } from "../../../rules/trinity/experience.ts";
import { ABILITIES, type Attribute, ATTRIBUTES } from "../../../rules/trinity/traits.ts";

/** The game's own Abilities and Backgrounds that are not on a sheet, ready to be added. */

export function missingAbilities(actor: TrinityActor, attributes: readonly Attribute[] = ATTRIBUTES): ItemData[] {
  const held = itemsOf(actor, AbilityModel).flatMap(({ system }) => system.identities);
  return attributes.flatMap((attribute) =>
    ABILITIES[attribute].flatMap((key) => {
      const name = t(`Trinity.Ability.${key}`);
      return isAmong(held, key) || isAmong(held, name)
        ? []
        : { name, type: "trinityAbility", system: { key, attribute } };
    }),
  );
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
