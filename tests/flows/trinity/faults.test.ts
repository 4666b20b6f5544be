import { expect, test } from "vitest";
import { clearLog, runningOn } from "../../support/steps.ts";
import { openTable } from "../../support/table.ts";
import { BURN, buttonFor, cast, click, stateOf, textOf } from "../faults/powers.ts";
import { button, faces, healthOf, poolOf, press, row, shows, storyOn } from "./play.ts";

/** Cases in which answering, retargeting, overriding and undoing once disagreed. */

const FIRE = [BURN[0], BURN[1], { ...BURN[2], reach: "medium" }] as const;
const ORDER = ["psychbending", faces(6, 2), { level: 2, aim: "10 minutes" }] as const;

async function seat(...players: string[]) {
  const table = await openTable({ game: "trinity" });
  const users = await table.joinAll("gm", ...players);
  const lethal = async (...actors: string[]) =>
    Promise.all(actors.map(async (actor) => (await healthOf(users[0], actor)).lethal));
  return { table, users, lethal };
}

async function retarget(user, ...tokens: string[]) {
  await user.target(...tokens);
  await click(user, "retarget");
}

const deleteToken = (gm, name) =>
  gm.run(async (name) => {
    await tokenNamed(name).delete();
  }, name);

async function ledgerOf(user) {
  const sheet = await user.openSheet();
  await press(user, sheet, "Ledger");
  return sheet;
}

test("damage follows its card to another target, through Undo and Redo, and back", async () => {
  const { users, lethal } = await seat("Kinetic");
  const [gm, kinetic] = users;
  await gm.target("Guard");
  await cast(gm, ...FIRE, "Kinetic");
  await click(gm, "strike");
  await retarget(gm, "Street tough");
  await click(gm, "damage");
  await click(gm, "undo");
  expect(await lethal("Guard", "Street tough")).toEqual([0, 0]);
  await click(gm, "redo");
  expect(await lethal("Guard", "Street tough")).toEqual([0, 6]);
  await retarget(gm, "Guard");
  expect(await lethal("Guard", "Street tough")).toEqual([4, 0]);

  // A player cannot heal the guard, so both are told, and the GM has one click.
  await retarget(kinetic, "Street tough");
  for (const user of users) await shows(user.card(), "Pending for Guard", "Pending for Street tough");
  await click(gm, "applyPending");
  expect(await lethal("Guard", "Street tough")).toEqual([0, 6]);
});

test.each([
  ["a link", { level: 2, aim: "10 minutes" }],
  ["a forced link", { level: 5, aim: "10 minutes" }],
  ["a modifier", { level: 2, aim: "10 minutes, +1 Wits" }],
])("%s moves with its card", async (_name, choices) => {
  const { users } = await seat();
  const [gm] = users;
  const isOn = async (name) => (await textOf((await gm.openSheet(name)).locator(".psi-main"))).includes("minutes left");
  const give = async () => {
    await click(gm, "waive");
    if ((await buttonFor(gm.card(), "accept").count()) > 0) await click(gm, "accept");
  };
  await gm.target("Seer");
  await cast(gm, "mindshare", faces(6, 3), choices, "Telepath");
  await click(gm, "pay");
  await give();
  expect([await isOn("Seer"), await isOn("Kinetic")]).toEqual([true, false]);
  await shows(await gm.openSheet("Telepath"), "On Seer");
  await retarget(gm, "Kinetic");
  await give();
  expect([await isOn("Seer"), await isOn("Kinetic")]).toEqual([false, true]);
  await shows(await gm.openSheet("Telepath"), "On Kinetic");
});

test.each([ORDER, ["mindshare", faces(6, 2), { level: 2, aim: "10 minutes" }] as const])(
  "a ten-minute %s that is wholly resisted runs on nobody",
  async (...power) => {
    const [gm, telepath] = (await seat("Telepath")).users;
    await telepath.target("Guard");
    await cast(telepath, ...power);
    await click(telepath, "pay");
    await click(gm, "resist", Array(10).fill(10));
    expect(await storyOn(telepath.card())).toBe("Guard shuts you out.");
    expect([await runningOn(gm, "Telepath"), await runningOn(gm, "Guard")]).toEqual([[], []]);
  },
);

