import { ItemModel } from "../../data/item.ts";
import { shownName } from "../../documents/actor.ts";
import { editUnchecked } from "../../documents/edits.ts";
import { isItemOf, type ItemOf } from "../../documents/item.ts";
import { t } from "../../platform/i18n.ts";
import { Refusal } from "../../platform/refusal.ts";
import { repeated } from "../../rules/advancement.ts";

/** Skills, Modes, Talents and the like are learned once. Each model says what makes two of its Items the same. */

export function checkNotHeld(actor: Actor.Implementation, item: Item.Implementation): void {
  if (repeated([...actor.items, item], identities).includes(item)) {
    throw new Refusal(t("Sheet.held", { name: shownName(actor), item: item.name }));
  }
}

/** Adds gear to a pile of the very same thing, and resolves whether there was one. */
export async function addToPile(actor: Actor.Implementation, item: ItemOf<ItemModel>): Promise<boolean> {
  const gist = ({ name, type, _source }: Item.Implementation): string =>
    JSON.stringify([name, type, { ..._source.system, quantity: 0 }]);
  const pile = item.system.piles && item.effects.size === 0 && actor.items.find((held) => gist(held) === gist(item));
  if (pile) await editUnchecked(pile, { "system.quantity": quantityOf(pile) + quantityOf(item) });
  return !!pile;
}

function quantityOf({ system }: Item.Implementation): number {
  return "quantity" in system ? Number(system.quantity) : 0;
}

/** A rename, a macro or an import can still list one twice. */
export function repeatWarnings(actor: Actor.Implementation): string[] {
  return repeated(actor.items.contents, identities).map(({ name }) => t("Sheet.listedTwice", { name }));
}

function identities(item: Item.Implementation): string[] {
  return isItemOf(item, ItemModel) ? item.system.identities.filter(Boolean).map((each) => `${item.type} ${each}`) : [];
}
