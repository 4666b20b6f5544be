import type { ItemModel } from "../../../data/item.ts";
import { EffectModel, ModeModel } from "../../../data/trinity/powers.ts";
import { addItems, addItemsUnchecked } from "../../../documents/edits.ts";
import { isItemOf, type ItemOf } from "../../../documents/item.ts";
import type { TrinityActor } from "../../../play/trinity/actors.ts";
import { markBox } from "../../../play/trinity/health-boxes.ts";
import { TRAITS } from "../../../play/trinity/pool.ts";
import { oneOf } from "../../../rules/input.ts";
import { isAuxiliary } from "../../../rules/trinity/modes.ts";
import { ABILITY_KEYS } from "../../../rules/trinity/traits.ts";
import type { Actions } from "../../parts/buttons.ts";
import { rollTrait, strikeWith } from "../dialog/action-form.ts";
import { APTITUDE_ACTIONS } from "./aptitudes.ts";
import { master } from "./mastery.ts";
import { missingAbilities, missingBackgrounds } from "./missing.ts";
import { RECENT_ACTIONS } from "./recent.ts";

export const SHEET_ACTIONS: Actions<TrinityActor> = {
  ...RECENT_ACTIONS,
  ...APTITUDE_ACTIONS,
  improvise: (actor) => actor.usePower(),
  castAt: (actor, { item, level }) => actor.usePower(item, { dialog: true, choices: { level } }),
  rollTrait: (actor, { trait, ability }) =>
    rollTrait(actor, { trait: oneOf("trait", trait, TRAITS), untrained: ABILITY_KEYS.find((key) => key === ability) }),
  strikeWith: (actor, { effect = "" }) => strikeWith(actor, effect),
  mark: (actor, { box }) => markBox(actor, Number(box)),
  addAbilities: (actor, { name }) =>
    addItems(
      actor,
      missingAbilities(actor).filter((each) => !name || each.name === name),
    ),
  addBackground: (actor, { name }) =>
    addItems(
      actor,
      missingBackgrounds(actor).filter((each) => each.name === name),
    ),
  async master(actor, data) {
    const item = actor.items.get(data.item ?? "");
    if (isItemOf(item, EffectModel)) await master(item);
  },
};

/** A Mode outside the psion's Aptitude comes as an auxiliary one, and a character has to buy mastery afresh. */
export async function admit(actor: TrinityActor, item: ItemOf<ItemModel>): Promise<boolean> {
  const { name, type, img, system } = item.toObject();
  const isForeign = isItemOf(item, ModeModel) && isAuxiliary(actor.system, item.system.aptitude);
  const isUnpaid = isItemOf(item, EffectModel) && item.system.mastered && actor.system.isCharacter;
  if (!isForeign && !isUnpaid) return true;
  const changed = isForeign ? { auxiliary: true, score: 1 } : { mastered: false };
  await addItemsUnchecked(actor, [{ name, type, img: img ?? "", system: { ...system, ...changed } }]);
  return false;
}
