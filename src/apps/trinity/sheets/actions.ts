import { AbilityModel } from "../../../data/trinity/gear.ts";
import type { ItemModel } from "../../../data/item.ts";
import { EffectModel, ModeModel } from "../../../data/trinity/powers.ts";
import { addItems, edit } from "../../../documents/edits.ts";
import { isItemOf, type ItemOf, itemsOf } from "../../../documents/item.ts";
import { t } from "../../../platform/i18n.ts";
import { Refusal } from "../../../platform/refusal.ts";
import { knownModes, type TrinityActor } from "../../../play/trinity/psion.ts";
import { oneOf } from "../../../rules/input.ts";
import { mark } from "../../../rules/trinity/health.ts";
import { ABILITIES, type AbilityKey, attributeOf, ATTRIBUTES } from "../../../rules/trinity/traits.ts";
import type { Actions } from "../../parts/buttons.ts";
import { rollTrait } from "../dialog/action-form.ts";
import { TRAITS } from "../dialog/attempt.ts";
import { master } from "./mastery.ts";
import { RECENT_ACTIONS } from "./recent.ts";

export const SHEET_ACTIONS: Actions<TrinityActor> = {
  ...RECENT_ACTIONS,
  improvise: (actor) => actor.usePower(),
  castAt: (actor, { item, level }) => actor.usePower(item, { dialog: true, choices: { level } }),
  rollTrait: (actor, { trait }) => rollTrait(actor, { trait: oneOf("trait", trait, TRAITS) }),
  mark: (actor, { box }) => edit(actor, { "system.health": mark(actor.system.health, Number(box)) }),
  addAbilities: (actor) =>
    addItems(
      actor,
      missingAbilities(actor).map((key) => ({
        name: t(`Trinity.Ability.${key}`),
        type: "trinityAbility",
        system: { key, attribute: attributeOf(key) },
      })),
    ),
  async master(actor, data) {
    const item = actor.items.get(data.item ?? "");
    if (isItemOf(item, EffectModel)) await master(actor, item);
  },
};

export function missingAbilities(actor: TrinityActor): AbilityKey[] {
  const owned = itemsOf(actor, AbilityModel).map(({ system }) => system.key);
  return ATTRIBUTES.flatMap((attribute) => ABILITIES[attribute]).filter((key) => !owned.includes(key));
}

/** A Mode or an Ability is learned once, and a Mode outside the psion's Aptitude comes as an auxiliary one. */
export async function admit(actor: TrinityActor, item: ItemOf<ItemModel>): Promise<boolean> {
  const isKnown = isItemOf(item, ModeModel)
    ? knownModes(actor).some(({ key }) => key === item.system.identifier)
    : isItemOf(item, AbilityModel) && itemsOf(actor, AbilityModel).some(({ name }) => name === item.name);
  if (isKnown) throw new Refusal(t("Trinity.Refusal.known", { name: actor.name, item: item.name }));

  if (!isItemOf(item, ModeModel) || ["none", item.system.aptitude].includes(actor.system.aptitude)) return true;
  const { name, type, img, system } = item.toObject();
  await addItems(actor, [{ name, type, img: img ?? "", system: { ...system, auxiliary: true, score: 1 } }]);
  return false;
}
