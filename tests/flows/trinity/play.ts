import type { Locator } from "playwright-core";
import { press, reach, shows as showsAsItIs } from "../../support/steps.ts";
import type { User } from "../../support/table.ts";

export { button, press, textOf } from "../../support/steps.ts";

/** What the Trinity scenarios do again and again. Every step goes through the interface. */

/** Reads a card with its Details open, which is not counted as a click. */
export async function shows(within: Locator, ...texts: string[]) {
  await within
    .locator(".psi-card-details")
    .evaluateAll((folds) => folds.forEach((fold) => fold.setAttribute("open", "")));
  await showsAsItIs(within, ...texts);
}

/** The sentences that a card leads with. */
export const storyOn = (card: Locator) => card.locator(".psi-story").innerText();

/** `count` faces, of which so many succeed and none is a 1. */
export const faces = (count: number, successes: number) =>
  Array.from({ length: count }, (_, at) => (at < successes ? 7 + (at % 4) : 2 + (at % 5)));

export const row = (sheet: Locator, name: string) => sheet.locator(".draggable", { hasText: name }).first();

/** One table of a casting's card, such as "Range 30 m 2 dots". */
export const tableOn = (card: Locator, name: string) => card.getByRole("group", { name, exact: true });

export const dialogOf = (user: User) => user.window(/uses psi|rolls/);

/** Opens the power-roll dialog from a rung of a Mode's ladder. */
export async function declare(user: User, sheet: Locator, mode: string, level: number) {
  await press(user, row(sheet, mode), new RegExp(`^${mode} ${level}`));
  return dialogOf(user);
}

export const say = (dialog: Locator, aim: string) => dialog.getByLabel("Say it").fill(aim);

/** Chooses the extra psi, and Willpower with it. */
export async function invest(dialog: Locator, psi: number, { willpower = false } = {}) {
  await dialog.locator(`[name=extraPsi][value="${psi}"]`).click();
  if (willpower) await dialog.locator("[name=willpower]").click();
}

/** Opens one of a dialog's folded parts. */
export const unfold = (dialog: Locator, name: string) => dialog.locator("summary", { hasText: name }).click();

export async function roll(user: User, dice: readonly number[]) {
  await user.loadDice(dice);
  await press(user, dialogOf(user), "Roll");
  return user.card();
}

/** Casts a saved effect, which takes no dialog. */
export async function castSaved(user: User, sheet: Locator, name: string, dice: readonly number[]) {
  await user.loadDice(dice);
  await row(sheet, name).locator(".psi-row-main").click();
  await user.quiet();
  return user.card();
}

export const pay = (user: User) => press(user, user.card(), /^Pay \d/);

export const poolOf = (user: User, actor: string) => user.read(actor, "system.pool.value");
export const healthOf = (user: User, actor: string) => user.read(actor, "system.health");

/** Makes a character with a token at the party's end of the scene, and opens the sheet. */
export async function newPsion(gm: User, name: string, system: object, items: readonly object[]) {
  await gm.closeWindows();
  const embedded = items.map(({ name, type, img, system }) => ({ name, type, img, system }));
  await gm.createActor({ name, type: "trinityCharacter", system, items: embedded }, { x: 0, y: 0 });
  return gm.openSheet(name);
}

/** Fills in the GM's override form of the newest card, by its labels. */
export async function override(gm: User, values: Record<string, string>) {
  await reach(gm.card().locator("[data-psionics-action=override]"));
  await press(gm, gm.card(), "Override");
  for (const [label, value] of Object.entries(values))
    await gm.window("Override").getByLabel(label, { exact: true }).fill(value);
  await press(gm, gm.window("Override"), "Override");
}
