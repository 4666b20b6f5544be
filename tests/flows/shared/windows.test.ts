import { expect, test } from "vitest";
import { openTable } from "../../support/table.ts";
import { cast } from "../faults/powers.ts";

const hasFocus = (window) => window.evaluate((element) => element.contains(document.activeElement));

test("a calendar that ticks redraws only the sheets that show time", async () => {
  const gm = await (await openTable({ game: "t20" })).join("gm");
  await cast(gm, "enhanceAttribute", [15], { subject: "abilities.str", amount: 2 }, "Ilen");
  for (const actor of ["Ilen", "Sefa"]) await gm.openSheet(actor);
  await gm.run(() => {
    globalThis.drawn = [];
    Hooks.on("renderActorSheetV2", ({ actor }) => void globalThis.drawn.push(actor.name.split(" ")[0]));
  });
  for (const seconds of [1, 1, 10]) await gm.advanceTime(seconds);

  expect(await gm.run(() => [...new Set(globalThis.drawn)])).toEqual(["Ilen"]);
});

test("the GM panel shows the date of whichever calendar is in use", async () => {
  const gm = await (await openTable()).join("gm");
  await gm.run(() => void (game.time.calendar = { format: (time) => `Stardate ${time}` }));
  await gm.page.keyboard.press("Shift+P");
  await gm.advanceTime(41);

  expect(await gm.window("GM panel").textContent()).toContain("Stardate 41");
});

test("an actor's sheet, an Item's and the GM panel take the focus as they open, and Escape closes the panel alone", async () => {
  const gm = await (await openTable({ game: "t20" })).join("gm");
  expect(await hasFocus(await gm.openSheet("Ilen"))).toBe(true);
  expect(await hasFocus(await gm.openSheet("Ilen", "Coerce"))).toBe(true);
  await gm.page.keyboard.press("Shift+P");
  await gm.quiet();
  expect(await hasFocus(gm.window("GM panel"))).toBe(true);

  await gm.page.keyboard.press("Escape");
  await gm.quiet();
  expect([await gm.window("GM panel").count(), await gm.page.locator(".psi-sheet").count()]).toEqual([0, 2]);
});

test("every rich text names its document, without which Foundry's editor uploads no image", async () => {
  const gm = await (await openTable({ game: "t20" })).join("gm");
  const uuids = await gm.run(() => [actorNamed("Ilen").uuid, actorNamed("Ilen").items.getName("Coerce").uuid]);
  const sheets = [await gm.editSheet("Ilen"), await gm.openSheet("Ilen", "Coerce")];

  for (const [index, sheet] of sheets.entries()) {
    const named = await sheet
      .locator("prose-mirror")
      .evaluateAll((all) => all.map(({ dataset }) => dataset.documentUuid));
    expect([...new Set(named)]).toEqual([uuids[index]]);
  }
});
