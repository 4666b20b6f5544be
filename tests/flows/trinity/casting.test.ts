import { describe, expect, test } from "vitest";
import { runningOn } from "../../support/steps.ts";
import { openTable, PROFILES } from "../../support/table.ts";
import {
  button,
  castSaved,
  declare,
  dialogOf,
  invest,
  faces,
  healthOf,
  override,
  pay,
  poolOf,
  press,
  roll,
  row,
  say,
  shows,
  tableOn,
  textOf,
  unfold,
} from "./play.ts";

async function start(player, setup = {}) {
  const table = await openTable({ game: "trinity", ...setup });
  const [gm, user] = await table.joinAll("gm", player);
  return { table, gm, user, sheet: await user.openSheet() };
}

describe.each(PROFILES)("on v%i", (profile) => {
  test("a casting goes from the sheet to the pool in three writes, and is undone", async () => {
    const { table, gm, user, sheet } = await start("Shifter", { profile });
    const dialog = await declare(user, sheet, "Psychomorphing", 3);
    // A result that was chosen stays when the level changes.
    for (const result of ["utility", "modifier"]) await dialog.locator("[name=result]").selectOption(result);
    await dialog.locator('[name=level][value="5"]').click();
    await invest(dialog, 2);

    await unfold(dialog, "How it adds up");
    await shows(dialog, "Price 6", "Chance of your aim 84%", "At difficulty 1");
    table.network.writes();
    const card = await roll(user, faces(7, 4));
    await card.getByText("Change the result").click();
    await press(user, card, "Lethal");
    await button(card, "One point more in Duration").click();
    await shows(tableOn(card, "Damage"), "3 lethal", "5 dots");
    await tableOn(card, "Duration").locator(".is-spent").click();
    await button(card, "One point more in Lethal").click();
    await button(card, "Pay 6 psi").dblclick();
    await shows(gm.card(), "4 lethal 6 dots");
    expect(await poolOf(gm, "Shifter")).toBe(8);
    // One more write notes the improvisation on the sheet.
    const writes = table.network.writes().map(({ type }) => type);
    expect(writes).toEqual(["ChatMessage", "Actor", "ChatMessage", "Actor"]);

    await press(user, card, "Undo");
    expect(await poolOf(gm, "Shifter")).toBe(14);
  });

  test("bad input is explained beside its field, stays as typed, and spends nothing", async () => {
    const { table, gm, user, sheet } = await start("Kinetic", { profile });
    await gm.update("Kinetic", { "system.willpower.value": 0 });
    const dialog = await declare(user, sheet, "Telekinesis", 4);
    await unfold(dialog, "other tables");
    table.network.writes();
    for (const [label, typed, message, good] of [
      ["Say it", "30 m, 10 minuts", "“10 minuts” has no unit", ""],
      ["Say it", "range 30", "30 of what?", ""],
      ["Cap on the result", "lots", "“lots” is not a number", ""],
    ]) {
      const field = dialog.getByRole("textbox", { name: label });
      await field.fill(typed);
      await press(user, dialog, "Roll");
      await shows(dialog.locator(".psi-control", { has: user.page.getByRole("textbox", { name: label }) }), message);
      expect(await field.inputValue()).toBe(typed);
      await field.fill(good);
    }
    await dialog.getByLabel("Impressive feat").check();
    await press(user, dialog, "Roll");
    await shows(dialog, "This takes 1 Willpower, and there is 0 left");
    await press(user, dialog, "Cancel");
    expect(table.network.writes()).toEqual([]);
  });
});

test("the advisor takes the cheapest way to each chance, and the card says how far it fell short", async () => {
  const { user, sheet } = await start("Kinetic");
  const dialog = await declare(user, sheet, "Pyrokinesis", 3);
  await say(dialog, "120 m, 3 lethal");
  await unfold(dialog, "How it adds up");
  await shows(dialog, "Points needed above 2 dots 4", "50% +3 psi", "75% +3 psi", "90% +3 psi, Willpower");
  await button(dialog, /^90%/).click();
  await expect.poll(() => dialog.getByLabel("point of Willpower").isChecked()).toBe(true);
  expect(await dialog.locator("[name=extraPsi]:checked").inputValue()).toBe("3");
  await say(dialog, "6 km, 3 lethal");
  await shows(dialog, "50% out of reach");
  await shows(await roll(user, faces(6, 1)), "Range 6 km", "2 points short of the aim");
});