test("the same effect replaces itself, another adds up, and Undo brings the earlier one back", async () => {
  const [gm, shifter] = (await seat("Shifter")).users;
  const soak = () => gm.run(() => actorNamed("Shifter").system.soak().lethal);
  for (let times = 0; times < 3; times++) {
    await cast(shifter, "Chitin", faces(7, 1));
    await click(shifter, "pay");
  }
  expect([await soak(), await runningOn(gm, "Shifter")]).toEqual([3, ["Chitin"]]);
  await click(shifter, "undo");
  expect([await soak(), await runningOn(gm, "Shifter")]).toEqual([3, ["Chitin"]]);
  await cast(shifter, "adaptation", faces(7, 1), { level: 1 });
  await click(shifter, "pay");
  expect(await soak()).toBe(6);
});

test("a target beyond the Range, or one too many, is not reached unless the GM says so", async () => {
  const { users, lethal } = await seat("Kinetic");
  const [gm, kinetic] = users;
  await kinetic.target("Guard");
  await cast(kinetic, ...FIRE);
  await click(kinetic, "pay");
  await gm.updateToken("Street tough", { x: 60_000 });
  await retarget(kinetic, "Street tough");
  await shows(gm.card(), "Kinetic reaches for Street tough, and falls short.", "Range 30 m", "Out of range");
  expect([await buttonFor(gm.card(), "damage").count(), await button(kinetic.card(), "Reach anyway").count()]).toEqual([
    0, 0,
  ]);
  await click(gm, "reachAnyway");
  await click(gm, "damage");
  expect(await lethal("Street tough")).toEqual([6]);

  await retarget(gm, "Guard", "Seer", "Telepath");
  await shows(gm.card(), "Telepath One target too many");
  await press(gm, gm.card(), "Damage to all");
  expect((await lethal("Guard", "Seer", "Telepath", "Street tough")).map(Boolean)).toEqual([true, true, false, false]);
});

test("Willpower goes with the roll, so its last point cannot be used twice", async () => {
  const [gm, kinetic] = (await seat("Kinetic")).users;
  await gm.update("Kinetic", { "system.willpower.value": 1 });
  await kinetic.loadDice(Array(12).fill(8));
  const refusal = await kinetic.run(async () => {
    const roll = () => actorNamed("Kinetic").usePower("telekinesis", { dialog: false, choices: { willpower: true } });
    await roll();
    return roll().then(
      () => "cast",
      ({ code }) => code,
    );
  });
  expect([refusal, await stateOf(gm, "Kinetic")]).toMatchObject(["willpowerShort", { willpower: 0, pool: 12 }]);
  await click(kinetic, "undo");
  expect(await stateOf(gm, "Kinetic")).toMatchObject({ willpower: 1 });
});

test("an Ability counts by its name when it is made by hand, and by its key when it is renamed", async () => {
  const [gm] = (await seat()).users;
  const items = [
    { name: "Pistol", type: "trinityWeapon", system: { ability: "firearms" } },
    { name: "Knife", type: "trinityWeapon", system: { ability: "melee" } },
    { name: "firearms ", type: "trinityAbility", system: { score: 3 } },
    { name: "Fencing", type: "trinityAbility", system: { score: 4, key: "melee" } },
  ];
  await gm.createActor({ name: "Recruit", type: "trinityCharacter", items });
  const dice = await gm.run(async () => {
    const rolled = (name) => actorNamed("Recruit").items.getName(name).use({ dialog: false });
    return [await rolled("Pistol"), await rolled("Knife")].map(({ system }) => system.dice.length);
  });
  expect(dice).toEqual([5, 6]);
});

test("the dead and the unconscious are warned before any roll", async () => {
  const [gm, shifter] = (await seat("Shifter")).users;
  await gm.update("Guard", { "system.health.lethal": 8 });
  await gm.run(() => void actorNamed("Guard").items.getName("Baton").use());
  await shows(gm.window("rolls"), "Dead: Guard cannot act");
  await gm.run(async () => {
    await actorNamed("Guard").items.getName("Baton").use({ dialog: false });
  });
  await shows(gm.notifications, "Dead: Guard cannot act");

  await gm.update("Shifter", { "system.health.bashing": 7 });
  await row(await shifter.openSheet(), "Chitin")
    .locator(".psi-row-main")
    .click();
  await shows(shifter.window("uses psi"), "Unconscious: Shifter cannot act");
});

