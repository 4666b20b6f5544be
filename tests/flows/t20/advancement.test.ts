import { expect, test } from "vitest";
import { YEAR } from "../../../src/rules/t20/age.ts";
import { button, press, shows, textOf } from "../../support/steps.ts";
import { openTable } from "../../support/table.ts";
import { awardParty, enter, history, warnings } from "../shared/advancing.ts";

/** A player's new level 1 character with Int 12 and 4 skill points a level, which makes 20. */
async function novice() {
  const table = await openTable({ game: "t20" });
  const [gm, player] = await table.joinAll("gm", "player1");
  const system = { career: "Scout", skillBase: 4, abilities: { int: 12 } };
  await gm.createActor(
    { name: "Novice", type: "t20Character", system, ownership: { [table.idOf("player1")]: 3 } },
    false,
  );
  const sheet = await player.editSheet("Novice");
  await press(player, sheet, "Abilities");
  return { gm, player, sheet };
}

test("caps and the budget hold for a player, and a sheet that breaks one says so", async () => {
  const { gm, player, sheet } = await novice();
  expect(await enter(player, sheet, "Concentration", 40)).toBe("40 ranks is above the cap of 4.");
  expect(await enter(player, sheet, "Concentration", 4)).toBe("");
  for (const name of ["Pilot", "Spot", "Hide", "Swim", "Climb", "Pilot"])
    await player.drop(sheet, "t20-equipment", name);
  await shows(player.notifications.last(), "Novice already has Pilot");
  for (const name of ["Pilot", "Spot", "Hide", "Swim"]) await enter(player, sheet, `Ranks in ${name}`, 4);
  expect(await enter(player, sheet, "Ranks in Climb", 1)).toContain("too few skill points");

  await enter(player, sheet, "Levels", 3);
  await enter(player, sheet, "Concentration", 6);
  await enter(player, sheet, "Ranks in Pilot", 5);
  expect(await textOf(warnings(sheet))).toBe("");
  await enter(player, sheet, "Levels", 1);
  await shows(warnings(sheet), "Concentration 6 (cap 4), Pilot 5 (cap 4)", "3 points over the budget");

  const gmSheet = await gm.editSheet("Novice");
  await press(gm, gmSheet, "Abilities");
  expect(await enter(gm, gmSheet, "Ranks in Climb", 9)).toBe("");
  await shows(warnings(sheet), "Climb 9 (cap 4)");
  expect(await button(sheet, "Allow").count()).toBe(0);
  await press(gm, warnings(gmSheet).locator("p").first(), "Allow");
  expect(await textOf(warnings(sheet))).not.toContain("Climb");
  await enter(gm, gmSheet, "Ranks in Climb", 10);
  await shows(warnings(sheet), "Climb 10 (cap 4)");
});

test("a level takes its XP, may be in a new class, brings points to spend, and can be undone", async () => {
  const { gm, player, sheet } = await novice();
  await press(player, sheet, "Advance");
  await shows(sheet, "Next level at 1,000 XP", "20 earned in all");
  await press(player, sheet, "Gain a level");
  const dialog = player.window("Gain a level");
  await dialog.getByLabel("A new class").check();
  await player.quiet();
  expect(await textOf(dialog)).not.toContain("blank");
  await dialog.getByLabel("Name").fill("Merchant");
  await dialog.getByLabel("Skill points a level").fill("7");
  await dialog.getByLabel("Stamina").fill("1d8+2");
  await dialog.getByLabel("Will").fill("2");
  await press(player, dialog, "Advance");
  await shows(dialog, "Level 2 takes 1,000 XP, and this character has 0 XP");
  await awardParty(gm, "1,200");
  await player.loadDice([4]);
  await press(player, dialog, "Advance");
  await shows(gm.card(), "Novice rolls 1d8+2. The dice show 4, which makes 6.");

  await shows(sheet, "Scout 1 / Merchant 1 · Level 2", "28 earned in all", "Class skills stop at 5 ranks");
  const grown = { level: 2, xp: 1200, stamina: { value: 16, max: 16 }, saves: { will: 2 } };
  expect(await gm.read("Novice", "system")).toMatchObject(grown);
  for (let rank = 0; rank < 5; rank++) await press(player, sheet, `Concentration ${rank} → ${rank + 1} 1 point`);
  expect(await button(sheet, /^Concentration \d →/).count()).toBe(0);
  await shows(sheet, "At the cap for this level: Concentration");
  expect(await gm.read("Novice", "system.pointsLeft")).toBe(23);

  await press(player, history(sheet), /Level 2: Merchant 1/);
  expect(await gm.read("Novice", "system")).toMatchObject({
    level: 1,
    xp: 1200,
    stamina: { value: 10, max: 10 },
    saves: { will: 0 },
  });
  await shows(sheet, "Scout · Level 1", "Concentration 5 (cap 4)");
  await press(player, history(sheet), /Concentration from 4 to 5/);
  expect(await textOf(warnings(sheet))).toBe("");
});

