import type { Locator } from "playwright-core";
import { press } from "../../support/steps.ts";
import type { User } from "../../support/table.ts";

/** What both games' tests of advancement do. */

/** Types into a sheet's box, and gives the reasons that the sheet then shows for refusing entries. */
export async function enter(user: User, within: Locator, label: string, text: string | number) {
  const box = within.getByRole("textbox", { name: label, exact: true });
  await box.fill(String(text));
  await box.press("Enter");
  await user.quiet();
  return (await within.locator(".psi-control .psi-problem").allInnerTexts()).join();
}

/** The GM awards XP to the party from the panel. */
export async function awardParty(gm: User, amount: string | number, reason = "") {
  await gm.page.locator(".psi-opener").dispatchEvent("click");
  await gm.quiet();
  await press(gm, gm.window(), "Award XP");
  const dialog = gm.window("Award XP");
  await dialog.getByLabel("XP for each").fill(String(amount));
  await dialog.getByLabel("What for").fill(reason);
  await press(gm, dialog, "Award");
}

export const history = (sheet: Locator) => sheet.locator(".psi-history");
export const warnings = (sheet: Locator) => sheet.locator(".psi-broken-limits");
