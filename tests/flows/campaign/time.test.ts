import { describe, expect, test } from "vitest";
import { DAY, HOUR } from "../../../src/rules/clock.ts";
import { POOL, press, textOf } from "../../support/steps.ts";
import { buttonFor, cast, click, LIFT, stateOf } from "../faults/powers.ts";
import { GAMES, ledgerOf, restNight, seated, useItem } from "./games.ts";

describe.each(GAMES)("in $game", (setup) => {
  const { hero, full, price, use } = setup;

  test("hourly recovery goes on after the calendar is turned back a year", async () => {
    const { gm } = await seated({ ...setup, settings: { [`psionics.${setup.game}-recovery`]: "hourly" } });
    await gm.update(hero, { [POOL]: price + 2 });
    await use(gm, hero);
    await gm.advanceTime(-365 * DAY);
    await gm.advanceTime(30 * DAY);
    await restNight(gm);
    expect(await gm.read(hero, POOL)).toBe(full);
  });

  test("cards still land after the server's clock has run fast and been put right", async () => {
    const { table, gm, player } = await seated(setup, hero);
    const now = table.room.now;
    table.room.now = () => now() + 365 * DAY * 1000;
    await use(player, hero);
    // An import closes every card so far, as a full ledger does its oldest.
    await gm.run(async (name) => {
      const data = actorNamed(name).toObject();
      await actorNamed(name).importFromJSON(JSON.stringify({ ...data, system: { ...data.system, books: {} } }));
      await ChatMessage.deleteDocuments(game.messages.map(({ id }) => id));
    }, hero);
    table.room.now = now;
    await player.reload();
    await use(player, hero);
    expect(await gm.read(hero, POOL)).toBe(full - 2 * price);
  });
});

test("an effect lasts no longer for the calendar being turned back", async () => {
  const { gm } = await seated({ game: "t20" });
  await cast(gm, "Farsense", [19], {}, "Sefa");
  await gm.advanceTime(-365 * DAY);
  expect(await textOf(await gm.openSheet("Sefa"))).toContain("5 minutes left");
  await gm.advanceTime(300);
  expect((await stateOf(gm, "Sefa")).running).toEqual([]);
});

test.each([
  { game: "t20", hero: "Sefa", use: (gm) => cast(gm, "Farsense", [19], {}, "Sefa") },
  {
    game: "trinity",
    hero: "Kinetic",
    use: async (gm) => {
      await cast(gm, "Telekinesis", Array(6).fill(8), { level: 1, aim: "5 minutes" }, "Kinetic");
      await click(gm, "pay");
    },
  },
])("nor does one that comes back by Redo, or by undoing its end, in $game", async ({ game, hero, use }) => {
  const { gm } = await seated({ game });
  const left = async () => /\d+ \w+ left/.exec(await textOf(await gm.openSheet(hero)))[0];
  await use(gm);
  const atFirst = await left();
  await click(gm, "undo");
  await gm.advanceTime(-365 * DAY);
  await click(gm, "redo");
  expect(await left()).toBe(atFirst);

  await click(gm, "endEffect", [], await gm.openSheet(hero));
  await gm.advanceTime(-365 * DAY);
  await click(gm, "undoEntry", [], await ledgerOf(gm, hero));
  await gm.advanceTime(60);
  expect((await stateOf(gm, hero)).running).toHaveLength(1);
  await gm.advanceTime(HOUR);
  expect((await stateOf(gm, hero)).running).toEqual([]);
});

test("each of two fights bills its own rounds", async () => {
  const { gm } = await seated({ game: "t20" });
  await gm.update("Brakka", { "system.abilities.psi": 40, [POOL]: 40 });
  await gm.startFight("Brakka", "Port guard");
  await gm.startFight("Ilen", "agent");
  await cast(gm, ...LIFT, "Brakka");
  const sheet = await gm.openSheet("Brakka");
  for (let turn = 0; turn < 10; turn++) {
    await gm.run(async (fight) => {
      await game.combats.contents[fight].nextRound();
    }, turn % 2);
    if (await buttonFor(sheet, "payUpkeep").count()) await click(gm, "payUpkeep", [], sheet);
  }
  expect(await gm.read("Brakka", POOL)).toBe(40 - 18);

  await gm.run(async () => {
    await Combat.deleteDocuments(game.combats.map(({ id }) => id));
  });
  expect(await buttonFor(sheet, "payUpkeep").count()).toBe(0);
});

test("after a week's jump, what could not have been kept up has ended", async () => {
  const { gm } = await seated({ game: "t20" });
  await cast(gm, ...LIFT, "Brakka");
  await gm.advanceTime(7 * DAY);
  expect(await stateOf(gm, "Brakka")).toMatchObject({ pool: 8, running: [] });
  expect(await gm.window("Upkeep").count()).toBe(0);
  expect(await textOf((await ledgerOf(gm, "Brakka")).first())).toBe("Time passed “Telekinetic Movement” is over");
});

test("long upkeep closes no earlier card, and is undone whole", async () => {
  const { gm } = await seated({ game: "t20" });
  await gm.update("Brakka", { "system.abilities.psi": 400, [POOL]: 400 });
  await cast(gm, ...LIFT, "Brakka");
  await click(gm, "endEffect", [], await gm.openSheet("Brakka"));
  await gm.closeWindows();
  await cast(gm, ...LIFT, "Brakka");
  for (let round = 0; round < 101; round++) {
    await gm.advanceTime(6);
    await press(gm, gm.window("Upkeep"), "Pay 3");
  }
  expect(await gm.read("Brakka", POOL)).toBe(400 - 3 - 306);

  await click(gm, "undo");
  expect(await stateOf(gm, "Brakka")).toMatchObject({ pool: 400 - 3, running: [] });
  await click(gm, "undo", [], gm.card(-2));
  expect(await gm.read("Brakka", POOL)).toBe(400);
}, 120_000);

test("undoing PSI-High after it has run out takes back nothing twice", async () => {
  const { gm } = await seated({ game: "t20", settings: { "psionics.t20-drugs": true } });
  await useItem(gm, "Brakka", "t20-equipment", "PSI-High", [4, 19]);
  expect(await gm.read("Brakka", POOL)).toBe(15);
  await gm.advanceTime(HOUR);
  expect(await gm.read("Brakka", POOL)).toBe(11);
  await click(gm, "undo", [], gm.messages.first());
  expect(await stateOf(gm, "Brakka")).toMatchObject({ pool: 11, running: [] });
});
