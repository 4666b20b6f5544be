import type { ItemModel } from "../../data/item.ts";
import type { PsionModel } from "../../data/psion.ts";
import type { PsionActor } from "../../documents/actor.ts";
import type { ItemOf } from "../../documents/item.ts";
import type { LangKey } from "../../platform/language.ts";
import type { Actions, Button } from "../parts/buttons.ts";
import type { DrawnControl, Group } from "../parts/controls.ts";
import type { Fragment } from "../parts/templates.ts";
import type { Fields } from "./fields.ts";

export interface ActorTab<System extends PsionModel = PsionModel> {
  readonly id: string;
  readonly label: LangKey;
  /** A free Font Awesome name. */
  readonly icon: string;
  /** Drawn only while it is open, since it is slow to work out. */
  readonly isLazy?: boolean;
  /** The tab's template and its context, or null to leave the tab out. */
  view(actor: PsionActor<System>, fields: Fields): Fragment | null;
}

/** What a game says about the sheet of one actor subtype. */
export interface ActorSheetKind<System extends PsionModel = PsionModel> {
  readonly size: { readonly width: number; readonly height: number };
  /** The template of all that surrounds the tabs. `actor-view.ts` adds to its context what both games show. */
  frame(actor: PsionActor<System>, fields: Fields): Fragment;
  /** The tabs in `shared-tabs.ts` follow these. */
  readonly tabs: readonly ActorTab<System>[];
  /** Where the sheet opens, if not at its first tab. */
  firstTab?(actor: PsionActor<System>): string;
  /** What stands above the text on the Biography tab. */
  life?(actor: PsionActor<System>, fields: Fields): Fragment;
  /** The limits that the actor breaks. See `limits.ts`. */
  warnings?(actor: PsionActor<System>): readonly string[];
  /** Its own buttons on the Mind tab. */
  mindTools?(actor: PsionActor<System>): readonly Button[];
  /** Beside the shared ones in `actor-actions.ts`. They run only for an owner. */
  readonly actions?: Actions<PsionActor<System>>;
  /** Runs before an Item of this game is added by a drop. It throws a Refusal, or resolves false having done its own. */
  admit?(actor: PsionActor<System>, item: ItemOf<ItemModel>): boolean | Promise<boolean>;
}

export interface ItemView {
  readonly subtitle?: string;
  /** The Aptitude or Talent whose colour the sheet takes. */
  readonly hue?: string;
  /** The template of the Details tab. Its context also gets `source`, `systemFields` and `rootId`. */
  readonly details?: Fragment;
  /** Drawn below it: inputs that follow from the data, such as an effect kind's parameters. */
  readonly groups?: readonly Group<DrawnControl>[];
}

/** What a game says about the sheet of one Item subtype. */
export interface ItemSheetKind<System extends ItemModel = ItemModel> {
  readonly width?: number;
  view(item: ItemOf<System>, fields: Fields): ItemView;
  readonly actions?: Actions<ItemOf<System>>;
  /** Gives what saves an input that is more than a field of the Item, or null for any other. */
  ownSaving?(item: ItemOf<System>, name: string, text: string): (() => Promise<void>) | null;
}

/** By subtype. */
export const ACTOR_SHEET_KINDS = new Map<string, ActorSheetKind>();
export const ITEM_SHEET_KINDS = new Map<string, ItemSheetKind>();
