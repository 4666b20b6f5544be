import { expect, test } from "vitest";
import { openTable, type User } from "../../support/table.ts";

const press = (user: User, name: string) => user.page.getByRole("button", { name, exact: true }).click();

test("the front page says what this is, and seats a player as their character", async () => {
  const table = await openTable();
  const user = await table.join("gm");
  await user.page.goto(new URL("/", table.url).href);
  const lobby = user.page.locator("#lobby");
  expect(await lobby.innerText()).toContain("It is not Foundry");
  expect(await user.axe(lobby)).toEqual([]);

  await lobby.getByLabel("v13").check();
  await lobby.locator("a[href$='v=13']", { hasText: "Seer" }).first().click();
  await user.page.waitForFunction(() => document.querySelector("#sidebar"));
  expect(await user.page.evaluate(() => [game.user.character.name, game.release.generation])).toEqual(["Seer", 13]);
});

test("a GM makes an actor, gives it an Item from a compendium and a player, and puts it on the scene", async () => {
  const table = await openTable();
  const [gm, seer] = await table.joinAll("gm", "Seer");
  await press(gm, "Actors");
  await press(gm, "Create Actor");
  await gm.window().getByLabel("Name").fill("<b>Nurse</b>");
  await gm.window().getByLabel("Type").selectOption("trinityOpponent");
  await gm.window().getByRole("button", { name: "Create Actor" }).click();
  const sheet = gm.window("<b>Nurse</b>");
  await sheet.waitFor();

  await press(gm, "Compendia");
  await press(gm, "Trinity Modes");
  await gm.window().getByLabel("Search").fill("pyro");
  await gm.window().locator(".directory-item:visible").first().dragTo(sheet.locator(".window-content"));
  await expect.poll(() => gm.run(() => actorNamed("Nurse").items.map(({ name }) => name))).toEqual(["Pyrokinesis"]);
  await gm.closeWindows();

  await press(gm, "Actors");
  await press(gm, "Place a token of <b>Nurse</b>");
  await press(gm, "Ownership of <b>Nurse</b>");
  await gm.window().getByLabel("Player 4").selectOption("Owner");
  await press(gm, "Save");
  await press(seer, "Select <b>Nurse</b>");
  await press(seer, "Target Guard");
  expect(await seer.run(() => [canvas.tokens.controlled[0].actor.name, [...game.user.targets][0].actor.name])).toEqual([
    "<b>Nurse</b>",
    "Guard",
  ]);

  await press(gm, "Hide Guard");
  await expect.poll(() => seer.page.locator("#tokens").innerText()).not.toContain("Guard");
});

test("the turn order moves the clock both ways, settings are saved, and axe finds nothing in either theme", async () => {
  const table = await openTable({ game: "t20" });
  const gm = await table.join("gm");
  const clock = () => gm.page.locator("#clock time").innerText();
  await press(gm, "Start a fight");
  await gm.page.getByRole("heading", { name: "Round 1" }).waitFor();
  const rolled = (await gm.page.locator(".combatant b").allInnerTexts()).map(Number);
  expect(rolled).toEqual(rolled.toSorted((one, other) => other - one));
  await press(gm, "Next round");
  await expect.poll(clock).toBe("Day 1, 00:00:06");
  await press(gm, "Previous turn");
  await expect.poll(clock).toBe("Day 1, 00:00:00");

  for (const theme of ["dark", "light"]) {
    await press(gm, "Switch theme");
    expect(await gm.page.locator("body").getAttribute("class")).toBe(`theme-${theme}`);
    expect(await gm.axe(gm.page.locator("#interface"))).toEqual([]);
  }

  await press(gm, "Settings");
  await gm.window().locator("[name='psionics.game']").selectOption("trinity");
  table.network.writes();
  await press(gm, "Save changes");
  await table.quiet();
  expect(await gm.run(() => game.settings.get("psionics", "game"))).toBe("trinity");
  expect(table.network.writes()).toHaveLength(1);
});

test("an actor is exported to a file, and the file is imported over it", async () => {
  const gm = await (await openTable()).join("gm");
  await press(gm, "Actors");
  await press(gm, "Options for Seer");
  const download = gm.page.waitForEvent("download");
  await press(gm, "Export Data");
  const file = await (await download).path();
  await gm.update("Seer", { "flags.world.changed": true });

  await press(gm, "Options for Seer");
  await press(gm, "Import Data");
  await gm.window().getByLabel("File").setInputFiles(file);
  await press(gm, "Import");
  await expect.poll(() => gm.read("Seer", "flags.world")).toBeUndefined();
});
