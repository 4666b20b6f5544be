import { ItemModel } from "../data/item.ts";
import { isSecondClick } from "../platform/clicks.ts";
import { t } from "../platform/i18n.ts";
import { Refusal } from "../platform/refusal.ts";
import { shownName } from "./actor.ts";
import { handlers, type Used, type UseOptions } from "./handlers.ts";

export type ItemOf<System extends ItemModel> = Item.Implementation & { readonly system: System };

export function isItemOf<System extends ItemModel>(
  item: Item.Implementation | null | undefined,
  model: abstract new (...args: never) => System,
): item is ItemOf<System> {
  return item?.system instanceof model;
}

/** An actor's Items of one model, in the order that the sheet shows them. */
export function itemsOf<System extends ItemModel>(
  actor: Actor.Implementation,
  model: abstract new (...args: never) => System,
): ItemOf<System>[] {
  return actor.items.contents
    .filter((item): item is typeof item & ItemOf<System> => item.system instanceof model)
    .sort((one, other) => one.sort - other.sort);
}

export class PsionicsItem<out SubType extends Item.SubType = Item.SubType> extends Item<SubType> {
  get isPower(): boolean {
    return this.system instanceof ItemModel && this.system.isPower;
  }

  /** Whether this is the power that a macro or a journal link means, however the name is capitalised. */
  answersTo(name: string): boolean {
    if (!(this.system instanceof ItemModel) || !this.system.isPower) return false;
    const wanted = name.trim().toLowerCase();
    return wanted !== "" && [this.id, this.system.identifier, this.name].some((own) => own?.toLowerCase() === wanted);
  }

  /** Casts a power, rolls a skill or attacks with a weapon. Resolves the card, or null when nothing was done. */
  async use(options: UseOptions = {}): Promise<Used> {
    const { actor } = this;
    if (isSecondClick()) return null;
    if (!actor) throw new Refusal(t("Refusal.unowned", { name: this.name }));
    if (!actor.isOwner) throw new Refusal(t("Refusal.notOwner", { name: shownName(actor) }));
    return this.isPower ? actor.usePower(this, options) : handlers().useItem(actor, this, options);
  }

  protected override async _preCreate(
    data: Item.CreateData,
    options: Item.Database.PreCreateOptions,
    user: User.Implementation,
  ): Promise<boolean | void> {
    if ((await super._preCreate(data, options, user)) === false) return false;
    if (!data.img && this.system instanceof ItemModel) this.updateSource({ img: this.system.icon });
  }

  /** A Mode that is moved to another Aptitude takes that one's icon, unless somebody has chosen its image. */
  protected override async _preUpdate(
    changes: Item.UpdateData,
    options: Item.Database.PreUpdateOptions,
    user: User.Implementation,
  ): Promise<boolean | void> {
    if (changes.system && !changes.img && this.system instanceof ItemModel && this.system.hasStockIcon) {
      const changed: unknown = this.clone(changes).system;
      if (changed instanceof ItemModel && changed.icon !== this.system.icon) changes.img = changed.icon;
    }
    return super._preUpdate(changes, options, user);
  }

  static override createDialog(
    ...[data, createOptions, options]: Parameters<typeof Item.createDialog>
  ): ReturnType<typeof Item.createDialog> {
    const offered = { types: handlers().playedTypes("Item"), ...options };
    // @ts-expect-error The v13 definitions disown `types`, which the API docs and the v14 definitions give.
    return super.createDialog(data, createOptions, offered);
  }
}
