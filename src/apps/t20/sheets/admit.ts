import type { ItemModel } from "../../../data/item.ts";
import { DisciplineModel, FeatModel, RankedModel, TalentModel } from "../../../data/t20/training.ts";
import { addItemsUnchecked } from "../../../documents/edits.ts";
import type { ItemOf } from "../../../documents/item.ts";
import { t } from "../../../platform/i18n.ts";
import { Refusal } from "../../../platform/refusal.ts";
import { isCharacter, type T20Actor } from "../../../play/t20/actors.ts";
import { learn } from "../../../play/t20/learning.ts";
import { awakens } from "../../../rules/t20/feats.ts";
import { askAwakening } from "../dialog/awakening-dialog.ts";
import { isSwitchedOff } from "../dialog/boost-dialog.ts";
import { askTraining } from "../dialog/training-dialog.ts";

/** A psionic feat opens its dialog, and a Talent or a Discipline brings along what belongs to it. */
export async function admit(actor: T20Actor, item: ItemOf<ItemModel>): Promise<boolean> {
  const { name } = item;
  const system: ItemModel = item.system;
  if (isSwitchedOff(system)) throw new Refusal(t("T20.Sheet.ruleIsOff", { name }));

  if (system instanceof FeatModel && system.feat !== "other" && isCharacter(actor)) {
    await (awakens({ kind: system.feat }) ? askAwakening : askTraining)(actor, system.feat);
    return false;
  }

  if (system instanceof RankedModel && isCharacter(actor) && !game.user.isGM && system.ranks > 0) {
    // Another character's ranks would get round this one's cap and budget.
    await addItemsUnchecked(actor, [
      { name, type: item.type, img: item.img ?? "", system: { ...system.toObject(), ranks: 0 } },
    ]);
    if (system instanceof DisciplineModel) await learn(actor, { disciplines: [system.discipline] });
    return false;
  }
  if (system instanceof TalentModel) await learn(actor, { talents: [system.talent], except: item });
  if (system instanceof DisciplineModel) await learn(actor, { disciplines: [system.discipline], except: item });
  return true;
}
