import { expect, test } from "vitest";
import { mode } from "../../../src/content/trinity/modes.ts";
import { openTable } from "../../support/table.ts";
import { button, declare, faces, newPsion, poolOf, press, roll, row, shows, textOf } from "./play.ts";

const recent = (sheet) => sheet.locator(".psi-recent");

test("a ladder shows how near each level is, and a click on a rung opens the dialog there", async () => {
  const shifter = await (await openTable()).join("Shifter");
  const sheet = await shifter.openSheet();
  const ladder = row(sheet, "Transmogrify");
  await shows(ladder, "Almost 4 psi 84%", "Known 3 psi 97%", "Mastered 0 psi 97%");
  await shows(ladder, "Next dot: level 5 works 97% of the time, not 84%. Extra psi up to 5. Tables start at row 3.");
  await declare(shifter, sheet, "Transmogrify", 2);
  await shows(await roll(shifter, faces(7, 1)), "Transmogrify 2");
});

test("a rung starts on the result that its line describes, until another is chosen, and a macro on the Mode's", async () => {
  const gm = await (await openTable()).join("gm");
  const sheet = await newPsion(gm, "Medic", { psi: 6 }, [mode("iatrosis", 3), mode("mentatis", 3)]);
  const dialog = await declare(gm, sheet, "Iatrosis", 2);
  const result = dialog.locator("[name=result]");
  const resultAt = async (level) => {
    await dialog.locator(`[name=level][value="${level}"]`).click();
    await gm.quiet();
    return result.inputValue();
  };
  expect([await result.inputValue(), await resultAt(3), await resultAt(1)]).toEqual([
    "healBashing",
    "healLethal",
    "utility",
  ]);
  await result.selectOption("modifier");
  expect(await resultAt(3)).toBe("modifier");

  await gm.loadDice(faces(6, 1));
  await gm.usePower("mentatis", { level: 1 }, "Medic");
  await shows(gm.card(), "Control moderate");
});

test("the GM rewords a rung for every psion, and a player cannot", async () => {
  const [gm, kinetic] = await (await openTable()).joinAll("gm", "Kinetic");
  const ladder = row(await kinetic.openSheet(), "Telekinesis");
  const suggestion = await textOf(ladder.locator(".psi-rung-text").first());
  const rung = (await gm.openSheet("Kinetic", "Telekinesis")).getByLabel("Level 5");
  for (const [typed, shown] of [
    ["Lift a tram", "Lift a tram"],
    [" ", suggestion],
  ]) {
    await rung.fill(typed);
    await rung.blur();
    await gm.quiet();
    expect([await textOf(ladder.locator(".psi-rung-text").first()), await rung.inputValue()]).toEqual([shown, shown]);
  }
  const own = await kinetic.openSheet("Kinetic", "Telekinesis");
  expect(await own.getByLabel("Level 5").getAttribute("readonly")).not.toBeNull();
  await shows(own, "this system’s suggestions");
});

test("an improvisation outlives the log, repeats at a click, and is offered for mastery the third time", async () => {
  const [gm, kinetic] = await (await openTable()).joinAll("gm", "Kinetic");
  const sheet = await kinetic.openSheet();
  await declare(kinetic, sheet, "Pyrokinesis", 4);
  await roll(kinetic, faces(6, 1));
  await gm.run(() => ChatMessage.deleteDocuments(game.messages.map(({ id }) => id)).then(() => {}));
  await shows(recent(sheet), "Pyrokinesis 4", "Near miss");

  for (const _ of [2, 3]) {
    expect(await button(recent(sheet), /^Master/).count()).toBe(0);
    await kinetic.loadDice(faces(6, 0));
    await press(kinetic, recent(sheet), /^Repeat Pyrokinesis 4/);
  }
  expect(await poolOf(gm, "Kinetic")).toBe(9);
  expect(await textOf(recent(sheet))).toMatch(/cast 3 times 3 psi 77% Master/);

  await press(kinetic, recent(sheet), "Master for 4 XP");
  await press(kinetic, kinetic.window("Master an effect"), "Master it");
  expect(await recent(sheet).count()).toBe(0);
  await shows(row(sheet, "Pyrokinesis"), "Mastered 3 psi");
  expect(await gm.read("Kinetic", "system.xpLeft")).toBe(6);
});

test("an improvisation with a Mode that has to be covered is repeated whole", async () => {
  const kinetic = await (await openTable()).join("Kinetic");
  await kinetic.loadDice(faces(6, 0), faces(6, 0));
  await kinetic.usePower("telekinesis", { level: 2, cover: "cryokinesis", "mode.cryokinesis": 1 });
  const list = recent(await kinetic.openSheet());
  await press(kinetic, list, /^Repeat/);
  await shows(list, "Telekinesis 2 + Cryokinesis 1", "cast 2 times");
});

test("a blind roll, and the GM's private one, leave no memory", async () => {
  const [gm, seer] = await (await openTable()).joinAll("gm", "Seer");
  await seer.setRollMode("blind");
  await seer.usePower("psychometry", { level: 3 });
  await gm.setRollMode("gm");
  await gm.usePower("psychometry", { level: 2 }, "Seer");
  expect(await gm.read("Seer", "system.recent")).toEqual([]);
  await seer.setRollMode("gm");
  await seer.usePower("psychometry", { level: 1 });
  expect(await gm.read("Seer", "system.recent")).toHaveLength(1);
});
