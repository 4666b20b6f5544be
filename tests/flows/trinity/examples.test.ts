import { expect, test } from "vitest";
import { effect } from "../../../src/content/trinity/effects.ts";
import { GEAR } from "../../../src/content/trinity/gear.ts";
import { mode } from "../../../src/content/trinity/modes.ts";
import { openTable } from "../../support/table.ts";
import {
  button,
  castSaved,
  declare,
  dialogOf,
  faces,
  healthOf,
  invest,
  newPsion,
  pay,
  poolOf,
  press,
  roll,
  say,
  shows,
  tableOn,
  unfold,
} from "./play.ts";

/** The author's examples, played through the interface. Where he departs from his rules, the rules' figures stand. */

async function start(settings = {}) {
  const gm = await (await openTable({ game: "trinity", profile: 13, settings })).join("gm");
  const victim = (name, system = {}) => gm.createActor({ name, type: "trinityOpponent", system }, { x: 100, y: 0 });
  return { gm, victim };
}

async function clickTimes(target, times) {
  for (let click = 0; click < times; click++) await target.click();
}

test("Bob reaches two levels above his score, and then reads his gun's future", async () => {
  const { gm } = await start();
  const sheet = await newPsion(gm, "Bob", { psi: 6 }, [mode("psychometry", 5), mode("telesthesia", 1)]);
  await shows(await declare(gm, sheet, "Telesthesia", 3), "Difficulty 2");
  await shows(await roll(gm, faces(6, 4)), "Success", "difficulty 2 needs 3", "of 1");

  await declare(gm, sheet, "Psychometry", 5);
  const card = await roll(gm, faces(6, 6));
  await clickTimes(button(card, "One point more in Reach in time"), 4);
  await button(card, "One point less in Utility").click();
  await pay(gm);
  await shows(card, "7 dots", "Price: 3 psi");
  expect(await poolOf(gm, "Bob")).toBe(9);
});

test.each([
  { billed: false, price: 7 },
  { billed: true, price: 8 },
])("Alex Cassel's laser does 17 lethal for $price psi", async ({ billed, price }) => {
  const { gm, victim } = await start({ "psionics.trinity-willpowerBilled": billed });
  await victim("Irritating psion");
  const sheet = await newPsion(gm, "Cassel", { psi: 10, poolSize: 35 }, [mode("photokinesis", 5)]);
  await gm.target("Irritating psion");
  await invest(await declare(gm, sheet, "Photokinesis", 3), 5, { willpower: true });
  const card = await roll(gm, faces(10, 6));
  await press(gm, card, "Pay and hit");
  await shows(card, "Damage 17 lethal 14 dots", `Price: ${price} psi and 1 Willpower`);
  expect(await poolOf(gm, "Cassel")).toBe(35 - price);
  expect(await gm.run(() => actorNamed("Irritating psion").statuses.has("dead"))).toBe(true);
});

test("Simon King's microwaves are soaked, but for the minimum of one level", async () => {
  const { gm, victim } = await start();
  await victim("Git", { armour: 3 });
  const sheet = await newPsion(gm, "King", { psi: 8 }, [mode("technokinesis", 5)]);
  await gm.target("Git");
  await say(await declare(gm, sheet, "Technokinesis", 5), "all into lethal");
  const card = await roll(gm, faces(8, 3));
  await pay(gm);
  await press(gm, card, /^Take damage/);
  await shows(card, "3 lethal 5 dots", "with the minimum of 1: takes 1 lethal");
  expect([await poolOf(gm, "King"), await healthOf(gm, "Git")]).toEqual([12, { bashing: 0, lethal: 1 }]);
});

test("Charles York withers a neutral, and later grows chitin for the scene", async () => {
  const { gm, victim } = await start();
  await victim("Neutral");
  const items = [mode("psychomorphing", 4), mode("transmogrify", 4), effect("chitin", { mastered: true })];
  const sheet = await newPsion(gm, "York", { psi: 7 }, items);
  await gm.target("Neutral");
  const dialog = await declare(gm, sheet, "Psychomorphing", 5);
  await invest(dialog, 2);
  await dialog.getByLabel("Result", { exact: true }).selectOption("Lethal");
  const card = await roll(gm, faces(7, 4));
  await pay(gm);
  await gm.loadDice(faces(3, 1));
  await press(gm, card, /^Resist/);
  await press(gm, card, /^Take damage/);
  await shows(card, "4 lethal 6 dots", "Neutral 3 lethal");
  expect([await poolOf(gm, "York"), await healthOf(gm, "Neutral")]).toEqual([8, { bashing: 0, lethal: 3 }]);

  await castSaved(gm, sheet, "Chitin", faces(7, 5));
  await clickTimes(button(card, "One point more in Duration"), 2);
  await clickTimes(button(card, "One point more in Modifier"), 2);
  await pay(gm);
  await shows(card, "the scene 5 dots", "+3 Soak 5 dots", "Price: 0 psi");
});