test("nothing names a hidden psion's private modifier, until the GM reveals it", async () => {
  const [gm, seer] = (await seat("Seer")).users;
  await gm.updateToken("Rogue psion", { hidden: true });
  await gm.setRollMode("gm");
  await gm.target("Seer");
  const choices = { level: 1, name: "Creeping heat", result: "modifier", stat: "difficulty", aim: "10 minutes" };
  await cast(gm, "pyrokinesis", faces(6, 4), choices, "Rogue psion");
  await click(gm, "pay");
  await click(gm, "accept");
  expect(await runningOn(gm, "Seer")).toEqual(["Creeping heat"]);
  const sheet = await ledgerOf(seer);
  expect(await seer.everything()).not.toMatch(/Creeping|endEffect|undoEntry/);

  await click(gm, "reveal");
  await shows(sheet, "Creeping heat");
  await shows(seer.card(), "Rogue psion gives you +");
});

test("a blind hit stays unseen when the log is cleared, and only a GM can undo it", async () => {
  const { users, lethal } = await seat("Seer");
  const [gm, seer] = users;
  await gm.setRollMode("blind");
  await gm.target("Seer");
  await cast(gm, "Scorch", faces(6, 5), {}, "Rogue psion");
  await click(gm, "strike");
  expect(await lethal("Seer")).not.toEqual([0]);
  await ledgerOf(seer);
  expect(await seer.everything()).not.toMatch(/Scorch|undoEntry/);
  await clearLog(gm);
  await seer.reload();
  await ledgerOf(seer);
  expect(await seer.everything()).not.toMatch(/Scorch|undoEntry/);
});

test("a player's pool does not tell how a blind roll went, until it is revealed", async () => {
  const [gm, seer] = (await seat("Seer")).users;
  await seer.setRollMode("blind");
  for (const [successes, price] of [
    [0, 1],
    [4, 1],
    [1, 4],
  ]) {
    await gm.update("Seer", { "system.pool.value": 12 });
    await cast(seer, "psychometry", faces(6, successes), { level: 5 });
    expect(await poolOf(gm, "Seer")).toBe(8);
    if (successes > 0) await click(gm, "pay");
    expect(await poolOf(gm, "Seer")).toBe(8);
    await click(gm, "reveal");
    expect(await stateOf(gm, "Seer")).toMatchObject({ pool: 12 - price, bashing: 0 });
  }
});

test("a card follows at once when one of two combined targets is deleted, and so does the keeper's sheet", async () => {
  const [gm, telepath] = (await seat("Telepath")).users;
  const sheet = await telepath.openSheet();
  await telepath.target("Guard", "Street tough");
  await cast(telepath, ...ORDER);
  await click(telepath, "pay");
  await click(gm, "combine");
  await click(gm, "waive");
  await shows(telepath.card(), "Guard Awaits resistance");
  await deleteToken(gm, "Street tough");
  expect(await storyOn(telepath.card())).toMatch(/^You gain \w+ control over Guard/);
  expect(await buttonFor(gm.card(), "resist").count()).toBe(0);
  await click(gm, "applyPending");
  await shows(sheet, "On Guard");
  await deleteToken(gm, "Guard");
  expect(await textOf(sheet)).not.toContain("On Guard");
  expect(await buttonFor(gm.card(), "defy").count()).toBe(0);
});

test("a modifier ends, on an open sheet too, when its keeper is deleted", async () => {
  const [gm, seer] = (await seat("Seer")).users;
  const sheet = await seer.openSheet();
  await gm.target("Seer");
  await cast(gm, "pyrokinesis", faces(6, 4), { level: 1, name: "Warmth", aim: "10 minutes, +1 Wits" }, "Rogue psion");
  await click(gm, "pay");
  await click(seer, "accept");
  await shows(sheet, "Warmth");
  await deleteToken(gm, "Rogue psion");
  expect([await runningOn(gm, "Seer"), (await textOf(sheet)).includes("minutes left")]).toEqual([[], false]);
});

test("a blow says what it will cost, and that it kills", async () => {
  const [gm] = (await seat()).users;
  await gm.update("Guard", { "system.health.lethal": 5 });
  await gm.target("Guard");
  await cast(gm, ...FIRE, "Kinetic");
  await click(gm, "pay");
  await shows(gm.card(), "After 2 soak, that is 4 lethal. It kills.");
});
