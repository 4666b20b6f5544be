import { expect, test } from "vitest";
import { cast, openPanel } from "../../flows/shared/powers.ts";
import { POOL } from "../../support/steps.ts";
import { openTable } from "../../support/table.ts";

test("the GM panel passes axe in both themes", async () => {
  const gm = await (await openTable()).join("gm");
  await cast(gm, "Kinetic", "Force sheath");
  const panel = await openPanel(gm);
  await panel.locator(".psi-running").waitFor();
  for (const theme of ["light", "dark"] as const) {
    await gm.setTheme(theme);
    expect(await gm.axe(panel.locator(".psi-body"))).toEqual([]);
  }
});

test("a sheet seen with Limited rights passes axe", async () => {
  const seer = await (await openTable({ world: withLimitedRights })).join("Seer");
  const limited = await seer.openSheet("Kinetic");
  expect(await seer.axe(limited.locator(".psi-body"))).toEqual([]);
});

test("a card is played from the keyboard, without Foundry's own keys taking Tab and Space", async () => {
  const table = await openTable();
  const shifter = await table.join("Shifter");
  await shifter.run(() => {
    globalThis.taken = [];
    addEventListener("keydown", ({ key }) => taken.push(key));
  });
  await cast(shifter, "Shifter", "Psychomorphing");
  await shifter
    .card()
    .getByRole("button", { name: /^Undo$/ })
    .focus();
  await shifter.page.keyboard.press("Space");
  await shifter.page.keyboard.press("Shift+Tab");
  expect(await shifter.read("Shifter", POOL)).toBe(14);
  expect(await shifter.run(() => taken)).toEqual(["Shift"]);
});

function withLimitedRights(world) {
  const actors = world.actors.map((actor) => ({ ...actor, ownership: { ...actor.ownership, default: 1 } }));
  return { ...world, actors };
}
