import { describe, expect, test } from "vitest";
import { editMode } from "../../support/steps.ts";
import { openTable } from "../../support/table.ts";
import { cast, click } from "./powers.ts";

const input = (sheet, name) => sheet.locator(`[name="${name}"]`);

test("a boosted ability does not climb when the sheet is edited", async () => {
  const ilen = await (await openTable({ game: "t20" })).join("Ilen");
  await cast(ilen, "enhanceAttribute", [15], { subject: "abilities.str", amount: 4 });
  const sheet = await ilen.openSheet();
  await editMode(sheet);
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
  await click(ilen, "undo", [], ilen.messages.first());
  expect(await strength()).toBe(10);
});

describe.each(["trinity", "t20"])("in %s", (game) => {
  test("every input on every sheet is in its schema, and every tab shows its page", async () => {
    const gm = await (await openTable({ game })).join("gm");
    const uuids = await gm.run(async (id) => {
      const fresh = (name) => Object.keys(CONFIG[name].dataModels).filter((type) => type.startsWith(id));
      const documents = [...game.actors, ...game.actors.contents.flatMap(({ items }) => items.contents)];
      for (const type of fresh("Actor")) documents.push(await Actor.create({ name: type, type }));
      for (const type of fresh("Item")) documents.push(await Item.create({ name: type, type }));
      return [...new Map(documents.map(({ name, uuid }) => [name, uuid])).values()];
    }, game);

    let inputs = 0;
    for (const uuid of uuids) {
      const id = await gm.run(async (uuid) => (await fromUuidSync(uuid).sheet.render({ force: true })).id, uuid);
      const sheet = gm.page.locator(`[id="${id}"]`);
      await editMode(sheet);
      for (const tab of [null, ...(await sheet.locator("[data-action=tab]").all())]) {
        await tab?.click();
        if (tab)
          expect(await sheet.locator(`.tab[data-tab="${await tab.getAttribute("data-tab")}"]`).isVisible(), uuid).toBe(
            true,
          );
        const { names, strays } = await sheet.evaluate(namesOn, uuid);
        expect(strays, uuid).toEqual([]);
        inputs += names.length;
      }
      await gm.closeWindows();
    }
    expect(inputs).toBeGreaterThan(100);
  });
});

/** Runs in the page. A stray is the name of an input that nothing stores. Rungs are stored in a setting. */
function namesOn(sheet, uuid) {
  const document = fromUuidSync(uuid);
  const names = [...sheet.querySelectorAll("[name]")].map((element) => element.getAttribute("name"));
  const isStray = (name) => {
    const [, item, path] = /^(?:items\.(\w+)\.)?(.+)$/.exec(name);
    // A weapon has no key among the spare clips until they are counted.
    const stored = path.replace(/(?<=spareClips)\.\w+$/, "");
    return foundry.utils.getProperty((item ? document.items.get(item) : document)._source, stored) === undefined;
  };
  return { names, strays: names.filter((name) => !name.startsWith("rung.") && isStray(name)) };
}
