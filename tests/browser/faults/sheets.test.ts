import { expect, test } from "vitest";
import { openTable, PROFILES } from "../../support/table.ts";
import { BURN, cast, click, dialogFor, LIFT, stateOf } from "../../flows/faults/powers.ts";

const input = (sheet, name) => sheet.locator(`[name="${name}"]`);
const focused = (user) => user.page.evaluate(() => document.activeElement.name);

test.each(PROFILES)("on v%i focus, scroll and unsaved text stay when the sheet is drawn again", async (profile) => {
  const table = await openTable({ game: "t20", profile });
  const [gm, sefa] = await table.joinAll("gm", "Sefa");
  const sheet = await sefa.editSheet();
  await input(sheet, "system.pool.value").fill("12");
  await sefa.page.keyboard.press("Tab");
  const next = await focused(sefa);
  await sefa.quiet();
  expect([next, await focused(sefa)]).toEqual([expect.stringMatching(/^system\./), next]);

  const page = sheet.locator(".tab.active");
  await page.evaluate((element) => element.scrollTo(0, 120));
  await input(sheet, "name").fill("Sefa the");
  await gm.update("Sefa", { "system.pool.value": 7 });
  await sefa.page.keyboard.type(" Bold");
  expect(await input(sheet, "system.pool.value").inputValue()).toBe("7");
  expect(await page.evaluate(({ scrollTop }) => scrollTop)).toBe(120);
  await sefa.page.keyboard.press("Tab");
  expect([await gm.read("Sefa", "name"), (await stateOf(gm, "Sefa")).pool]).toEqual(["Sefa the Bold", 7]);
});

test.each([
  ["trinity", "Kinetic", BURN],
  ["t20", "Brakka", LIFT],
])("in %s the text of a sheet, a dialog and a card can be read in both themes", async (game, player, power) => {
  const user = await (await openTable({ game })).join(player);
  await cast(user, ...power);
  const sheet = (await user.openSheet()).locator(".window-content");
  for (const theme of ["light", "dark"]) {
    await user.setTheme(theme);
    expect([await user.axe(sheet), await user.axe(user.card().locator(".psi-card"))], theme).toEqual([[], []]);
    const dialog = await dialogFor(user, power[0], power[2]);
    expect(await user.axe(dialog.locator(".window-content")), theme).toEqual([]);
    await click(user, "cancel", [], dialog);
  }
  await user.page.addStyleTag({ content: ".psionics .psi-help { color: #222 !important }" });
  expect((await user.axe(sheet)).join()).toContain("color-contrast");
});
