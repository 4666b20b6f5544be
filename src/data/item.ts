import type { GameId } from "../platform/system.ts";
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

  /** The image of a new Item. */
  abstract get icon(): string;

  /** An icon of this very Mode, usage or weapon, where the system ships one. */
  protected get ownIcon(): string | null {
    return sampleIcon(this.game, this.parent.name);
  }

  /** An Item that has only the icon of its kind shows its own instead. What is stored stays as it is. */
  override prepareBaseData(): void {
    super.prepareBaseData();
    if (this.parent.img === this.icon) this.parent.img = this.ownIcon ?? this.icon;
  }

  /** Using a power is a casting, with its dialog and its hooks. Any other Item is used as its game sees fit. */
  get isPower(): boolean {
    return false;
  }

  /** Whether it has no place on an opponent's sheet. */
  get isForCharacters(): boolean {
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
}
