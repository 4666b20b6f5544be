import { expect, test } from "vitest";
import { press, shows } from "../../support/steps.ts";
import { openTable } from "../../support/table.ts";
import { enter } from "./advancing.ts";

test.each(["trinity", "t20"])("%s: a reload takes a spare clip, once they are counted", async (game) => {
  const table = await openTable({ game });
  const gm = await table.join("gm");
  const items = [{ name: "Pistol", type: `${game}Weapon`, system: { clip: 6 } }];
  await gm.createActor({ name: "Gunner", type: `${game}Character`, items }, false);
  const id = await gm.run(() => actorNamed("Gunner").items.getName("Pistol").id);
  const sheet = await gm.editSheet("Gunner");
  await press(gm, sheet, "Gear");
  const count = (text) => enter(gm, sheet, "Spare clips for Pistol", text);
  const held = async () => [
    await gm.read("Gunner", `system.fired.${id}`),
    (await gm.read("Gunner", `system.spareClips.${id}`)) ?? null,
  ];
  const emptyAndReload = async () => {
    await gm.update("Gunner", { [`system.fired.${id}`]: 6 });
    await press(gm, sheet, "Reload Pistol");
    return held();
  };

  expect(await emptyAndReload()).toEqual([0, null]);
  expect(await count("lots")).not.toBe("");
  expect([await count(1), await count("+1")]).toEqual(["", ""]);
  expect([await emptyAndReload(), await emptyAndReload()]).toEqual([
    [0, 1],
    [0, 0],
  ]);

  await press(gm, sheet, "Ledger");
  await shows(sheet, "used a spare clip", "gained a spare clip");
  await sheet.locator("[data-psionics-action=undoEntry]").first().click();
  await gm.quiet();
  expect(await held()).toEqual([6, 1]);

  await press(gm, sheet, "Gear");
  await count(0);
  expect(await emptyAndReload()).toEqual([6, 0]);
  await shows(gm.notifications.last(), "There is no spare clip left for Pistol.");
  await count("");
  expect(await emptyAndReload()).toEqual([0, null]);
});
