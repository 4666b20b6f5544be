import { expect, test } from "vitest";
import { addEffect, ledgerOf } from "../campaign/games.ts";
import { mode } from "../../../src/content/trinity/modes.ts";
import { runningOn, textOf } from "../../support/steps.ts";
import { openTable } from "../../support/table.ts";
import { buttonFor, cast, click, stateOf } from "../faults/powers.ts";
import { button, dialogOf, faces, healthOf, poolOf, press, roll, row, shows, storyOn } from "./play.ts";

const ability = (name, key, score, specialties = "") => ({
  name,
  type: "trinityAbility",
  system: { key, score, attribute: "dexterity", specialties },
});

/** A soldier with 2 in every Attribute, who stands 1 square from a sparring partner. */
async function start(settings = {}) {
  const table = await openTable({ game: "trinity", settings });
  const gm = await table.join("gm");
  const items = [
    ability("Firearms", "firearms", 3, "pistols, zero gravity"),
    ability("Melee", "melee", 4),
    ability("Athletics", "athletics", 1),
    ability("Martial Arts", "martialArts", 2),
    { name: "Pistol", type: "trinityWeapon", system: { damage: 3, accuracy: 1, range: 20, clip: 2 } },
    { name: "Knife", type: "trinityWeapon", system: { ability: "melee", damage: 1, addsStrength: true } },
  ];
  await gm.createActor({ name: "Soldier", type: "trinityCharacter", items }, { x: 0, y: 900 });
  await gm.createActor({ name: "Partner", type: "trinityCharacter", items }, { x: 100, y: 900 });
  await gm.target("Partner");
  const attack = async (weapon, dice, choices = {}) => {
    await gm.loadDice(dice);
    return gm.run(
      ([weapon, choices]) =>
        actorNamed("Soldier")
          .items.getName(weapon)
          .use({ dialog: false, choices })
          .then(
            ({ system }) => system.dice.length,
            ({ code }) => code,
          ),
      [weapon, choices],
    );
  };
  const moveTo = async (metres) =>
    gm.updateToken("Partner", {
      x: await gm.run((m) => (m * canvas.scene.grid.size) / canvas.scene.grid.distance, metres),
    });
  return { table, gm, attack, moveTo, lethal: async () => (await healthOf(gm, "Partner")).lethal };
}

test("each success of a defence cancels one of the attacker's, and only a dodge helps against a gun", async () => {
  const { gm, attack, lethal } = await start();
  await attack("Knife", faces(6, 3));
  await shows(
    gm.card(),
    "Soldier is about to hit Partner for 5 lethal, but Partner may still defend.",
    "Dodge 3 dice",
    "Block 4 dice",
    "Parry 6 dice",
  );
  await gm.loadDice(faces(6, 3));
  await press(gm, gm.card(), /^Parry/);
  expect(await storyOn(gm.card())).toBe("Partner parries Soldier’s attack.");
  expect(await buttonFor(gm.card(), "damage").count()).toBe(0);

  await attack("Pistol", faces(6, 3));
  expect(await button(gm.card(), /^(Block|Parry)/).count()).toBe(0);
  await gm.loadDice(faces(3, 2));
  await press(gm, gm.card(), /^Dodge/);
  expect(await buttonFor(gm.card(), "defend").count()).toBe(0);
  await click(gm, "damage");
  await shows(gm.card(), "lethal, 2 less for the dodge. Partner takes 3 lethal.", "Dodge: 2 successes.");
  expect(await lethal()).toBe(3);
});

test("damage that was taken by mistake can be undone, defended against, and taken again", async () => {
  const { table, gm, attack } = await start();
  const seer = await table.join("Seer");
  await gm.target("Seer");
  await attack("Knife", faces(6, 3));
  await click(seer, "damage");
  const { lethal } = await healthOf(gm, "Seer");
  expect(await buttonFor(seer.card(), "defend").count()).toBe(0);
  await click(seer, "undo");
  await seer.loadDice([8, 2, 2, 2, 2, 2, 2, 2]);
  await press(seer, seer.card(), /^Dodge/);
  expect((await healthOf(gm, "Seer")).lethal).toBe(0);
  await press(seer, seer.card(), "Take damage");
  expect((await healthOf(gm, "Seer")).lethal).toBe(lethal - 1);
});

