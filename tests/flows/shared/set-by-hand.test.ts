import { expect, test } from "vitest";
import { press, shows } from "../../support/steps.ts";
import { openTable } from "../../support/table.ts";
import { awardParty, enter, history } from "./advancing.ts";

async function newcomer(game, system = {}) {
  const table = await openTable({ game });
  const [gm, player, other] = await table.joinAll("gm", "player1", "player2");
  const ownership = { [table.idOf("player1")]: 3 };
  await gm.createActor({ name: "Novice", type: `${game}Character`, system, ownership }, false);
  const lines = async () =>
    Object.values(await gm.read("Novice", "system.advancement")).flatMap(({ label, setBy }) => (setBy ? label : []));
  return { gm, player, other, lines, sheet: await player.editSheet("Novice") };
}

async function setDots(user, sheet, name, dots) {
  await sheet.getByRole("radiogroup", { name, exact: true }).locator(`[value="${dots}"]`).click();
  await user.quiet();
}

test("Trinity: building is free, and a later dot, Item or XP leaves a line that the GM hears of and can undo", async () => {
  const { gm, player, other, lines, sheet } = await newcomer("trinity");
  await press(player, sheet, "Traits");
  await setDots(player, sheet, "Wits", 3);
  expect(await lines()).toEqual([]);

  await awardParty(gm, 5);
  await setDots(player, sheet, "Wits", 5);
  await shows(gm.card(), "Novice", "has set Wits from 3 to 5 by hand");
  expect(await other.everything()).not.toContain("Wits from 3 to 5");
  await setDots(player, sheet, "Strength", 1);
  await press(player, sheet, "Biography");
  await press(player, sheet, "Mentor");
  await setDots(player, sheet, "Mentor", 4);
  await press(player, sheet, "Advance");
  await enter(player, sheet, "XP earned", "+50");
  const made = [
    "Wits from 3 to 5",
    "Strength from 2 to 1",
    "Mentor from 0 to 1",
    "Mentor from 1 to 4",
    "XP earned from 5 to 55",
  ];
  expect(await lines()).toEqual(made);

  const gmSheet = await gm.editSheet("Novice");
  await press(gm, gmSheet, "Traits");
  await setDots(gm, gmSheet, "Charisma", 4);
  await press(gm, gmSheet, "Advance");
  await shows(history(gmSheet), "Set by hand", "+50 XP");
  for (const line of made.toReversed()) await press(gm, history(gmSheet), new RegExp(line));
  expect(await gm.read("Novice", "system.attributes")).toMatchObject({ wits: 3, strength: 2, charisma: 4 });
  expect([await gm.read("Novice", "system.xpLeft"), await gm.read("Novice", "items.size")]).toEqual([5, 0]);
  expect(await lines()).toEqual(made);
});

test("Trinity: XP that a player typed and spent is not undone before its purchase, which has only its own line", async () => {
  const { gm, player, lines, sheet } = await newcomer("trinity");
  await press(player, sheet, "Advance");
  await enter(player, sheet, "XP earned", 2);
  await sheet.locator("summary", { hasText: "Gain a Background" }).click();
  await press(player, sheet, "Mentor 0 → 1 2 XP");
  await press(player, player.window("Advancement"), "Advance");
  expect(await lines()).toEqual(["XP earned from 0 to 2"]);
  await press(player, history(sheet), /XP earned/);
  await shows(player.notifications.last(), "2 of this XP has been spent");
  expect(await gm.read("Novice", "system.xpLeft")).toBe(0);
});

test("T20: levels, ranks and XP that a player types after an award leave lines", async () => {
  const { gm, player, lines, sheet } = await newcomer("t20", { career: "Scout" });
  await player.drop(sheet, "t20-equipment", "Pilot");
  await press(player, sheet, "Advance");
  await press(player, sheet, /^Pilot 0/);
  await press(player, sheet, "Abilities");
  await enter(player, sheet, "Levels", 2);
  expect(await lines()).toEqual([]);

  await awardParty(gm, 100);
  await enter(player, sheet, "Levels", 4);
  await enter(player, sheet, "Ranks in Pilot", 6);
  await press(player, sheet, "Advance");
  await enter(player, sheet, "XP", "6,000");
  const made = ["Levels from 2 to 4", "Pilot from 1 to 6", "XP from 1,100 to 6,000"];
  expect(await lines()).toEqual(made);

  const gmSheet = await gm.openSheet("Novice");
  await press(gm, gmSheet, "Advance");
  for (const line of made) await press(gm, history(gmSheet), new RegExp(line));
  expect([await gm.read("Novice", "system.level"), await gm.read("Novice", "system.xp")]).toEqual([2, 1100]);
});

test("T20: the GM hears of a class that a player deletes once play has begun", async () => {
  const { gm, player, sheet } = await newcomer("t20", { xp: 10_000 });
  await gm.run(() =>
    actorNamed("Novice")
      .createEmbeddedDocuments("Item", [{ name: "Rogue", type: "t20Class", system: { levels: 3 } }])
      .then(Boolean),
  );
  await press(player, sheet, "Abilities");
  await press(player, sheet, "Delete Rogue");
  await press(player, player.window(), "Yes");
  await shows(gm.card(), "has deleted Rogue, which stood at 3");
});
