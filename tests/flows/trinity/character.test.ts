import { expect, test } from "vitest";
import { mode } from "../../../src/content/trinity/modes.ts";
import { openTable } from "../../support/table.ts";
import {
  button,
  castSaved,
  dialogOf,
  faces,
  healthOf,
  newPsion,
  override,
  poolOf,
  press,
  roll,
  row,
  shows,
} from "./play.ts";

const dots = (sheet, name, value) =>
  sheet
    .getByRole("radiogroup", { name, exact: true })
    .getByRole("radio", { name: String(value), exact: true })
    .check();

test("a character is made from nothing on the sheet", async () => {
  const gm = await (await openTable({ game: "trinity" })).join("gm");
  const sheet = await newPsion(gm, "Novice", {}, []);
  await dots(sheet, "Psi rating", 5);
  expect(await poolOf(gm, "Novice")).toBe(10);
  await sheet.getByLabel("Aptitude").selectOption("Telepathy");
  await gm.quiet();
  for (const name of ["Empathy", "Warping", "Empathy"]) await gm.drop(sheet, "trinity-modes", name);
  await shows(gm.notifications.last(), "Novice already has Empathy");
  await shows(row(sheet, "Warping"), "Warping auxiliary");
  await dots(sheet, "Empathy", 3);
  await shows(row(sheet, "Empathy"), "Known 2 psi 92%", "Almost 3 psi 66%");

  await gm.drop(sheet, "trinity-gear", "Security vest");
  await shows(sheet, "Bashing soak 4", "Lethal soak 2");
  await press(gm, sheet, "Gear");
  await row(sheet, "Security vest").getByLabel("Worn").uncheck();
  await shows(sheet, "Bashing soak 2", "Lethal soak 0");

  await press(gm, sheet, "Traits");
  await press(gm, sheet, "List every Ability");
  await dots(sheet, "Dexterity", 4);
  await dots(sheet, "Stealth", 2);
  await shows(sheet, "Stealth 6d", "Savvy 2d", "Initiative +6");
});

test("an ordinary roll shows its odds, loses dice to wounds, and can buy a success", async () => {
  const table = await openTable({ game: "trinity" });
  const [gm, seer] = await table.joinAll("gm", "Seer");
  const sheet = await seer.openSheet();
  await press(seer, sheet, /^Wounded/);
  await press(seer, sheet, /^Bruised/);
  await sheet.getByLabel("Lethal", { exact: true }).fill("1");
  await sheet.getByLabel("Lethal", { exact: true }).press("Enter");
  expect(await healthOf(gm, "Seer")).toEqual({ bashing: 3, lethal: 1 });
  await press(seer, sheet, "Traits");
  await press(seer, sheet, /^Investigation/);
  const dialog = dialogOf(seer);
  await dialog.getByLabel("Difficulty").fill("1");
  await shows(dialog, "Perception 4 Investigation +4 Wounds −2 Dice 6", "Succeeds 77%");
  await dialog.getByLabel("Spend a point of Willpower").check();
  await shows(dialog, "Succeeds 95%");
  await shows(await roll(seer, faces(6, 1)), "Perception + Investigation", "Success", "Willpower bought 1 success");
  expect(await gm.read("Seer", "system.willpower.value")).toBe(5);

  await press(seer, sheet, "Willpower");
  await shows(dialogOf(seer), "Willpower 6 Dice 6");
});

test("a weapon's damage goes through soak onto the track, and follows the GM's override", async () => {
  const table = await openTable({ game: "trinity", settings: { "psionics.welcomed": false } });
  const [gm, kinetic] = await table.joinAll("gm", "Kinetic");
  await gm.target("Kinetic");
  await row(await gm.openSheet("Guard"), "Baton")
    .locator(".psi-row-main")
    .click();
  await shows(dialogOf(gm), "A hit does 5 bashing");
  await roll(gm, faces(5, 3));
  await press(kinetic, kinetic.card(), "Take damage");
  await shows(kinetic.card(), "7 less 4 soak: takes 3 bashing");
  await override(gm, { Damage: "13" });
  expect(await healthOf(gm, "Kinetic")).toEqual({ bashing: 9, lethal: 0 });
  const sheet = await kinetic.openSheet();
  await shows(sheet, "Unconscious", "Health: Incapacitated");
  expect(await button(sheet, /: lethal/).count()).toBe(2);
  await override(gm, { Dice: "2 3 4 5 6" });
  expect(await healthOf(gm, "Kinetic")).toEqual({ bashing: 0, lethal: 0 });
});

test("an effect is written on its sheet, cast, and mastered only with the XP for it", async () => {
  const gm = await (await openTable({ game: "trinity" })).join("gm");
  const sheet = await newPsion(gm, "Novice", { psi: 6, xp: { earned: 3 } }, [
    mode("cryokinesis", 2),
    mode("telekinesis", 4),
  ]);
  await gm.editSheet("Novice");
  await press(gm, sheet, "New Saved effect");
  const item = gm.window();
  await press(gm, item, "Add a Mode");
  await dots(item, "Level", 4);
  await press(gm, item, "Add a table");
  for (const [label, value] of [
    ["Name", "<i>Frost</i>"],
    ["Dots to reach", "2"],
    ["Cap on the result", "3"],
  ]) {
    await item.getByRole("textbox", { name: label, exact: true }).fill(value);
    await item.getByRole("textbox", { name: label, exact: true }).press("Enter");
    await gm.quiet();
  }
  await item.getByLabel("Result", { exact: true }).selectOption("Bashing");
  await item.getByLabel("Spend spare successes, instead of lowering the price").check();
  await gm.closeWindows();

  await gm.openSheet("Novice");
  await shows(
    await castSaved(gm, sheet, "<i>Frost</i>", faces(6, 6)),
    "<i>Frost</i>",
    "Range 30 m",
    "3 bashing 2 dots",
    "Pay 2 psi",
  );
  await press(gm, sheet, "Master for 4 XP");
  await press(gm, gm.window("Master an effect"), "Master it");
  await shows(gm.window("Master an effect"), "takes 4 XP, and there is 3");
  await shows(gm.window("Master an effect"), "Cryokinesis 4, above the learned score of 2");
});

test("pools, recovery and wound penalties follow their settings", async () => {
  const gm = await (await openTable({ game: "trinity" })).join("gm");
  const sheet = await gm.openSheet("Seer");
  await gm.set("psionics.trinity-poolMultiplier", 3);
  await shows(sheet, "/ 18");
  await gm.set("psionics.trinity-recoveryPerHour", 2);
  await gm.set("psionics.trinity-recovery", "hourly");
  await gm.advanceTime(2.5 * 3600);
  expect(await poolOf(gm, "Seer")).toBe(16);

  await gm.set("psionics.trinity-woundPenalties", "0 -1 -2 -3 -4 -5");
  await shows(button(sheet, /^Crippled/), "−5");
  await expect(gm.set("psionics.trinity-woundPenalties", "1 2")).rejects.toThrow("Wound penalties take 6 numbers");
  await shows(button(sheet, /^Crippled/), "−5");
});
