import { describe, expect, test } from "vitest";
import { openTable, PROFILES } from "../../support/table.ts";
import { BURN, cast, click, dialogFor, LIFT, stateOf } from "../../flows/faults/powers.ts";

const input = (sheet, name) => sheet.locator(`[name="${name}"]`);
const focused = (user) => user.page.evaluate(() => document.activeElement.name);

test("a boosted ability does not climb when the sheet is edited", async () => {
  const ilen = await (await openTable({ game: "t20" })).join("Ilen");
  await cast(ilen, "enhanceAttribute", [15], { subject: "abilities.str", amount: 4 });
  const sheet = await ilen.openSheet();
  const tab = await sheet.locator(".tab:has([name='system.abilities.str'])").getAttribute("data-tab");
  await sheet.locator(`button[data-tab="${tab}"]`).click();
  for (const [ability, text] of [
    ["dex", "13"],
    ["str", "10"],
    ["dex", "14"],
  ]) {
    await input(sheet, `system.abilities.${ability}`).fill(text);
    await ilen.page.keyboard.press("Tab");
    await ilen.quiet();
  }
  const strength = () => ilen.run(() => actorNamed().system.score("str"));
  expect([await input(sheet, "system.abilities.str").inputValue(), await strength()]).toEqual(["10", 14]);
  await click(ilen, "undo");
  expect(await strength()).toBe(10);
});

test.each(PROFILES)("on v%i focus, scroll and unsaved text stay when the sheet is drawn again", async (profile) => {
  const table = await openTable({ game: "t20", profile });
  const [gm, sefa] = await table.joinAll("gm", "Sefa");
  const sheet = await sefa.openSheet();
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

describe.each(["trinity", "t20"])("in %s", (game) => {
  test("every input on every sheet is in its schema, and every tab shows its page", async () => {
    const gm = await (await openTable({ game })).join("gm");
    const { strays, blanks, inputs } = await gm.run(async (id) => {
      const fresh = (name) => Object.keys(CONFIG[name].dataModels).filter((type) => type.startsWith(id));
      const documents = [...game.actors, ...game.actors.contents.flatMap(({ items }) => items.contents)];
      for (const type of fresh("Actor")) documents.push(await Actor.create({ name: type, type }));
      for (const type of fresh("Item")) documents.push(await Item.create({ name: type, type }));

      const found = { strays: [], blanks: [], inputs: 0 };
      for (const document of new Map(documents.map((each) => [each.name, each])).values()) {
        const sheet = await document.sheet.render({ force: true });
        for (const tab of [null, ...sheet.element.querySelectorAll("[data-action=tab]")]) {
          tab?.click();
          if (tab) await sheet.render();
          const page = tab && sheet.element.querySelector(`.tab[data-tab="${tab.dataset.tab}"]`);
          if (tab && !page?.offsetHeight) found.blanks.push(`${document.name}: ${tab.dataset.tab}`);
          for (const element of sheet.element.querySelectorAll("[name]")) {
            const [, item, path] = /^(?:items\.(\w+)\.)?(.+)$/.exec(element.getAttribute("name"));
            const stored = foundry.utils.getProperty((item ? document.items.get(item) : document)._source, path);
            if (stored === undefined) found.strays.push(`${document.name}: ${path}`);
            found.inputs++;
          }
        }
        await sheet.close({ animate: false });
      }
      return found;
    }, game);
    expect({ strays, blanks }).toEqual({ strays: [], blanks: [] });
    expect(inputs).toBeGreaterThan(100);
  });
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
  await user.page.addStyleTag({ content: ".psionics .psi-label { color: #222 }" });
  expect((await user.axe(sheet)).join()).toContain("color-contrast");
});