test("one attack at two targets is warned of", async () => {
  const { gm } = await start();
  await gm.target("Partner", "Seer");
  await gm.run(() => void actorNamed("Soldier").items.getName("Pistol").use());
  await shows(dialogOf(gm), "This one attack is aimed at 2 targets");
});

test("the Traits tab counts an Active Effect on dice, as the roll does", async () => {
  const { gm, attack } = await start();
  await addEffect(gm, "Soldier", "system.dice", -1);
  expect(await attack("Knife", faces(5, 0))).toBe(5);
  const sheet = await gm.openSheet("Soldier");
  await press(gm, sheet, "Traits");
  expect(await textOf(sheet)).toMatch(/Melee[^d]*5d/);
});

test("a player defends against the GM's attack with Willpower, as one of two actions", async () => {
  const { table, gm, attack } = await start();
  const seer = await table.join("Seer");
  await gm.target("Seer");
  await attack("Knife", faces(6, 1));
  const before = await stateOf(gm, "Seer");
  await press(seer, seer.card(), /^Defend with/);
  await dialogOf(seer).locator("[name=actions][value='2']").click();
  await dialogOf(seer).getByLabel("Spend a point of Willpower").check();
  await shows(dialogOf(seer), "Several actions −2");
  await roll(seer, faces(6, 0));
  expect(await storyOn(seer.card())).toBe("You dodge Soldier’s attack.");
  expect(await stateOf(gm, "Seer")).toEqual({ ...before, willpower: before.willpower - 1 });
});

test("the count of actions outlasts a reload, is the same for every owner, and gives back one that is undone", async () => {
  const { table, gm, attack } = await start();
  const seer = await table.join("Seer");
  await gm.startFight("Soldier", "Seer");
  await gm.target("Seer");
  expect(await attack("Knife", faces(3, 1), { actions: 3 })).toBe(3);
  await press(seer, seer.card(), /^Defend with/);
  await dialogOf(seer).locator("[name=actions][value='2']").click();
  await roll(seer, faces(6, 0));

  await gm.reload();
  await gm.target("Seer");
  expect(await attack("Knife", [])).toBe(2);
  await click(gm, "undo");
  expect(await attack("Knife", faces(2, 1))).toBe(2);
  await press(gm, gm.card(), /^Defend with/);
  await shows(dialogOf(gm), "Several actions −3");
});

test("several actions cost dice, and carry on until the round ends", async () => {
  const { gm, attack } = await start();
  await gm.startFight("Soldier", "Partner");
  const dice = [await attack("Knife", [], { actions: 3 }), await attack("Knife", []), await attack("Knife", [])];
  expect([...dice, await attack("Knife", [], { actions: 2 })]).toEqual([3, 2, 1, 4]);
  await gm.tracker("nextRound");
  expect(await attack("Knife", [])).toBe(6);
  expect(await attack("Knife", [], { actions: 2, nth: 3 })).toEqual(expect.any(String));
});

test("accuracy and a specialty add dice, and a clip runs out, is reloaded, and gets an undone shot back", async () => {
  const { gm, attack } = await start();
  expect([await attack("Pistol", []), await attack("Pistol", [], { specialty: true })]).toEqual([6, 7]);
  expect([await attack("Knife", [], { specialty: true }), await attack("Pistol", [])]).toEqual([6, "clipEmpty"]);
  const sheet = await gm.openSheet("Soldier");
  await press(gm, sheet, "Gear");
  await click(gm, "undo", [], gm.card(-2));
  await shows(sheet, "1 of 2 shots");
  await press(gm, sheet, "Reload Pistol");
  await shows(sheet, "2 of 2 shots");
  await shows((await ledgerOf(gm, "Soldier")).first(), "loaded a shot into the Pistol");
  await press(gm, sheet, "Gear");
  await row(sheet, "2 of 2 shots").locator(".psi-row-main").click();
  await shows(dialogOf(gm), "A specialty applies: pistols, zero gravity");
});

test("up to twice a weapon's range adds 1 difficulty, and nothing is hit beyond that", async () => {
  const { gm, attack, moveTo } = await start();
  await gm.run(async () => {
    await actorNamed("Soldier").items.getName("Pistol").update({ "system.clip": 0 });
  });
  await moveTo(30);
  await attack("Pistol", faces(6, 1));
  expect(await storyOn(gm.card())).toBe("Soldier misses Partner at long range.");
  await attack("Pistol", faces(6, 3));
  expect(await storyOn(gm.card())).toBe("Soldier is about to hit Partner for 4 lethal, but Partner may still defend.");
  await moveTo(60);
  await attack("Pistol", faces(6, 6));
  expect(await storyOn(gm.card())).toBe("Soldier cannot reach Partner from there.");
  await gm.run(() => void actorNamed("Soldier").items.getName("Pistol").use());
  await shows(dialogOf(gm), "Partner is out of range, at 60 m.", "Succeeds 0%");
});

