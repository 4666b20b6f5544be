import { expect, test } from "vitest";
import { unfold } from "../../support/steps.ts";
import { openTable } from "../../support/table.ts";
import { awardParty, enter, history, warnings } from "../shared/advancing.ts";
import { button, faces, newPsion, press, row, shows, textOf } from "./play.ts";

const xpLeft = (user) => user.read("Kinetic", "system.xpLeft");

async function buy(user, sheet, offer) {
  await press(user, sheet, offer);
  await press(user, user.window("Advancement"), "Advance");
}

test("XP is awarded to the party, spent at the price shown, and each line can be undone", async () => {
  const [gm, kinetic] = await (await openTable()).joinAll("gm", "Kinetic");
  await awardParty(gm, "+30 XP", "The <b>docks</b>");
  await shows(kinetic.card(), "The <b>docks</b>", "earn 30 XP each");
  expect([await xpLeft(gm), await gm.read("Seer", "system.xpLeft")]).toEqual([40, 40]);

  const sheet = await kinetic.openSheet();
  await buy(kinetic, sheet, "Buy for 15 XP Pyrokinesis");
  await press(kinetic, sheet, "Advance");
  await buy(kinetic, sheet, "Pyrokinesis 4 → 5 20 XP");
  await buy(kinetic, sheet, "Willpower 5 → 6 5 XP");
  const today = await kinetic.run(() => new Date().toLocaleDateString("en", { dateStyle: "medium" }));
  await shows(history(sheet), `Willpower from 5 to 6 ${today} −5 XP`, `The <b>docks</b> ${today} +30 XP`);
  expect([await xpLeft(gm), await gm.read("Kinetic", "system.willpower.max")]).toEqual([0, 6]);
  expect(await button(sheet, /^Pyrokinesis/).count()).toBe(0);
  expect(await button(history(sheet), /docks/).count()).toBe(0);

  await press(kinetic, sheet, "Wits 3 → 4 12 XP");
  await press(kinetic, kinetic.window("Advancement"), "Advance");
  await shows(kinetic.window("Advancement"), "That takes 12 XP, and there is 0 to spend");
  await press(kinetic, kinetic.window("Advancement"), "Cancel");

  await press(kinetic, history(sheet), /Pyrokinesis from 3 to 4/);
  await shows(kinetic.notifications.last(), "Undo “Pyrokinesis from 4 to 5” first");
  const gmSheet = await gm.openSheet("Kinetic");
  await press(gm, gmSheet, "Advance");
  await press(gm, history(gmSheet), /docks/);
  await shows(gm.notifications.last(), "30 of this XP has been spent");
  for (const line of [/Pyrokinesis from 4/, /Pyrokinesis from 3/, /Willpower/, /docks/])
    await press(gm, history(gmSheet), line);
  expect(await gm.read("Kinetic", "system.xp")).toEqual({ earned: 10, spent: 0 });
  await shows(sheet, "Pyrokinesis 3 → 4 15 XP", "Willpower 5 → 6");
});

test("a first dot adds its Item at the GM's price, and undoing it takes the Item away", async () => {
  const [gm, kinetic] = await (await openTable()).joinAll("gm", "Kinetic");
  const gmSheet = await gm.openSheet("Kinetic");
  await press(gm, gmSheet, "Advance");
  await press(gm, gmSheet, "XP prices");
  await gm.window("XP prices").getByLabel("First dot of a Mode").fill("4");
  await press(gm, gm.window("XP prices"), "Save");

  const sheet = await kinetic.openSheet();
  const names = () => kinetic.run(() => actorNamed().items.map(({ name }) => name));
  const before = await names();
  await press(kinetic, sheet, "Advance");
  for (const offer of ["Cryokinesis 0 → 1 4 XP", "Savvy 0 → 1 3 XP", "Mentor 0 → 1 2 XP"])
    await buy(kinetic, await unfold(sheet), offer);
  expect([await xpLeft(gm), await names()]).toEqual([1, [...before, "Cryokinesis", "Savvy", "Mentor"]]);
  for (const line of [/Savvy/, /Cryokinesis/, /Mentor/]) await press(kinetic, history(sheet), line);
  expect([await xpLeft(gm), await names()]).toEqual([10, before]);
});

