import { expect, test } from "vitest";
import { GEAR } from "../../../src/content/trinity/gear.ts";
import { openTable } from "../../support/table.ts";
import {
  button,
  castSaved,
  declare,
  dialogOf,
  invest,
  faces,
  poolOf,
  press,
  roll,
  row,
  say,
  shows,
  unfold,
} from "../../flows/trinity/play.ts";

async function start() {
  const gm = await (await openTable({ game: "trinity" })).join("gm");
  /** Nothing that axe finds in either theme, and nothing that runs out at the side. */
  async function check(within, part?) {
    await gm.quiet();
    // A window's frame and a message's header are Foundry's.
    const ours = within.locator(".window-content, .psi-card");
    expect(await gm.axeInBothThemes(part ?? ours)).toEqual([]);
    const spills = await within.evaluate((root) =>
      [...root.querySelectorAll(".psi-card, .psi-page, .psi-body, .psi-dialog-columns > *")]
        .filter(({ scrollWidth, clientWidth }) => scrollWidth > clientWidth + 1)
        .map(({ className }) => className),
    );
    expect(spills).toEqual([]);
  }
  return { gm, check };
}

test("every sheet passes axe", async () => {
  const { gm, check } = await start();
  await gm.update("Kinetic", { "system.health": { bashing: 2, lethal: 1 } });
  await gm.run(
    async (items) => (await actorNamed("Kinetic").createEmbeddedDocuments("Item", items)).length,
    [GEAR.band, GEAR.computer].map(({ name, type, system }) => ({ name, type, system })),
  );
  for (const [actor, tabs] of Object.entries({
    Kinetic: ["Psi", "Traits", "Gear"],
    "Rogue psion": ["Psi", "Numbers"],
  })) {
    const sheet = await gm.openSheet(actor);
    for (const tab of tabs) {
      await press(gm, sheet, tab);
      // What is around the tabs is the same on each.
      await check(sheet, tab === tabs[0] ? undefined : sheet.locator(".psi-page.active"));
    }
    await gm.closeWindows();
  }
  for (const item of [
    "Telekinesis",
    "Force sheath",
    "Pilot",
    "Laser carbine",
    "Lined jacket",
    "Focus band",
    "Pocket computer",
  ]) {
    await check(await gm.openSheet("Kinetic", item));
    await gm.closeWindows();
  }
  await gm.page.keyboard.press("Shift+P");
  await press(gm, gm.window("GM panel"), "Edit the tables");
  await check(gm.window("parameter tables"));
});

test("every dialog and every stage of a card passes axe", async () => {
  const { gm, check } = await start();
  await gm.update("Telepath", { "system.pool.value": 6 });
  await gm.target("Guard", "Street tough");
  const sheet = await gm.openSheet("Telepath");
  const dialog = await declare(gm, sheet, "Mindshare", 5);
  await unfold(dialog, "other tables");
  await say(dialog, "range 30");
  await check(dialog);
  await invest(dialog, 5);
  await unfold(dialog, "Combine Modes");
  await dialog
    .getByLabel("Name of the effect")
    .fill("Anextraordinarilylongnameforaneffectwithnospacesinit, and more besides");
  await say(dialog, "all into lethal");
  await check(dialog);

  const card = await roll(gm, faces(6, 6));
  await card.getByText("Change the result").click();
  await card.getByText("How it adds up").click();
  await check(card);
  await press(gm, card, /^Overdraw/);
  await press(gm, card, "Enter backlash");
  await check(gm.window("Backlash"));
  await gm.window("Backlash").getByLabel("Bashing levels").fill("4");
  await press(gm, gm.window("Backlash"), "Apply");
  await check(card);
  await press(gm, card, /^Burn/);
  await check(card);
  await gm.loadDice(faces(4, 1), faces(3, 2));
  await press(gm, card, "Resist for all");
  await press(gm, card, "Damage to all");
  await check(card);
  await press(gm, card, "Undo");
  await check(card);

  await castSaved(gm, sheet, "Sharp order", [1, 2, 3, 4, 5, 6]);
  await check(card);
  await press(gm, sheet, "Gear");
  await row(sheet, "Flechette pistol").locator(".psi-row-main").click();
  await check(dialogOf(gm));
  await check(await roll(gm, faces(4, 2)));
});

test("a casting is played from the keyboard, which keeps its place as points move", async () => {
  const { gm } = await start();
  const { keyboard } = gm.page;
  const isFocused = (locator) => locator.evaluate((element) => element === document.activeElement);
  async function tabTo(locator) {
    for (let presses = 0; presses < 80 && !(await isFocused(locator)); presses++) await keyboard.press("Tab");
    expect(await isFocused(locator)).toBe(true);
  }

  const sheet = await gm.openSheet("Seer");
  await button(sheet, "Improvise").focus();
  await tabTo(button(sheet, /^\w+ 5 /));
  await keyboard.press("Enter");
  await shows(dialogOf(gm), "Price 4");
  await tabTo(dialogOf(gm).getByLabel("Say it"));
  await keyboard.type("3 days");
  await gm.loadDice(faces(6, 4));
  await keyboard.press("Enter");

  const card = gm.card();
  await shows(card, "Reach in time 3 days", "Pay 2 psi");
  await card.getByText("How it adds up").focus();
  const more = button(card, "One point more in Reach in time");
  await tabTo(more);
  for (let presses = 0; presses < 3; presses++) await keyboard.press("Space");
  await shows(card, "Reach in time 2 weeks", "Pay 4 psi");
  expect(await isFocused(more)).toBe(true);
  await tabTo(button(card, "Pay 4 psi"));
  await keyboard.press("Enter");
  expect([await poolOf(gm, "Seer"), await gm.clicks()]).toEqual([8, 0]);
});
