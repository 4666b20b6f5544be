import { expect, test } from "vitest";
import { runningOn } from "../../support/steps.ts";
import { openTable } from "../../support/table.ts";
import { offerWorld } from "../../worlds/offer.ts";
import {
  button,
  castSaved,
  declare,
  dialogOf,
  faces,
  healthOf,
  invest,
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

test("an evening's raid on a clinic, within its clicks", { timeout: 300_000 }, async () => {
  const table = await openTable({ game: "trinity" });
  const users = await table.joinAll("gm", "Telepath", "Kinetic", "Shifter", "Seer");
  const [gm, telepath, kinetic, shifter, seer] = users;
  const sheets = new Map();
  for (const player of users.slice(1)) sheets.set(player, await player.openSheet());
  const clickMode = (user, name) => row(sheets.get(user), name).locator(".psi-row-main").click();
  const atMost = async (user, clicks) => expect(await user.clicks()).toBeLessThanOrEqual(clicks);

  // The GM makes two guards, of three numbers each.
  for (const name of ["Door guard", "Desk guard"]) {
    await gm.createActor({ name, type: "trinityOpponent" }, { x: 200, y: 0 });
    const sheet = await gm.openSheet(name);
    expect(await sheet.locator(".tab.active input").count()).toBe(3);
    for (const [label, value] of [
      ["Dice pool", "5"],
      ["Willpower rating", "4"],
      ["Armour", "2"],
    ]) {
      await sheet.getByLabel(label).fill(value);
      await sheet.getByLabel(label).press("Tab");
      await table.quiet();
    }
    expect(await gm.read(name, "system.willpower")).toEqual({ value: 4, max: 4 });
    await gm.closeWindows();
  }

  // The Seer reads a scalpel, and the GM allocates in secret.
  await clickMode(seer, "Psychometry");
  await roll(seer, faces(6, 4));
  await press(gm, gm.card(), "Pay in secret");
  await shows(gm.card(), "Reach in time 1 day", "Price: 1 psi");
  await shows(seer.card(), "The GM has spent the points in secret");
  expect(await seer.card().innerHTML()).not.toMatch(/Reach in time|1 day|Utility/);
  expect(await poolOf(gm, "Seer")).toBe(11);
  await atMost(seer, 2);
  await atMost(gm, 2);

  // The Shifter grows chitin on a failed roll.
  await castSaved(shifter, sheets.get(shifter), "Chitin", faces(7, 0));
  await pay(shifter);
  await shows(shifter.card(), "a mastered effect works all the same", "10 minutes", "+3 Soak", "Price: 0 psi");
  await shows(sheets.get(shifter), "Bashing soak 6", "Lethal soak 3", "10 minutes left");
  expect(await poolOf(gm, "Shifter")).toBe(14);
  await atMost(shifter, 2);

  // The Telepath orders a guard aside. Keeping a success would make it free.
  await telepath.target("Door guard");
  await declare(telepath, sheets.get(telepath), "Psychbending", 2);
  await roll(telepath, faces(6, 3));
  await button(telepath.card(), "One point less in Control").press("Enter");
  await shows(telepath.card(), "Control major", "Pay 0 psi");
  await button(telepath.card(), "One point more in Control").click();
  await shows(telepath.card(), "Control huge", "Pay 1 psi");
  await pay(telepath);
  expect(await button(telepath.card(), "Reallocate").count()).toBe(1);
  await gm.loadDice(faces(4, 2));
  await press(gm, gm.card(), /^Resist/);
  await shows(telepath.card(), "Door guard moderate");
  expect(await button(telepath.card(), "Reallocate").count()).toBe(0);
  expect([await poolOf(gm, "Telepath"), await runningOn(gm, "Door guard")]).toEqual([11, ["Psychbending 2"]]);
  await atMost(telepath, 4);
  await atMost(gm, 1);

  // The Kinetic invents a wall, and saves it afterwards.
  await clickMode(kinetic, "Telekinesis");
  const wall = dialogOf(kinetic);
  await unfold(wall, "Combine Modes");
  await wall.getByRole("radiogroup", { name: "Pyrokinesis" }).getByRole("radio", { name: "3" }).click();
  await invest(wall, 3);
  await wall.getByLabel("Name of the effect").fill("Burning wall");
  await say(wall, "to last the scene");
  await shows(wall, "Price 6", "Chance of your aim 95%");
  await roll(kinetic, faces(6, 1));
  await pay(kinetic);
  await press(kinetic, kinetic.card(), "Save the effect");
  await shows(row(sheets.get(kinetic), "Burning wall"), "Telekinesis 4 + Pyrokinesis 3");
  expect(await poolOf(gm, "Kinetic")).toBe(6);
  await atMost(kinetic, 7);

  // The Shifter overreaches and fails.
  await invest(await declare(shifter, sheets.get(shifter), "Psychomorphing", 5), 2);
  await shows(await roll(shifter, faces(7, 1)), "Failure", "1 success; difficulty 1 needs 2", "Failing costs 2 psi");
  expect(await poolOf(gm, "Shifter")).toBe(12);
  await atMost(shifter, 3);

  // The Telepath links both guards, who resist together.
  await telepath.target("Door guard", "Desk guard");
  await clickMode(telepath, "Mindshare");
  await invest(dialogOf(telepath), 5);
  await dialogOf(telepath).getByLabel("Impressive feat").click();
  await roll(telepath, faces(6, 1));
  await pay(telepath);
  await gm.loadDice(faces(4, 2), faces(4, 1));
  await press(gm, gm.card(), "Resist for all");
  await shows(gm.card(), "Door guard huge", "Desk guard epic");
  await press(gm, gm.card(), "Combine");
  await shows(telepath.card(), "Door guard major", "Desk guard major");
  expect([await poolOf(gm, "Telepath"), await gm.read("Telepath", "system.willpower.value")]).toEqual([2, 5]);
  await atMost(telepath, 5);
  await atMost(gm, 2);

  // A hidden psion burns the Shifter, whose player reloads in the middle.
  await gm.updateToken("Rogue psion", { hidden: true });
  await gm.target("Shifter");
  await castSaved(gm, await gm.openSheet("Rogue psion"), "Scorch", faces(6, 6));
  await pay(gm);
  await shifter.reload();
  await press(gm, gm.card(), /^Take damage/);
  await shows(shifter.card(), "Someone", "6 less 3 soak: takes 3 lethal");
  expect(await shifter.card().innerHTML()).not.toContain("Rogue");
  expect(await healthOf(gm, "Shifter")).toEqual({ bashing: 0, lethal: 3 });
  await atMost(gm, 3);
  await gm.closeWindows();

  // The Kinetic catches a lift.
  const net = await declare(kinetic, sheets.get(kinetic), "Telekinesis", 3);
  await invest(net, 4, { willpower: true });
  await say(net, "Area 4, Range 2, 10 minutes, the rest into Movement");
  await roll(kinetic, faces(6, 1));
  await pay(kinetic);
  await shows(kinetic.card(), "Movement: 60 km/h");
  const tables = await Promise.all(
    ["Range", "Duration", "Area", "Movement"].map((name) => textOf(tableOn(kinetic.card(), name))),
  );
  expect(tables).toEqual([
    "Range 30 m 2 dots",
    "Duration 10 minutes 3 dots",
    "Area 20 m 4 dots",
    "Movement 60 km/h 4 dots",
  ]);
  expect([await poolOf(gm, "Kinetic"), await gm.read("Kinetic", "system.willpower.value")]).toEqual([0, 4]);
  await atMost(kinetic, 6);

  // The Telepath overdraws, is knocked out, and burns a dot of Psi.
  const telepathNow = () =>
    gm.run(() => {
      const { system, statuses } = actorNamed("Telepath");
      return [system.psi, system.pool.value, system.health.bashing, statuses.has("unconscious")];
    });
  await clickMode(telepath, "Mindshare");
  await shows(dialogOf(telepath), "This can cost 4 psi, and the pool holds 2");
  await shows(await roll(telepath, faces(6, 1)), "The pool is 2 short");
  await press(telepath, telepath.card(), "Overdraw for 4 psi");
  await press(gm, gm.card(), "Enter backlash");
  await gm.window("Backlash").getByLabel("Bashing levels").fill("5");
  await press(gm, gm.window("Backlash"), "Apply");
  await shows(telepath.card(), "Knocked out", "only if a dot of Psi is burnt");
  expect(await telepathNow()).toEqual([6, 0, 7, true]);
  expect(await button(gm.card(), "Resist for all").count()).toBe(0);
  await press(telepath, telepath.card(), "Burn a dot of Psi");
  await shows(telepath.card(), "The overdraw knocks you out", "burns a dot of Psi for good");
  expect(await telepathNow()).toEqual([5, 0, 7, true]);
  expect(await button(gm.card(), "Resist for all").count()).toBe(1);
  expect(await runningOn(gm, "Telepath")).toEqual(["Psychbending 2", "Mindshare 5"]);
  await atMost(telepath, 4);
  await atMost(gm, 2);
  await press(gm, gm.card(), "Undo");
  expect(await telepathNow()).toEqual([6, 2, 0, false]);
  await gm.clicks();

  // The Kinetic masters the wall. The GM ends the scene and rests the party.
  await press(kinetic, row(sheets.get(kinetic), "Burning wall"), "Master for 4 XP");
  await press(kinetic, kinetic.window("Master an effect"), "Master it");
  await shows(row(sheets.get(kinetic), "Burning wall"), "Mastered");
  expect(await gm.read("Kinetic", "system.xpLeft")).toBe(6);
  expect(await runningOn(gm, "Kinetic")).toEqual(["Burning wall", "Telekinesis 3"]);
  await gm.page.keyboard.press("Shift+P");
  await press(gm, gm.window("GM panel"), "End the scene");
  expect(await runningOn(gm, "Kinetic")).toEqual(["Telekinesis 3"]);
  await press(gm, gm.window("GM panel"), "Rest the party");
  expect(await runningOn(gm, "Kinetic")).toEqual([]);
  for (const [name, pool] of Object.entries({ Telepath: 12, Kinetic: 12, Shifter: 14, Seer: 12 })) {
    expect(await poolOf(gm, name)).toBe(pool);
  }
  await atMost(kinetic, 2);
  await atMost(gm, 2);
  await offerWorld(table, "trinity");
});