test("a Mode that is not learned is covered, with no base dots and no extra psi", async () => {
  const { user, sheet } = await start("Seer");
  await press(user, sheet, "Improvise");
  const dialog = dialogOf(user);
  await dialog.getByRole("radiogroup", { name: "Psychometry" }).getByRole("radio", { name: "Off" }).check();
  await shows(dialog, "Choose a level in at least one Mode");
  await unfold(dialog, "other tables");
  await unfold(dialog, "Combine Modes");
  await dialog.getByLabel("Cover an unlearned Mode").selectOption("Translocation");
  await shows(dialog, "Translocation (0 dots)", "Range 60 m");
  expect(await dialog.locator("[name=extraPsi]").count()).toBe(1);
  await dialog.getByLabel("Travel time").selectOption("2");
  const card = await roll(user, faces(6, 6));
  await shows(card, "Range 60 m 1 dot", "Travel time 10 minutes 2 dots", "Utility slight 1 dot");
});

test("an improvised effect is saved as it was built, and cast again in two clicks", async () => {
  const { gm, user, sheet } = await start("Telepath");
  const dialog = await declare(user, sheet, "Psychbending", 3);
  await unfold(dialog, "Combine Modes");
  await dialog.getByLabel("Name of the effect").fill("Forget");
  await say(dialog, "instant");
  const card = await roll(user, faces(6, 3));
  await button(card, "One point more in Range").click();
  await pay(user);
  await press(user, card, "Save the effect");
  expect(await button(card, "Save the effect").count()).toBe(0);

  await user.clicks();
  await castSaved(user, sheet, "Forget", faces(6, 2));
  await pay(user);
  await shows(card, "Range 120 m", "Control moderate", "A target may resist");
  expect([await user.clicks(), await poolOf(gm, "Telepath"), await runningOn(gm, "Telepath")]).toEqual([2, 8, []]);

  await user.target("Guard");
  await press(user, card, "Retarget");
  await shows(gm.card(), "Guard Awaits resistance");
});

test("points can be moved again until somebody answers, and are paid for once", async () => {
  const { gm, user, sheet } = await start("Kinetic");
  const card = await castSaved(user, sheet, "Force sheath", faces(6, 5));
  await button(gm.card(), "One point less in Duration").click();
  await pay(user);
  await shows(gm.card(), "the scene", "Price: 3 psi");
  await shows(sheet, "+3 Soak", "Lethal soak 4");
  expect(await poolOf(gm, "Kinetic")).toBe(9);
  await press(user, card, "Reallocate");
  await button(card, "One point less in Modifier").click();
  await pay(user);
  await shows(sheet, "+2 Soak", "Lethal soak 3");
  expect([await poolOf(gm, "Kinetic"), await runningOn(gm, "Kinetic")]).toEqual([10, ["Force sheath"]]);
});

test("a modifier runs on a target who waives resistance, and ends on time", async () => {
  const { table, gm, user, sheet } = await start("Telepath");
  const kinetic = await table.join("Kinetic");
  await user.target("Kinetic");
  await say(await declare(user, sheet, "Mindshare", 1), "+3 Dexterity");
  await roll(user, faces(6, 1));
  await pay(user);
  expect(await button(user.card(), "Willing").count()).toBe(0);
  await press(kinetic, kinetic.card(), "Willing");
  await press(kinetic, kinetic.card(), "Take the modifier");
  const initiative = () => gm.run(() => actorNamed("Kinetic").getRollData().initiative);
  expect(await initiative()).toBe(10);
  await gm.advanceTime(600);
  expect(await initiative()).toBe(7);
});

test("a failure can overdraw, and backlash can be a formula", async () => {
  const { gm, user, sheet } = await start("Kinetic", { settings: { "psionics.trinity-backlash": "1d6 + @shortfall" } });
  await gm.update("Kinetic", { "system.pool.value": 1 });
  await invest(await declare(user, sheet, "Telekinesis", 4), 3);
  const card = await roll(user, [1, 2, 3, 4, 5, 6]);
  await shows(card, "Botch", "Shortfall 2 bashing");
  await user.loadDice(3);
  await press(user, card, /^Roll backlash/);
  await shows(card, "Backlash 5 bashing", "Knocked out");
  expect(await button(card, /^Burn/).count()).toBe(0);
  expect(await healthOf(gm, "Kinetic")).toEqual({ bashing: 7, lethal: 0 });
});