test("Elaine Winters is defied by one thug, and then cross-wires two", async () => {
  const { gm, victim } = await start();
  for (const name of ["Mean thug", "Other thug"]) await victim(name);
  const sheet = await newPsion(gm, "Elaine", { psi: 6 }, [mode("psychbending", 4), mode("mindshare", 5)]);
  await gm.target("Mean thug");
  await declare(gm, sheet, "Psychbending", 2);
  const card = await roll(gm, faces(6, 3));
  await pay(gm);
  await gm.loadDice(faces(3, 2));
  await press(gm, card, /^Resist/);
  await shows(card, "Control huge 4 dots", "Mean thug moderate");
  await press(gm, card, "Defy for 1 Willpower");
  await shows(card, "Mean thug Defied");
  expect([await poolOf(gm, "Elaine"), await gm.read("Mean thug", "system.willpower.value")]).toEqual([11, 2]);

  await gm.target("Mean thug", "Other thug");
  const dialog = await declare(gm, sheet, "Mindshare", 5);
  await invest(dialog, 5);
  await dialog.getByLabel("Impressive feat").check();
  await say(dialog, "those two, ten minutes, the rest into control");
  await roll(gm, faces(6, 2));
  await pay(gm);
  await gm.loadDice(faces(3, 2), faces(3, 0));
  await press(gm, card, "Resist for all");
  await press(gm, card, "Combine");
  await shows(
    card,
    "10 minutes",
    "epic +2 9 dots",
    "Price: 9 psi and 1 Willpower",
    "Mean thug epic",
    "Other thug epic",
  );
  expect(await poolOf(gm, "Elaine")).toBe(2);
});

test("a recruit's punch never touches Michael Wilkinson's sheath of force", async () => {
  const { gm } = await start();
  const michael = await newPsion(gm, "Michael", { psi: 6 }, [mode("telekinesis", 4)]);
  const sheath = await declare(gm, michael, "Telekinesis", 4);
  await invest(sheath, 4);
  await unfold(sheath, "other tables");
  await sheath.getByRole("radio", { name: "On the psion" }).check();
  await say(sheath, "the scene, the rest into soak");
  const card = await roll(gm, faces(6, 4));
  await pay(gm);
  await shows(card, "the scene 5 dots", "+5 Soak 6 dots", "Price: 7 psi");

  const recruit = await newPsion(gm, "Recruit", { psi: 4 }, [mode("telekinesis", 2)]);
  await gm.target("Michael");
  const punch = await declare(gm, recruit, "Telekinesis", 2);
  await invest(punch, 2);
  await say(punch, "the rest into bashing");
  await roll(gm, faces(4, 4));
  // The card stops at the row that does the most. His six dots do less.
  await shows(tableOn(card, "Damage"), "5 bashing", "4 dots");
  await clickTimes(button(card, "One point less in Range"), 2);
  await shows(card, "fewer dots in Bashing would do more");
  await pay(gm);
  await shows(card, "4 bashing 6 dots", "Price: 3 psi");
  await press(gm, card, "No minimum");
  await shows(card, "takes 0 bashing");
  expect(await healthOf(gm, "Michael")).toEqual({ bashing: 0, lethal: 0 });
});

test("Charles York gets +8 soak, +9 with mastery and +10 with an enhancer", async () => {
  const { gm } = await start();
  const mastered = effect("hardBody", { mastered: true });
  for (const { name, items, soak } of [
    { name: "Plain", items: [effect("hardBody")], soak: "+8 Soak 11 dots" },
    { name: "Master", items: [mastered], soak: "+9 Soak 13 dots" },
    { name: "Enhanced", items: [mastered, GEAR.band, GEAR.graft, GEAR.gauntlet], soak: "+10 Soak 15 dots" },
  ]) {
    const sheet = await newPsion(gm, name, { psi: 7 }, [mode("adaptation", 5), ...items]);
    await press(gm, sheet, /^Adjust Hard to kill/);
    await invest(dialogOf(gm), 5);
    await roll(gm, faces(7, 4));
    await pay(gm);
    await shows(gm.card(), soak, "Price: 9 psi");
  }
});

test("Michael Wilkinson's net takes 4 extra psi with Telekinesis alone", async () => {
  const { gm } = await start();
  const dialog = await declare(gm, await gm.openSheet("Kinetic"), "Telekinesis", 3);
  const pyrokinesis = dialog.getByRole("radiogroup", { name: "Pyrokinesis" });
  await invest(dialog, 4, { willpower: true });
  await unfold(dialog, "Combine Modes");
  await pyrokinesis.getByRole("radio", { name: "3" }).check();
  await shows(dialog, "4 extra psi is too much");
  await pyrokinesis.getByRole("radio", { name: "Off" }).check();
  await say(dialog, "an area of 20 m, 30 m away, 10 minutes and 60 km/h; all into movement");
  await roll(gm, faces(6, 1));
  await pay(gm);
  await shows(gm.card(), "Area 20 m 4 dots", "Movement 60 km/h 4 dots", "Price: 6 psi and 1 Willpower");
});

test("Alex's auxiliary teleport is resisted below what a snatch needs", async () => {
  const { gm, victim } = await start();
  await victim("Gunman", { willpower: { value: 5, max: 5 } });
  const sheet = await newPsion(gm, "Alex", { psi: 7 }, [
    mode("transmassion", 1, true),
    effect("snatch", { mastered: true }),
  ]);
  await gm.target("Gunman");
  const card = await castSaved(gm, sheet, "Snatch", faces(7, 3));
  await pay(gm);
  await gm.loadDice(faces(5, 4));
  await press(gm, card, /^Resist/);
  await shows(card, "Range 70 m 1 dot", "Weight 7 kg 1 dot", "masterful 5 dots", "Gunman No effect");
  expect(await poolOf(gm, "Alex")).toBe(14);
});
