import type { Locator } from "playwright-core";
import { expect } from "vitest";
import type { User } from "./user.ts";

/** What scenarios do in any game. Knowledge of the shared markup belongs here, so that a new layout changes one file. */

export const button = (within: Locator, name: string | RegExp) =>
  within.getByRole("button", { name, exact: typeof name === "string" });

/** Clicks the button of exactly this name, and waits for the table. */
export async function press(user: User, within: Locator, name: string | RegExp) {
  await button(within, name).click();
  await user.quiet();
}

/** An element's text as it is seen, on one line. */
export const textOf = async (locator: Locator) => (await locator.innerText()).replace(/\s+/g, " ").trim();

export async function shows(locator: Locator, ...texts: string[]) {
  for (const text of texts) await expect.poll(() => textOf(locator)).toContain(text);
}

/** Opens every fold of a card, a dialog or a sheet by clicking it. */
export async function unfold(within: Locator): Promise<Locator> {
  const folds = within.locator("details:not([open]) > summary:visible");
  while ((await folds.count()) > 0) await folds.first().click();
  return within;
}

/** Opens the folds that hide an element, and no others. */
export async function reach(target: Locator): Promise<Locator> {
  await target.evaluate((element) => {
    for (let fold = element.closest("details"); fold; fold = fold.parentElement.closest("details")) {
      if (!fold.open && !fold.querySelector("summary").contains(element)) fold.querySelector("summary").click();
    }
  });
  return target;
}

/** Puts a sheet that has a Play mode into Edit mode. */
export async function editMode(sheet: Locator): Promise<Locator> {
  const toggle = sheet.getByRole("switch", { name: "Edit mode", checked: false });
  if ((await toggle.count()) > 0) await toggle.click();
  return sheet;
}

export const POOL = "system.pool.value";

export function clearLog(gm: User) {
  return gm.run(async () => {
    await ChatMessage.deleteDocuments(game.messages.map(({ id }) => id));
  });
}

/** The sentences that a card leads with. */
export const storyOf = (card: Locator) => textOf(card.locator(".psi-story"));

/** The names of an actor's running effects. */
export function runningOn(user: User, actor: string): Promise<string[]> {
  return user.run((name) => actorNamed(name).system.books.effects.map(({ name }) => name), actor);
}