test("an overdrawn effect starts only once the psion has come through", async () => {
  const { gm, user, sheet } = await start("Kinetic");
  const overdraw = async (backlash) => {
    await gm.update("Kinetic", { "system.pool.value": 2, "system.health.bashing": 0 });
    await row(sheet, "Force sheath").locator(".psi-row-main").click();
    await roll(user, faces(6, 4));
    await press(user, user.card(), /^Overdraw/);
    expect(await runningOn(gm, "Kinetic")).toEqual([]);
    await press(gm, gm.card(), "Enter backlash");
    await gm.window("Backlash").getByLabel("Bashing levels").fill(backlash);
    await press(gm, gm.window("Backlash"), "Apply");
  };
  await overdraw("6");
  await press(user, user.card(), "Let it fail");
  await shows(gm.card(), "The effect fails");
  expect([await runningOn(gm, "Kinetic"), await gm.read("Kinetic", "system.psi")]).toEqual([[], 6]);
  await overdraw("5");
  await shows(gm.card(), "Still conscious");
  expect(await runningOn(gm, "Kinetic")).toEqual(["Force sheath"]);
});

test("the GM enters dice by hand, and overrides the difficulty, the price and the soak", async () => {
  const gm = await (await openTable({ game: "trinity" })).join("gm");
  await gm.target("Guard");
  const dialog = await declare(gm, await gm.openSheet("Kinetic"), "Pyrokinesis", 5);
  await dialog.getByLabel("Dice rolled by hand").fill("7 8,0");
  await shows(dialog, "takes 6 dice, not 3");
  await dialog.getByLabel("Dice rolled by hand").fill("7 8,2 3 4 5");
  const card = await roll(gm, []);
  await shows(card, "Failure", "Dice entered by hand", "presumes level 5 in another Mode");
  expect(await poolOf(gm, "Kinetic")).toBe(11);

  await override(gm, { Difficulty: "0" });
  expect(await poolOf(gm, "Kinetic")).toBe(12);
  await press(gm, card, "Pay and hit");
  expect([await poolOf(gm, "Kinetic"), await healthOf(gm, "Guard")]).toEqual([8, { bashing: 0, lethal: 1 }]);
  await override(gm, { "Price in psi": "1", "Dots in Lethal": "6", "Guard: soak": "0" });
  await shows(card, "Overridden by the GM", "4 lethal 6 dots");
  expect([await poolOf(gm, "Kinetic"), await healthOf(gm, "Guard")]).toEqual([11, { bashing: 0, lethal: 4 }]);
  await override(gm, { Difficulty: "" });
  expect([await poolOf(gm, "Kinetic"), await healthOf(gm, "Guard")]).toEqual([11, { bashing: 0, lethal: 0 }]);
});

test("a card keeps the rulings it was rolled under", async () => {
  const settings = {
    "psionics.trinity-shortfall": "sum",
    "psionics.trinity-damageLeft": "dice",
    "psionics.trinity-tensTwice": true,
  };
  const gm = await (await openTable({ game: "trinity", settings })).join("gm");
  await gm.target("Street tough");
  const dialog = await declare(gm, await gm.openSheet("Kinetic"), "Pyrokinesis", 4);
  await unfold(dialog, "Combine Modes");
  await dialog.getByRole("radiogroup", { name: "Telekinesis" }).getByRole("radio", { name: "5" }).check();
  await unfold(dialog, "How it adds up");
  await shows(dialog, "At difficulty 2");
  const card = await roll(gm, [10, 10, 10, 2, 3, 4]);
  const before = await textOf(card);
  await gm.set("psionics.trinity-shortfall", "largest");
  await gm.set("psionics.trinity-damageLeft", "levels");
  await gm.set("psionics.trinity-tensTwice", false);
  await gm.reload();
  expect(await textOf(card)).toBe(before);
  await gm.loadDice(7, 2, 9);
  await press(gm, card, "Pay and hit");
  await shows(card, "3 lethal 5 dots", "takes 2 lethal");
});

test("a saved effect takes its name from a short intent, and the player is told where it went", async () => {
  const kinetic = await (await openTable()).join("Kinetic");
  await say(await declare(kinetic, await kinetic.openSheet(), "Pyrokinesis", 3), "fireball");
  const card = await roll(kinetic, faces(6, 3));
  await pay(kinetic);
  await press(kinetic, card, "Save the effect");
  await shows(kinetic.notifications.last(), "“Fireball” is now among Kinetic’s effects");
  expect(await button(card, "Save the effect").count()).toBe(0);
});
