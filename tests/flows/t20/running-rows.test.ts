import { expect, test } from "vitest";
import { openTable } from "../../support/table.ts";
import { useItem } from "../campaign/games.ts";
import { cast } from "../faults/powers.ts";
import { switchedOn } from "./play.ts";

test("a sheet shows first the effects that change something, counts repeats, and names what it has folded away", async () => {
  const gm = await (await openTable({ game: "t20", settings: switchedOn("drugs") })).join("gm");
  for (const _ of [1, 2]) await useItem(gm, "Ilen", "t20-equipment", "PSI-High", [3, 20]);
  await cast(gm, "personalShield", [15], {}, "Ilen");
  await cast(gm, "enhanceAttribute", [15], { subject: "abilities.str", amount: 2 }, "Ilen");

  const strip = (await gm.openSheet("Ilen")).locator(".psi-sheet-running");
  expect(await strip.locator(":scope > ul b").allTextContents()).toEqual([
    "PSI-High",
    "Enhance Attribute",
    "Personal Shield",
  ]);
  expect(await strip.locator("summary").textContent()).toBe("1 more: Raised risk of PSI-High addiction × 2");
  await strip.locator("summary").click();
  await strip.getByRole("button", { name: /^End Raised risk/ }).click();
  await gm.quiet();
  expect(await strip.locator("details b").allTextContents()).toEqual(["Raised risk of PSI-High addiction"]);
});
