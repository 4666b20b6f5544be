import { describe, expect, test } from "vitest";
import { openTable, PROFILES } from "../../support/table.ts";
import { cast } from "../faults/powers.ts";

const input = (sheet, name) => sheet.locator(`[name="${name}"]`);
const namesOf = (inputs) => inputs.evaluateAll((all) => all.map(({ name }) => name));

async function enter(user, box, text) {
  await box.fill(text);
  await box.press("Enter");
  await user.quiet();
}

describe.each([
  ["trinity", "Kinetic", "Guard", /pool|willpower|health|equipped|quantity|money|biography/],
  ["t20", "Ilen", "Port guard", /pool|stamina\.value|lifeblood|equipped|quantity|money|biography/],
])("in %s", (game, player, opponent, live) => {
  test("Play mode has no bins, pencils or boxes for ratings, and Edit mode has them", async () => {
    const gm = await (await openTable({ game })).join("gm");
    for (const actor of [player, opponent]) {
      const tools = (sheet) => sheet.locator("[data-psionics-action=deleteItem], [data-action=editImage], .fa-pen");
      const ratings = async (sheet) =>
        (await namesOf(sheet.locator(":is(input, select)[name]"))).filter((name) => !live.test(name));
      const sheet = await gm.openSheet(actor);
      expect([await tools(sheet).count(), await ratings(sheet)]).toEqual([0, []]);
      await gm.editSheet(actor);
      expect(await tools(sheet).count()).toBeGreaterThan(2);
      expect(await ratings(sheet)).toContain("name");
    }
  });

  test("a new character opens ready to be filled in, with the focus inside", async () => {
    const gm = await (await openTable({ game })).join("gm");
    const sheet = await gm.openSheet(await gm.createActor({ name: "Novice", type: `${game}Character` }, false));
    expect(await sheet.getByRole("switch", { name: "Edit mode" }).getAttribute("aria-checked")).toBe("true");
    expect(await sheet.evaluate((element) => element.contains(document.activeElement))).toBe(true);
  });

  test("a token's sheet has the token's name", async () => {
    const gm = await (await openTable({ game })).join("gm");
    await gm.updateToken(opponent, { name: "Left door" });
    const sheet = await gm.openSheet("Left door");
    expect(await sheet.locator(".window-title").innerText()).toMatch(/: Left door$/);
    expect(await sheet.locator(".psi-name").innerText()).toBe("Left door");
  });

  test("a refused entry gives way to the stored value, in a few seconds or when that changes", async () => {
    const table = await openTable({ game });
    const [gm, user] = await table.joinAll("gm", player);
    const sheet = await user.openSheet();
    const pool = input(sheet, "system.pool.value");
    await enter(user, pool, "lots");
    expect([await pool.inputValue(), await sheet.locator(".psi-problem").count()]).toEqual(["lots", 1]);
    await gm.update(player, { "system.pool.value": 5 });
    expect([await pool.inputValue(), await sheet.locator(".psi-problem").count()]).toEqual(["5", 0]);
    await enter(user, pool, "lots");
    await table.pass(6000);
    await expect.poll(() => pool.inputValue()).toBe("5");
  });

  test("the pool shows strain as it empties", async () => {
    const gm = await (await openTable({ game })).join("gm");
    const sheet = await gm.openSheet(player);
    const words = [];
    for (const value of [await gm.read(player, "system.pool.max"), 10, 5, 2, 0]) {
      await gm.update(player, { "system.pool.value": value });
      words.push(await sheet.locator(".psi-strain").textContent());
    }
    expect(words).toEqual(["Rested", "Steady", "Strained", "Nearly spent", "Spent"]);
  });
});

describe.each(PROFILES)("on v%i", (profile) => {
  test("an Item's Active Effect is added, listed on the actor, shown as a change and never written back", async () => {
    const ilen = await (await openTable({ game: "t20", profile })).join("Ilen");
    const stored = await ilen.read("Ilen", "system.abilities.str");
    const item = await ilen.openSheet("Ilen", "Clothes");
    await item.getByRole("button", { name: "Effects", exact: true }).click();
    await item.getByRole("button", { name: "Add an Active Effect" }).click();
    await ilen.quiet();
    const editor = ilen.window();
    await editor.getByLabel("Name").fill("Servos");
    await editor.getByLabel("Attribute key").fill("system.abilities.str");
    await editor.getByLabel("Effect value").fill("4");
    await editor.getByRole("button", { name: "Submit changes" }).click();
    await ilen.closeWindows();

    const sheet = await ilen.openSheet();
    await sheet.locator("nav [data-tab=character]").click();
    expect(await sheet.locator("[data-field='system.abilities.str'] .psi-changed b").innerText()).toBe(`${stored + 4}`);
    await ilen.editSheet();
    await enter(ilen, input(sheet, "system.abilities.dex"), "15");
    expect(await input(sheet, "system.abilities.str").inputValue()).toBe(`${stored}`);

    await sheet.locator("nav [data-tab=ledger]").click();
    expect(await sheet.locator(".psi-active-effects").innerText()).toMatch(/Servos\s+Str \+4 · From Clothes/);
    await sheet.getByRole("switch", { name: "Servos" }).click();
    expect(await ilen.read("Ilen", "system.abilities.str")).toBe(stored);
  });
});

test("Enter twice on End ends one effect, and the focus stays on the sheet", async () => {
  const ilen = await (await openTable({ game: "t20" })).join("Ilen");
  await cast(ilen, "personalShield", [15]);
  await cast(ilen, "enhanceAttribute", [15], { subject: "abilities.str", amount: 2 });
  const sheet = await ilen.openSheet();
  await sheet.getByRole("button", { name: /^End / }).first().focus();
  for (const _ of [1, 2]) {
    await ilen.page.keyboard.press("Enter");
    await ilen.quiet();
  }
  expect(await ilen.read("Ilen", "system.books.effects")).toHaveLength(1);
  expect(await sheet.evaluate((element) => element.contains(document.activeElement))).toBe(true);
});

test("a player's sheet of a usage has no note for the GM", async () => {
  const [gm, ilen] = await (await openTable({ game: "t20" })).joinAll("gm", "Ilen");
  await gm.run(() =>
    actorNamed("Ilen")
      .items.getName("Coerce")
      .update({ "system.note": "Hush" })
      .then(() => {}),
  );
  expect(await (await gm.openSheet("Ilen", "Coerce")).getByLabel("Note for the GM").inputValue()).toBe("Hush");
  await ilen.openSheet("Ilen", "Coerce");
  await ilen.openSheet();
  expect(await ilen.everything()).not.toMatch(/Hush|Note for the GM/);
});

test("a power's description is tied to its button, as text and without its secrets", async () => {
  const ilen = await (await openTable({ game: "t20" })).join("Ilen");
  const description = '<p>Ask &lt;b&gt; @UUID[Item.x]{nicely}.</p><section class="secret">Or not.</section>';
  await ilen.run(
    (text) =>
      actorNamed()
        .items.getName("Coerce")
        .update({ "system.description": text })
        .then(() => {}),
    description,
  );
  const sheet = await ilen.openSheet();
  const id = await sheet.getByRole("button", { name: "Coerce", exact: true }).getAttribute("aria-describedby");
  expect(await sheet.locator(`[id="${id}"]`).textContent()).toBe("Ask <b> nicely.");
});
