import { SYSTEM, template } from "../../platform/system.ts";
import { entered } from "../parts/controls.ts";
import type { Saving } from "./saving.ts";

/** What the actor's and the Item's sheet do alike. */

export const SHEET_OPTIONS = {
  classes: [SYSTEM, "psi-sheet"],
  window: { resizable: true },
  form: { submitOnChange: true },
};
export const SHEET_PARTS = { body: { template: template("shared/window") } };

interface Sheet {
  readonly document: Actor.Implementation | Item.Implementation;
  readonly isEditable: boolean;
  render(): Promise<unknown>;
}

/** Saves the input that an event came from. False when it came from something else, which is Foundry's to handle. */
export function saveChange(sheet: Sheet, saving: Saving, event: Event): boolean {
  const input = entered(event);
  if (input && sheet.isEditable) void saving.save(sheet.document, input).finally(() => sheet.render());
  return !!input;
}

/** The image is the one thing that still reaches the document by a submit of the whole form. */
export function imageOnly({ object }: foundry.applications.ux.FormDataExtended): object {
  return "img" in object ? { img: object.img } : {};
}