test("a character who was given a level and no XP starts from that level's XP", async () => {
  const gm = await (await openTable({ game: "t20" })).join("gm");
  await gm.update("Ilen", { "system.xp": null });
  await awardParty(gm, 500);
  expect(await gm.read("Ilen", "system.xp")).toBe(15_500);
});

test("age follows the calendar, except for the year that Unaging halts", async () => {
  const gm = await (await openTable({ game: "t20" })).join("gm");
  await gm.advanceTime(1000 * YEAR);
  await gm.update("Sefa", { "system.abilities.psi": 40, "system.pool.value": 40 });
  const sheet = await gm.editSheet("Sefa");
  await gm.drop(sheet, "t20-powers", "Unaging");
  await press(gm, sheet, "Biography");
  await enter(gm, sheet, "Age", 60);
  await enter(gm, sheet, "Homeworld", "Regina");
  const age = () => sheet.getByLabel("Age", { exact: true }).inputValue();
  await gm.advanceTime(YEAR);
  expect(await age()).toBe("61");

  await gm.run(() =>
    actorNamed("Sefa")
      .items.getName("Unconscious")
      .update({ "system.bonus": 30 })
      .then(() => {}),
  );
  await gm.usePower("unaging", {}, "Sefa");
  await shows(sheet, "Ageing is halted for another 365 days");
  await press(gm, gm.card(), "Undo");
  expect(await textOf(sheet)).not.toContain("Ageing is halted");
  await press(gm, gm.card(), "Redo");
  await gm.run(() => ChatMessage.deleteDocuments(game.messages.map(({ id }) => id)).then(() => {}));
  await press(gm, sheet, "End Unaging");
  await gm.advanceTime(YEAR);
  expect(await age()).toBe("61");
  await gm.advanceTime(YEAR);
  expect(await age()).toBe("62");
});

test("a second Enter does not buy the skill that takes the place of one at its cap", async () => {
  const ilen = await (await openTable({ game: "t20" })).join("Ilen");
  const sheet = await ilen.openSheet();
  await press(ilen, sheet, "Advance");
  await button(sheet, /^Commune 8/).focus();
  for (const _ of [1, 2]) {
    await ilen.page.keyboard.press("Enter");
    await ilen.quiet();
  }
  expect(Object.values(await ilen.read("Ilen", "system.advancement"))).toMatchObject([
    { label: "Commune from 8 to 9" },
  ]);
});

test("suspended animation halts ageing only until the sleeper is woken", async () => {
  const gm = await (await openTable({ game: "t20" })).join("gm");
  await gm.update("Sefa", { "system.age.years": 60, "system.abilities.psi": 40, "system.pool.value": 40 });
  await gm.run(async () => {
    await actorNamed("Sefa").items.getName("Unconscious").update({ "system.bonus": 30 });
  });
  await gm.usePower("suspendAnimation", { days: 1000 }, "Sefa");
  await gm.advanceTime(2 * YEAR);
  await press(gm, await gm.openSheet("Sefa"), "End Suspend Animation");
  await gm.advanceTime(YEAR);
  expect(await gm.read("Sefa", "system.currentAge")).toBe(61);
});

test("a level that is undone and gained again keeps its roll for Stamina", async () => {
  const { gm, player, sheet } = await novice();
  await awardParty(gm, "1,200");
  await press(player, sheet, "Advance");
  await shows(sheet, "Enough for level 2");
  for (const dice of [[1], []]) {
    await press(player, sheet, "Gain a level");
    await player.window("Gain a level").getByLabel("Stamina").fill("d8 + 2");
    await player.loadDice(dice);
    await press(player, player.window("Gain a level"), "Advance");
    expect(await gm.read("Novice", "system.stamina.max")).toBe(13);
    if (dice.length > 0) await press(player, history(sheet), /Level 2/);
  }
  await shows(gm.card(), "Novice has rolled for this level before, and keeps 1");
});
