import type { Locator } from "playwright-core";
import { expect } from "vitest";
import { press, textOf } from "../../support/steps.ts";
import { openTable, type User } from "../../support/table.ts";
import { finish, story, tool } from "./contests.ts";

/** What a GM and their players do around an adventure in either game. All of it is done on the screen. */

async function clickLabel(user: User, label: string, within = user.page.locator("body")) {
  await within.locator(`[aria-label="${label}"]`).first().click();
  await user.quiet();
}

async function sidebar(user: User, tab: string) {
  await user.page.locator(`#sidebar [data-tab="${tab}"]`).first().click();
  await user.quiet();
}

/** Makes the players the owners of an actor, or the readers of a handout. */
async function share(gm: User, name: string, level: string, players: readonly number[]) {
  await clickLabel(gm, `Ownership of ${name}`);
  for (const player of players) await gm.window().getByLabel(`Player ${player}`).selectOption({ label: level });
  await press(gm, gm.window(), "Save");
}

/** A new world, in which the GM chooses the game, opens its adventure, and deals out the characters. */
export async function beginAdventure(game: "trinity" | "t20", title: string, characters: readonly string[]) {
  const table = await openTable({
    game,
    settings: { "psionics.welcomed": false },
    world: (sample) => ({
      ...sample,
      settings: [],
      actors: [],
      scenes: [],
      users: sample.users.map((user) => ({ ...user, character: null })),
    }),
  });
  const gm = await table.join("gm");
  await press(gm, gm.card("Welcome"), game === "trinity" ? "Trinity" : "Traveller20");
  await press(gm, gm.card("Welcome"), `Open “${title}”`);
  expect(await textOf(gm.window(title))).toContain("Setting up");
  await gm.closeWindows();

  await sidebar(gm, "compendium");
  await gm.page
    .locator("#compendium button", { hasText: game === "trinity" ? /Trinity characters/ : /T20 sample characters/ })
    .click();
  await gm.quiet();
  const pack = gm.page.locator(".compendium-directory");
  await sidebar(gm, "actors");
  for (const [at, name] of characters.entries()) {
    if ((await gm.page.locator("#tokens .token", { hasText: name }).count()) === 0) {
      await clickLabel(gm, `Import ${name}`, pack);
      await clickLabel(gm, `Place a token of ${name}`);
    }
    await share(gm, name, "Owner", [at + 1]);
  }
  await gm.closeWindows();
  await sidebar(gm, "chat");
  const players = await table.joinAll(...characters.map((_, at) => `player${at + 1}`));
  for (const [at, player] of players.entries()) await pick(player, "Select", characters[at]);
  return { table, gm, players };
}

/** Targets or selects these tokens and no others. A player cannot pick one that is hidden. */
export async function pick(user: User, how: "Target" | "Select", ...tokens: string[]) {
  const picked = user.page.locator(`#tokens [aria-label^="${how} "][aria-pressed=true]`);
  while ((await picked.count()) > 0) {
    await picked.first().click();
    await user.quiet();
  }
  for (const name of tokens) await clickLabel(user, `${how} ${name}`, user.page.locator("#tokens"));
}

export async function walkOn(gm: User, ...tokens: string[]) {
  for (const name of tokens) await clickLabel(gm, `Hide ${name}`, gm.page.locator("#tokens"));
}

/** Gives a player a handout, and reads it on their screen. */
export async function handOut(gm: User, player: User, name: string): Promise<string> {
  await sidebar(gm, "journal");
  await share(gm, name, "Observer", [1, 2, 3]);
  await sidebar(gm, "chat");
  const text = await textOf(await openJournal(player, name));
  await player.closeWindows();
  return text;
}

async function openJournal(user: User, name: string): Promise<Locator> {
  await sidebar(user, "journal");
  await user.page.locator("#journal .entry-name", { hasText: name }).click();
  await sidebar(user, "chat");
  return user.window(name);
}

/** Opens the sheet of a token, alone on the screen, at one of its tabs. */
export async function sheetOf(user: User, token: string, tab?: string): Promise<Locator> {
  await user.closeWindows();
  await user.page.locator("#tokens .entry-name", { hasText: token }).click();
  await user.quiet();
  const sheet = user.page.locator(`[id="${await user.window(token).getAttribute("id")}"]`);
  if (tab) await press(user, sheet, tab);
  return sheet;
}

/** Moves the clock from the GM panel. */
export async function passHours(gm: User, hours: number) {
  await tool(gm, "More…");
  await gm.window().getByLabel("By", { exact: true }).fill(String(hours));
  await finish(gm, { unit: "hours" });
  await gm.closeWindows();
}

/** The newest card leads with these words, for this reader. */
export async function tells(user: User, words: string) {
  expect(await story(user)).toBe(words);
}

export async function rollInitiative(gm: User, ...tokens: string[]) {
  await pick(gm, "Select", ...tokens);
  await press(gm, gm.page.locator("#combat"), "Start a fight");
  expect(await gm.page.locator("#combat .combatant").count()).toBe(tokens.length);
  await pick(gm, "Select");
}

export const tracker = (gm: User, step: "Next round" | "End the fight") =>
  clickLabel(gm, step, gm.page.locator("#combat"));
