import type { ItemModel } from "../../data/item.ts";
import type { PsionModel } from "../../data/psion.ts";
import type { PsionActor } from "../../documents/actor.ts";
import type { ItemOf } from "../../documents/item.ts";
import type { Actions, Button } from "../parts/buttons.ts";
import type { DrawnControl, Group } from "../parts/controls.ts";
import type { Fragment } from "../parts/templates.ts";
import type { Fields } from "./fields.ts";

export interface Tab {
  readonly id: string;
  readonly label: string;
  /** A free Font Awesome name. */
  readonly icon: string;
  readonly fragment: Fragment;
}

export interface ActorView {
  readonly subtitle?: string;
  /** The meters, beside the pool, that the header shows as bars: keys of `meterLabels`. */
  readonly meters?: readonly string[];
  /** The rest of the header: a health track, a few numbers. */
  readonly header?: Fragment;
  readonly buttons?: readonly Button[];
  /** The frame adds the ledger and the biography, and keeps running effects in sight above every tab. */
  readonly tabs: readonly Tab[];
}

/** What a game says about the sheet of one actor subtype. */
export interface ActorSheetKind<System extends PsionModel = PsionModel> {
  readonly size: { readonly width: number; readonly height: number };
  view(actor: PsionActor<System>, fields: Fields): ActorView;
  /** Beside the shared ones in `actor-actions.ts`. They run only for an owner. */
  readonly actions?: Actions<PsionActor<System>>;
  /** Runs before an Item of this game is added by a drop. It throws a Refusal, or resolves false having done its own. */
  admit?(actor: PsionActor<System>, item: ItemOf<ItemModel>): boolean | Promise<boolean>;
}

export interface ItemView {
  readonly subtitle?: string;
  readonly groups: readonly Group<DrawnControl>[];
}

/** What a game says about the sheet of one Item subtype. The frame adds the name, the image and the description. */
export interface ItemSheetKind<System extends ItemModel = ItemModel> {
  readonly width?: number;
  view(item: ItemOf<System>, fields: Fields): ItemView;
  readonly actions?: Actions<ItemOf<System>>;
}

/** By subtype. */
export const ACTOR_SHEET_KINDS = new Map<string, ActorSheetKind>();
export const ITEM_SHEET_KINDS = new Map<string, ItemSheetKind>();