test("two users who confirm the same dot buy it once, and the GM can waive a price", async () => {
  const [gm, kinetic] = await (await openTable()).joinAll("gm", "Kinetic");
  for (const user of [gm, kinetic]) {
    await press(user, await user.openSheet("Kinetic"), "Advance");
    await press(user, user.window(), "Charisma 2 → 3 8 XP");
  }
  expect(await kinetic.window("Advancement").getByLabel("Waive").count()).toBe(0);
  await gm.window("Advancement").getByLabel("Waive").check();
  for (const user of [gm, kinetic]) await press(user, user.window("Advancement"), "Advance");
  await shows(kinetic.window("Advancement"), "has changed since this was offered");
  expect([await xpLeft(gm), await gm.read("Kinetic", "system.attributes.charisma")]).toEqual([10, 3]);
});

test("no way of mastering an effect takes XP below zero", async () => {
  const [gm, kinetic] = await (await openTable()).joinAll("gm", "Kinetic");
  const [name, level] = await gm.run(() => {
    const effect = actorNamed("Kinetic").items.find(({ type }) => type === "trinityEffect");
    return [effect.name, effect.system.level];
  });
  await gm.update("Kinetic", { "system.xp.earned": level - 1 });
  const effect = await kinetic.openSheet("Kinetic", name);
  await effect.getByLabel("Mastered").click();
  const dialog = kinetic.window("Master an effect");
  await press(kinetic, dialog, "Master it");
  await shows(dialog, `That takes ${level} XP`);
  await gm.update("Kinetic", { "system.xp.earned": level });
  await press(kinetic, dialog, "Master it");
  expect([await xpLeft(gm), await effect.getByLabel("Mastered").isChecked()]).toEqual([0, true]);

  await press(kinetic, effect, "Add a Mode");
  await shows(kinetic.notifications.last(), "Mastery was paid for at these levels");
  await effect.getByRole("radiogroup", { name: "Level" }).first().getByRole("radio", { name: "5" }).click();
  await shows(effect, "Mastery was paid for at these levels");
  const sheet = await kinetic.editSheet();
  await press(kinetic, sheet, "Advance");
  expect(await enter(kinetic, sheet, "XP earned", 0)).toContain("there is 0 to spend");

  await effect.getByLabel("Mastered").click();
  await shows(history(sheet), `Mastery of ${name}`, "Undone");
  expect(await xpLeft(gm)).toBe(level);

  await sheet.evaluate((element) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.setData("text/plain", JSON.stringify(actorNamed("Shifter").items.getName("Chitin").toDragData()));
    element.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
  });
  await kinetic.quiet();
  expect(await kinetic.run(() => actorNamed().items.getName("Chitin").system.mastered)).toBe(false);

  await gm.update("Kinetic", { "system.xp.spent": level + 2 });
  await shows(warnings(sheet), "2 XP more has been spent than earned");
});

test("a character keeps an Origin, Backgrounds and money, and nothing is learned twice", async () => {
  const gm = await (await openTable()).join("gm");
  const sheet = await newPsion(gm, "Novice", { attributes: { dexterity: 3 } }, []);
  await press(gm, sheet, "Biography");
  for (const label of ["Origin", "Nature", "Allegiance"]) await enter(gm, sheet, label, `Her ${label}`);
  await press(gm, sheet, "Cipher");
  await sheet.getByRole("radiogroup", { name: "Cipher" }).getByRole("radio", { name: "3" }).check();
  await press(gm, sheet, "Gear");
  for (const text of ["1,200", "-200", "+50"]) await enter(gm, sheet, "Money", text);
  expect(await enter(gm, sheet, "Money", "-2000")).not.toBe("");
  expect(await gm.read("Novice", "system")).toMatchObject({
    money: 1050,
    origin: "Her Origin",
    nature: "Her Nature",
    allegiance: "Her Allegiance",
  });
  await press(gm, sheet, "Traits");
  await shows(sheet, "Walk 5 m", "Run 15 m", "Sprint 29 m");
  await press(gm, sheet, "Advance");
  await shows(sheet, "Cipher 3 → 4 6 XP");

  await gm.drop(sheet, "trinity-abilities", "Pilot");
  await enter(gm, await gm.openSheet("Novice", "Pilot"), "Name", "Flying");
  await gm.drop(sheet, "trinity-abilities", "Pilot");
  await shows(gm.notifications.last(), "Novice already has Pilot");
  await gm.run(() =>
    Item.create({ name: "cipher", type: "trinityBackground" }, { parent: actorNamed("Novice") }).then(() => {}),
  );
  await shows(warnings(sheet), "cipher is listed twice");
});

