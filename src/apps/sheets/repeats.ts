import { ItemModel } from "../../data/item.ts";
import { shownName } from "../../documents/actor.ts";
import { isItemOf } from "../../documents/item.ts";
import { t } from "../../platform/i18n.ts";
import { Refusal } from "../../platform/refusal.ts";
import { repeated } from "../../rules/advancement.ts";

/** Skills, Modes, Talents and the like are learned once. Each model says what makes two of its Items the same. */

export function checkNotHeld(actor: Actor.Implementation, item: Item.Implementation): void {
  if (repeated([...actor.items, item], identities).includes(item)) {
    throw new Refusal(t("Sheet.held", { name: shownName(actor), item: item.name }));
  }
}

/** A rename, a macro or an import can still list one twice. */
export function repeatWarnings(actor: Actor.Implementation): string[] {
  return repeated(actor.items.contents, identities).map(({ name }) => t("Sheet.listedTwice", { name }));
}

function identities(item: Item.Implementation): string[] {
  return isItemOf(item, ItemModel) ? item.system.identities.filter(Boolean).map((each) => `${item.type} ${each}`) : [];
}
