import { expect, test } from "vitest";
import { BURN, cast, click } from "../../flows/faults/powers.ts";
import { openTable } from "../../support/table.ts";

test("the newest card stays in view as it grows", async () => {
  const table = await openTable();
  const [kinetic, shifter] = await table.joinAll("Kinetic", "Shifter");
  await kinetic.target("Shifter");
  for (let count = 0; count < 5; count++) await cast(kinetic, ...BURN);
  await click(kinetic, "pay");
  await click(shifter, "resist", [2, 2, 2, 2, 2]);

  for (const user of [kinetic, shifter]) expect(await user.run(() => ui.chat.isAtBottom)).toBe(true);
});

test("a dialog opens beside a sheet that v14 has moved to its own browser window", async () => {
  const table = await openTable({ profile: 14 });
  const telepath = await table.join("Telepath");
  await telepath.openSheet();
  const opened = telepath.page.waitForEvent("popup");
  await telepath.run(async () => {
    await actorNamed().sheet.detachWindow();
  });
  const detached = await opened;

  await detached.locator("[data-psionics-action=useItem]", { hasText: "Psychbending" }).first().click();
  await telepath.quiet();
  expect(await detached.locator(".psi-dialog").count()).toBe(1);
});
