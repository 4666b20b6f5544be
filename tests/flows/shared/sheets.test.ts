import { describe, expect, test } from "vitest";
import { press } from "../../support/steps.ts";
import { openTable, PROFILES } from "../../support/table.ts";
import { cast } from "./powers.ts";

describe.each(PROFILES)("on v%i", (profile) => {
  test("Items are dragged in from a compendium, and sorted", async () => {
    const table = await openTable({ profile });
    const shifter = await table.join("Shifter");
    const sheet = await shifter.openSheet();
    const modes = sheet.locator(".psi-ladders");
    const names = () => modes.locator("[data-item-id] .psi-row-main b").allInnerTexts();
    expect(await names()).toEqual(["Transmogrify", "Psychomorphing", "Adaptation"]);

    const row = (name) => modes.locator("[data-item-id] .psi-row-main img").nth(name);
    await row(2).dragTo(row(0), { force: true });
    await expect.poll(names).toEqual(["Adaptation", "Transmogrify", "Psychomorphing"]);

    await shifter.drop(sheet, "trinity-modes", "Pyrokinesis");
    await expect.poll(names).toContain("Pyrokinesis");
    await shifter.drop(sheet, "t20-powers", "Farsense");
    expect(await shifter.notifications.innerText()).toContain("Farsense belongs to the other game");
  });

  test("Limited rights show a name and a biography, and an observer can turn the pages but change nothing", async () => {
    const table = await openTable({ profile });
    const [gm, seer] = await table.joinAll("gm", "Seer");
    const biography = '<p>A quiet man.</p><section class="secret">A spy.</section>';
    await gm.update("Kinetic", { "ownership.default": 1, "system.biography": biography });
    await gm.update("Shifter", { "ownership.default": 2 });

    const limited = await seer.openSheet("Kinetic");
    expect(await limited.locator(".psi-body").innerText()).toMatch(/^Kinetic\s+A quiet man\.$/);
    expect(await limited.innerHTML()).not.toMatch(/spy|Telekinesis|<input/);

    const observed = await seer.openSheet("Shifter");
    await press(seer, observed, "Ledger");
    expect(await observed.locator(".tab.active").innerText()).toContain("Nothing yet");
    expect(await observed.locator(".psi-body :is(input, select, [data-psionics-action]):enabled").count()).toBe(0);
  });
});

test("a card whose Item, token and actor are gone still draws", async () => {
  const table = await openTable({ game: "t20" });
  const gm = await table.join("gm");
  await gm.target("Port guard");
  await cast(gm, "Ilen", "Psi Shout");
  await gm.run(async () => {
    const caster = actorNamed("Ilen");
    await caster.items.getName("Psi Shout").delete();
    for (const name of ["Port guard", "Ilen"]) await tokenNamed(name).delete();
    await caster.delete();
  });
  await gm.reload();
  const text = await gm.card().innerText();
  expect(text).toContain("Psi Shout");
  expect(text).toContain("Port guard");
  expect(text).not.toContain("cannot be read");
});
