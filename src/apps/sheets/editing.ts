import { SYSTEM } from "../../platform/system.ts";

/** What the actor's and the Item's sheet do alike. */

export const SHEET_OPTIONS = {
  classes: [SYSTEM, "psi-sheet"],
  window: { resizable: true },
  form: { submitOnChange: true },
};

/** The image and a module's flags are all that still reach the document by a submit of the whole form. */
export function imageAndFlags({ object }: foundry.applications.ux.FormDataExtended): object {
  const kept = Object.entries(object).filter(([name]) => name === "img" || name.startsWith("flags."));
  return foundry.utils.expandObject(Object.fromEntries(kept));
}

/** The page, not an input: while an input has the focus, Foundry's Escape closes nothing. */
export function focusPage(sheet: HTMLElement): void {
  sheet.querySelector<HTMLElement>(".psi-page:is(.active, :not(.tab))")?.focus({ preventScroll: true });
}

/** Foundry disables every button for an observer, who still has to turn the pages. */
export function enableTabs(sheet: HTMLElement): void {
  for (const tab of sheet.querySelectorAll("[data-action=tab]")) tab.removeAttribute("disabled");
}
