import { t } from "../../platform/i18n.ts";
import type { Button } from "../parts/buttons.ts";
import type { DrawnControl } from "../parts/controls.ts";

/** Lists of Items on an actor's sheet, drawn by `{{> psionics/shared/items}}`. Rows can be dragged and sorted. */
export interface ItemList {
  readonly title: string;
  readonly rows: readonly ItemRow[];
  /** What to say, and so what to do, when there are none. */
  readonly empty?: string;
  readonly buttons?: readonly Button[];
}

export interface RowParts {
  /** What a click on the name does. "open" is for Items that cannot be used. */
  readonly click?: "use" | "open";
  readonly detail?: string;
  /** Short facts at the end of the row: a price, the odds. */
  readonly tags?: readonly string[];
  /** Best made with `look: "bare"`. */
  readonly controls?: readonly DrawnControl[];
  readonly buttons?: readonly Button[];
}

export interface ItemRow extends RowParts {
  readonly id: string;
  readonly name: string;
  readonly img: string;
  readonly action: string;
}

export function itemRow({ id, name, img }: Item.Implementation, { buttons = [], ...parts }: RowParts = {}): ItemRow {
  const data = { item: id ?? "" };
  return {
    ...parts,
    id: data.item,
    name,
    img: img ?? "",
    action: parts.click === "open" ? "editItem" : "useItem",
    buttons: [
      ...buttons,
      { action: "editItem", label: t("Sheet.edit", { name }), icon: "pen", look: "icon", data },
      { action: "deleteItem", label: t("Sheet.delete", { name }), icon: "trash", look: "icon", data },
    ],
  };
}

export function createButton(type: string): Button {
  return {
    action: "createItem",
    label: t("Sheet.create", { type: typeName("Item", type) }),
    icon: "plus",
    look: "icon",
    data: { type },
  };
}

/** `pack` is the name of one of this system's compendia. */
export function browseButton(pack: string): Button {
  return { action: "openPack", label: t("Sheet.browse"), icon: "book-open", look: "icon", data: { pack } };
}

export function typeName(documentName: "Actor" | "Item", type: string): string {
  return game.i18n.localize(`TYPES.${documentName}.${type}`);
}