test("an Aptitude offers its Modes, and so does one of the group's own", async () => {
  const gm = await (await openTable()).join("gm");
  const sheet = await newPsion(gm, "Novice", {}, []);
  await sheet.getByLabel("Aptitude").selectOption("Telepathy");
  await shows(sheet, "Telepathy offers these Modes: Empathy Mindshare Psychbending");
  await press(gm, sheet.locator(".is-offer"), "Add them all");
  expect(await sheet.locator(".psi-ladder").count()).toBe(3);
  expect(await textOf(sheet)).not.toContain("offers these Modes");
  await sheet.getByRole("radiogroup", { name: "Empathy" }).getByRole("radio", { name: "2" }).check();

  await gm.run(async () => {
    await (await Item.create({ name: "Stasis", type: "trinityMode" })).sheet.render({ force: true });
  });
  await press(gm, gm.window(), "A new Aptitude");
  await enter(gm, gm.window("A new Aptitude"), "Name", " Chrono <i>kinesis ");
  await sheet.getByLabel("Aptitude").dispatchEvent("change");
  await gm.quiet();
  await sheet.getByLabel("Aptitude").selectOption("Chrono <i>kinesis");
  await shows(warnings(sheet), "Empathy has 2 dots");
  await press(gm, sheet.locator(".is-offer"), "Stasis");
  await sheet.getByRole("radiogroup", { name: "Stasis" }).getByRole("radio", { name: "3" }).check();
  await shows(sheet, "Chrono <i>kinesis · Psi 3");
  expect(await textOf(row(sheet, "Stasis"))).not.toContain("auxiliary");
  await gm.loadDice(faces(3, 1));
  await gm.usePower("Stasis", { level: 2 }, "Novice");
  await shows(gm.card(), "Stasis 2");
});

test("an award's card undoes it for the whole party, or for nobody while some of it is spent", async () => {
  const [gm, kinetic] = await (await openTable()).joinAll("gm", "Kinetic");
  await awardParty(gm, 20);
  expect(await button(kinetic.card(), "Undo").count()).toBe(0);
  const sheet = await kinetic.openSheet();
  await buy(kinetic, sheet, "Buy for 15 XP Pyrokinesis");
  await press(gm, gm.card(), "Undo");
  await shows(gm.notifications.last(), "Kinetic: 5 of this XP has been spent");
  expect(await gm.read("Seer", "system.xpLeft")).toBe(30);

  await press(kinetic, sheet, "Advance");
  await press(kinetic, history(sheet), /Pyrokinesis/);
  await press(gm, gm.card(), "Undo");
  expect([await xpLeft(gm), await gm.read("Seer", "system.xpLeft")]).toEqual([10, 10]);
  await shows(kinetic.card(), "That has been undone.");
  expect(await button(gm.card(), "Undo").count()).toBe(0);
});

test("Modes follow a change of Aptitude: the old ones are auxiliary, and a new one is the psion's own", async () => {
  const kinetic = await (await openTable()).join("Kinetic");
  const sheet = await kinetic.editSheet("Kinetic");
  await press(kinetic, sheet, "A new Aptitude");
  await enter(kinetic, kinetic.window("A new Aptitude"), "Name", "Chronokinesis");
  expect(await button(sheet, /^Buy for/).count()).toBe(0);
  await shows(row(sheet, "Pyrokinesis"), "auxiliary");

  await press(kinetic, sheet, "New Mode");
  const mode = kinetic.window("Mode: Mode");
  await shows(mode, "Only a GM can write these");
  expect(await textOf(mode)).not.toContain("suggestions");
  expect(await mode.getByLabel("Aptitude").inputValue()).toBe("Chronokinesis");
  await shows(sheet.locator(".psi-ladder").first(), "Mode");

  await mode.getByLabel("Aptitude").selectOption("Telepathy");
  await kinetic.quiet();
  await mode.getByLabel("Auxiliary").click();
  await shows(mode, "unless the GM");
  await mode.getByLabel("Aptitude").selectOption("Chronokinesis");
  await kinetic.quiet();
  expect(await kinetic.run(() => actorNamed().items.getName("Mode").system.auxiliary)).toBe(false);
});
