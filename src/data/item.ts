import { type GameId, icon } from "../platform/system.ts";
import type { EffectKeys } from "../rules/active-effects.ts";
import { type DataOf, htmlField, type Schema } from "./fields.ts";
import { Model } from "./model.ts";
import { sampleIcon } from "./sample-icons.ts";

const schema = () => ({ description: htmlField() });

export interface ItemModel extends DataOf<typeof schema> {}

export abstract class ItemModel extends Model {
  declare readonly parent: Item.Implementation;

  static override defineSchema(): Schema {
    return schema();
  }

  abstract get game(): GameId;

  /** What its Active Effects can change on any actor of its game. */
  abstract get effectKeys(): EffectKeys;

  /** The image of a new Item. */
  abstract get icon(): string;

  /** An icon of this very Mode, usage or weapon, where the system ships one. */
  protected get ownIcon(): string | null {
    return sampleIcon(this.game, this.parent.name);
  }

  /** An Item that has only the icon of its kind shows its own instead. What is stored stays as it is. */
  override prepareBaseData(): void {
    super.prepareBaseData();
    if (this.hasStockIcon) this.parent.img = this.ownIcon ?? this.icon;
  }

  /** Whether nobody has chosen its image. Older worlds gave a group's own powers the general icon of psi. */
  get hasStockIcon(): boolean {
    const { img } = this.parent._source;
    return img === this.icon || (img === icon("shared/psi") && this.icon.includes("/own/"));
  }

  /** Using a power is a casting, with its dialog and its hooks. Any other Item is used as its game sees fit. */
  get isPower(): boolean {
    return false;
  }

  /** Whether it has no place on an opponent's sheet. */
  get isForCharacters(): boolean {
    return false;
  }

  /** Whether another of the same adds to its `quantity`, and gets no row of its own. */
  get piles(): boolean {
    return false;
  }

  /** Two Items of a type that share one of these are the same thing, which an actor has only once. Gear has none. */
  get identities(): string[] {
    return [];
  }

  /** A short name that stays the same when the Item is renamed, for macros and journal links. */
  get identifier(): string {
    return "";
  }

  /** For an Item that is known by its name: the key to store when it is renamed, or blank while nothing relies on it. */
  protected get keyToKeep(): string {
    return "";
  }

  protected override async _preUpdate(
    ...[changes, options, user]: Parameters<Model["_preUpdate"]>
  ): Promise<boolean | void> {
    if ((await super._preUpdate(changes, options, user)) === false) return false;
    const { getProperty, hasProperty, setProperty } = foundry.utils;
    const isRenamed = (getProperty(changes, "name") ?? this.parent.name) !== this.parent.name;
    const key = isRenamed && !hasProperty(changes, "system.key") && this.keyToKeep;
    if (key) setProperty(changes, "system.key", key);
  }

  /** The data of the Items that can refer to this one: its actor's, or the sidebar's. */
  protected siblings<System>(model: abstract new (...args: never) => System): System[] {
    const systems: unknown[] = (this.parent.actor?.items.contents ?? game.items.contents).map(({ system }) => system);
    return systems.filter((system): system is System => system instanceof model);
  }
}
