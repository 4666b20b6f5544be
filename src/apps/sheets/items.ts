import { t } from "../../platform/i18n.ts";
import type { Button } from "../parts/buttons.ts";
import type { DrawnField } from "./fields.ts";
import { summaryOf } from "./texts.ts";

/** Drawn by `{{> psionics/sheet/items}}`. Rows can be dragged and sorted. */
export interface ItemList {
  readonly title: string;
  readonly rows: readonly ItemRow[];
  /** What to say, and so what to do, when there are none. Without it, Play mode leaves an empty list out. */
  readonly empty?: string;
  /** Shown in Edit mode only. */
  readonly tools?: readonly Button[];
}

interface RowParts {
  /** What a click on the name does. "open" is for Items that cannot be used. */
  readonly click?: "use" | "open";
  readonly detail?: string;
  /** Short facts at the end of the row: a price, the odds. */
  readonly tags?: readonly string[];
  /** Best made with `look: "bare"`. */
  readonly controls?: readonly DrawnField[];
  readonly buttons?: readonly Button[];
}

/** In Edit mode the template adds a pencil and a bin. */
export interface ItemRow extends RowParts {
  readonly id: string;
  readonly name: string;
  readonly img: string;
  readonly action: string;
  /** Shown while the row is under the pointer or has the focus. */
  readonly summary: string;
}

export function itemRow(item: Item.Implementation, parts: RowParts = {}): ItemRow {
  const action = parts.click === "open" ? "editItem" : "useItem";
  return { ...parts, id: item.id ?? "", name: item.name, img: item.img ?? "", action, summary: summaryOf(item) };
}

export function createButton(type: string): Button {
  const label = t("Sheet.create", { type: typeName("Item", type) });
  return { action: "createItem", label, icon: "plus", look: "icon", data: { type } };
}

/** `pack` is the name of one of this system's compendia. */
export function browseButton(pack: string): Button {
  return { action: "openPack", label: t("Sheet.browse"), icon: "book-open", look: "icon", data: { pack } };
}

export function typeName(documentName: "Actor" | "Item", type: string): string {
  return game.i18n.localize(`TYPES.${documentName}.${type}`);
}