test.each([
  ["weaponDamageLeft", [1, 4]],
  ["damageLeft", [3, 1]],
])("the setting %s rolls its own damage and no other", async (name, levels) => {
  const { gm, attack, lethal } = await start({ [`psionics.trinity-${name}`]: "dice" });
  await attack("Knife", faces(6, 1));
  await click(gm, "damage", faces(6, 1));
  const byKnife = await lethal();
  await cast(gm, "pyrokinesis", faces(6, 5), { level: 1 }, "Kinetic");
  await click(gm, "strike", faces(6, 1));
  expect([byKnife, (await lethal()) - byKnife]).toEqual(levels);
});

test("a plasma sword strikes again while it lasts, for the same damage and no price", async () => {
  const table = await openTable({ game: "trinity" });
  const [gm, kinetic] = await table.joinAll("gm", "Kinetic");
  await cast(kinetic, "pyrokinesis", faces(6, 4), { level: 3, name: "Plasma sword", aim: "5 minutes" });
  await click(kinetic, "pay");
  const sheet = await kinetic.openSheet();
  await shows(sheet, "Hits for 3 lethal");
  const pool = await poolOf(gm, "Kinetic");
  await kinetic.target("Street tough");
  for (const from of [kinetic.card(), sheet]) {
    await press(kinetic, from, "Attack with Plasma sword");
    await roll(kinetic, Array(10).fill(8));
    expect(await storyOn(kinetic.card())).toBe(
      "You are about to hit Street tough for 3 lethal, but Street tough may still defend.",
    );
    await click(gm, "damage");
  }
  expect([await poolOf(gm, "Kinetic"), (await healthOf(gm, "Street tough")).lethal]).toEqual([pool, 6]);
  await gm.advanceTime(300);
  expect(await button(kinetic.page.locator("body"), "Attack with Plasma sword").count()).toBe(0);
});

test("healing takes levels of its own type away, past any soak, and no more than there are", async () => {
  const { gm } = await start();
  await gm.createActor(
    {
      name: "Medic",
      type: "trinityCharacter",
      system: { psi: 6 },
      items: [{ ...mode("iatrosis", 4) }].map(({ name, type, system }) => ({ name, type, system })),
    },
    { x: 0, y: 800 },
  );
  await gm.update("Partner", { "system.health": { bashing: 2, lethal: 3 } });
  await cast(gm, "iatrosis", faces(6, 3), { level: 1, result: "healLethal", allOut: true }, "Medic");
  await click(gm, "pay");
  await click(gm, "heal");
  expect(await healthOf(gm, "Partner")).toEqual({ bashing: 2, lethal: 1 });
  await cast(gm, "iatrosis", faces(6, 3), { level: 1, result: "healBashing", allOut: true }, "Medic");
  await click(gm, "pay");
  await click(gm, "heal");
  expect(await storyOn(gm.card())).toBe("Medic tends Partner’s wounds. Partner gets back 2 health levels.");
  await click(gm, "undo");
  expect(await healthOf(gm, "Partner")).toEqual({ bashing: 2, lethal: 1 });

  await gm.update("Medic", { "system.health.bashing": 1 });
  await cast(gm, "iatrosis", faces(6, 1), { level: 1, result: "healBashing", reach: "self" }, "Medic");
  await click(gm, "pay");
  await click(gm, "heal");
  expect([await healthOf(gm, "Medic"), await runningOn(gm, "Medic")]).toEqual([{ bashing: 0, lethal: 0 }, []]);
});

test("with no GM, an overdraw is rolled and a controlled character's player defies", async () => {
  const table = await openTable({ game: "trinity" });
  const [telepath, seer] = await table.joinAll("Telepath", "Seer");
  await telepath.update("Telepath", { "system.pool.value": 1 });
  await telepath.target("Seer");
  await cast(telepath, "psychbending", faces(6, 3), { level: 3, aim: "10 minutes", intent: "Stand aside" });
  await click(telepath, "pay");
  await click(telepath, "rollBacklash", faces(6, 2));
  expect(await stateOf(seer, "Telepath")).toMatchObject({ pool: 0, bashing: 3 });
  await click(seer, "resist", faces(6, 1));
  const { willpower, running } = await stateOf(seer, "Seer");
  expect(running).toEqual(["Psychbending 3"]);
  await click(seer, "defy");
  expect(await stateOf(seer, "Seer")).toMatchObject({ willpower: willpower - 1, running: [] });

  const gm = await table.join("gm");
  await click(gm, "undoStep", [], gm.card().locator(".psi-steps li", { hasText: "Willpower" }));
  expect(await stateOf(gm, "Seer")).toMatchObject({ willpower, running });

  // Only Willpower frees the victim, but the psion can let go.
  expect(await buttonFor(await seer.openSheet(), "endEffect").count()).toBe(0);
  await click(telepath, "endEffect", [], await telepath.openSheet());
  expect(await runningOn(gm, "Seer")).toEqual([]);
});

test("an Area offers the tokens inside it, around the first target or the psion, and a player no hidden one", async () => {
  const { table, gm } = await start();
  const kinetic = await table.join("Kinetic");
  await gm.updateToken("Kinetic", { x: 1200, y: 900 });
  await gm.updateToken("Guard", { x: 1300, y: 900 });
  await gm.updateToken("Rogue psion", { x: 100, y: 1000, hidden: true });
  await kinetic.target("Partner");
  await cast(kinetic, "pyrokinesis", faces(6, 5), { level: 3, aim: "area 3 m" });
  await click(kinetic, "pay");
  await shows(kinetic.card(), "Target all around Partner Partner, Soldier", "Target all around you Guard");
  expect(await kinetic.card().innerHTML()).not.toContain("Rogue");
  await press(kinetic, kinetic.card(), /^Target all around Partner/);
  await press(gm, gm.card(), /^Target all around Partner.*Rogue/);
  await press(gm, gm.card(), "Damage to all");
  const hurt = ["Partner", "Soldier", "Rogue psion", "Guard"].map(
    async (name) => (await healthOf(gm, name)).lethal > 0,
  );
  expect(await Promise.all(hurt)).toEqual([true, true, true, false]);
  expect(await storyOn(kinetic.card())).toBe("You hit Partner, someone and Soldier for 4 lethal.");

  await gm.target("Partner", "Guard");
  await click(gm, "retarget");
  await shows(gm.card(), "Guard Outside the Area");
});

test("an attack's dialog names the weapon, the target and the shots, warns of distance, and reloads", async () => {
  const { gm, attack, moveTo } = await start();
  const open = async (name) => {
    await gm.closeWindows();
    await gm.run((name) => void actorNamed("Soldier").items.getName(name).use(), name);
    return dialogOf(gm);
  };
  await moveTo(15);
  await shows(await open("Knife"), "Knife Aimed at Partner. That is 15 m away.", "too far for close combat");
  for (const _ of [1, 2]) await attack("Pistol", faces(6, 0));
  const dialog = await open("Pistol");
  await shows(dialog, "0 of 2 shots");
  await press(gm, dialog, "Reload");
  await shows(dialog, "2 of 2 shots");
  expect(await button(dialog, "Reload").count()).toBe(0);
});

test("a defence with no dice cannot be clicked, and one that fails is told", async () => {
  const { gm, attack } = await start();
  await attack("Knife", faces(6, 1));
  await gm.loadDice(faces(3, 0));
  await press(gm, gm.card(), /^Dodge/);
  expect(await storyOn(gm.card())).toBe("Soldier hits Partner for 3 lethal, in spite of the dodge.");
  await gm.update("Partner", { "system.health.bashing": 5 });
  await attack("Knife", faces(6, 1));
  expect(await button(gm.card(), /^Dodge/).isDisabled()).toBe(true);
});

test("a reload in a fight is told in the chat", async () => {
  const [gm, kinetic] = await (await openTable()).joinAll("gm", "Kinetic");
  await gm.startFight("Kinetic", "Guard");
  await kinetic.run(() => actorNamed().items.getName("Laser carbine").use({ dialog: false }).then(Boolean));
  const sheet = await kinetic.openSheet();
  await press(kinetic, sheet, "Gear");
  await press(kinetic, sheet, "Reload Laser carbine");
  await shows(gm.card(), "Kinetic reloads the Laser carbine.");
});
