import { describe, expect, test } from "vitest";
import { DAY, HOUR } from "../../../src/rules/clock.ts";
import { button, POOL, press, shows, textOf } from "../../support/steps.ts";
import { cast, click, stateOf } from "../faults/powers.ts";
import { openPanel } from "../shared/powers.ts";
import { GAMES, restDays, restNight, seated, type, useItem, worldTime } from "./games.ts";

/** Both click before either has heard of the other. */
async function restAtOnce(table, ...gms) {
  const panels = [];
  for (const gm of gms) panels.push(await openPanel(gm));
  const held = table.network.hold();
  for (const panel of panels) await button(panel, "Rest the party").click();
  await table.quiet();
  expect(held.count).toBe(2);
  held.release();
  await table.quiet();
}

describe.each(GAMES)("in $game", (setup) => {
  const { hero, full, price, power, use } = setup;

  test("a night moves the clock and lists what changed, and undo restores only the meters", async () => {
    const { gm, player, other } = await seated(setup, hero, setup.game === "t20" ? "Ilen" : "Seer");
    await use(player, hero);
    await restNight(gm);
    expect(await worldTime(gm)).toBe(8 * HOUR);
    expect(await stateOf(gm, hero)).toMatchObject({ pool: full, running: [] });
    const line = new RegExp(`${hero}[^:]*: \\+${price} .*“${power}” is over`);
    expect(await textOf(player.card())).toMatch(line);
    expect(await textOf(other.card())).toContain("The party rests for the night.");
    expect(await textOf(other.card())).not.toContain(power);

    await click(gm, "undo");
    expect(await stateOf(gm, hero)).toMatchObject({ pool: full - price, running: [] });
    expect(await worldTime(gm)).toBe(8 * HOUR);
    await click(gm, "redo");
    expect(await gm.read(hero, POOL)).toBe(full);
  });

  test("days that were rested toward a wound do not heal the next, once it has been healed in another way", async () => {
    const { gm } = await seated(setup);
    const [path, hurt, heal] =
      setup.game === "t20" ? ["system.lifeblood.value", "-2", "+2"] : ["system.health.lethal", "+2", "-2"];
    await type(gm, hero, path, hurt);
    const wounded = await gm.read(hero, path);
    await restDays(gm, "6");
    for (const typed of [heal, hurt]) await type(gm, hero, path, typed);
    await restDays(gm, "1");
    expect(await gm.read(hero, path)).toBe(wounded);
  });

  test("Redo puts back what the rest did, so that what was spent since stays spent and can be undone", async () => {
    const { gm } = await seated(setup);
    await use(gm, hero);
    await restNight(gm);
    await use(gm, hero);
    await click(gm, "undo", [], gm.card(-2));
    expect(await gm.read(hero, POOL)).toBe(full - 2 * price);
    await click(gm, "redo", [], gm.card(-2));
    expect(await stateOf(gm, hero)).toMatchObject({ pool: full - price, running: [power] });
    await click(gm, "undo");
    expect(await gm.read(hero, POOL)).toBe(full);
  });

  test("undoing a casting refunds nothing that a rest has already given back", async () => {
    const { gm } = await seated(setup);
    await use(gm, hero);
    await restNight(gm);
    await use(gm, hero);
    await click(gm, "undo", [], gm.card(-3));
    expect(await gm.read(hero, POOL)).toBe(full - price);
  });
});

test("two Rests at once count as one, on 11 bashing", async () => {
  const { table, gm, player: second } = await seated({ game: "trinity" }, "gm2");
  await gm.update("Kinetic", { "system.health.bashing": 11 });
  await restAtOnce(table, gm, second);
  expect(await stateOf(gm, "Kinetic")).toMatchObject({ bashing: 0, lethal: 4 });
  expect([await worldTime(gm), await gm.messages.count()]).toEqual([8 * HOUR, 1]);
  expect(await textOf(gm.card())).toContain("Kinetic: bashing healed, but not the 4 that had turned lethal.");
});

test("two Rests at once bring one drug crash", async () => {
  const { table, gm, player: second } = await seated({ game: "t20", settings: { "psionics.t20-drugs": true } }, "gm2");
  await useItem(gm, "Brakka", "t20-equipment", "PSI-High", [4, 19]);
  await restAtOnce(table, gm, second);
  expect((await gm.read("Brakka", "system.books.effects")).map(({ kind }) => kind)).toEqual(["dose", "crash"]);
  expect(await gm.read("Brakka", POOL)).toBe(11);
});

test("Trinity heals a lethal level for each week of rest, however the days are split, or as the GM has set", async () => {
  const { gm } = await seated({ game: "trinity" });
  await gm.update("Shifter", { "system.health": { bashing: 2, lethal: 4 } });
  await cast(gm, "Chitin", Array(12).fill(10), {}, "Shifter");
  await click(gm, "pay");
  await restDays(gm, "3");
  expect(await stateOf(gm, "Shifter")).toMatchObject({ bashing: 0, lethal: 4, running: [] });
  await restDays(gm, "11");
  expect(await textOf(gm.card())).toMatch(/The party rests for 11 days.*Shifter: 2 lethal healed/);
  expect([(await stateOf(gm, "Shifter")).lethal, await worldTime(gm)]).toEqual([2, 14 * DAY]);

  await gm.set("psionics.trinity-daysPerLethal", 0);
  await restDays(gm, "30");
  expect((await stateOf(gm, "Shifter")).lethal).toBe(2);
});

test("T20 heals Stamina overnight, and Lifeblood by the week or five times as fast in hospital", async () => {
  const { gm } = await seated({ game: "t20" });
  await gm.update("Sefa", { "system.stamina.value": 3, "system.lifeblood.value": 2 });
  await restNight(gm);
  expect(await stateOf(gm, "Sefa")).toMatchObject({ stamina: 24, lifeblood: 2 });
  await restDays(gm, "seven");
  expect((await stateOf(gm, "Sefa")).lifeblood).toBe(3);
  await restDays(gm, "1 week", { inHospital: true });
  expect((await stateOf(gm, "Sefa")).lifeblood).toBe(8);

  // Days at home do not become days in hospital.
  await gm.update("Sefa", { "system.lifeblood.value": 2 });
  await restDays(gm, "6");
  await restDays(gm, "1", { inHospital: true });
  expect((await stateOf(gm, "Sefa")).lifeblood).toBe(3);

  await restDays(gm, "0");
  expect(await textOf(gm.window("Downtime"))).toContain("0 is too low");
});

test("Downtime shows how it read the days, and lets the wounded of the scene rest too", async () => {
  const { gm } = await seated({ game: "trinity" });
  await gm.update("Guard", { "system.health.lethal": 3 });
  await gm.update("Kinetic", { "system.health.lethal": 3 });
  await restDays(gm, "36 hours");
  const dialog = gm.window("Downtime");
  await shows(dialog, "Downtime takes whole days, such as 2.");
  await dialog.getByLabel("Days").fill("2 weeks");
  await shows(dialog, "Days 14");
  await dialog.getByLabel("Guard").check();
  await dialog.getByLabel("Kinetic").setChecked(false);
  await press(gm, dialog, "Rest");
  expect([(await stateOf(gm, "Guard")).lethal, (await stateOf(gm, "Kinetic")).lethal]).toEqual([1, 3]);
  await click(gm, "undo");
  await shows(gm.card(), "Guard: the rest was undone.", "Seer: no change.");
});

test("the GM is told who is dying, and is asked before a night passes in the middle of a fight", async () => {
  const { gm } = await seated({ game: "t20" });
  await gm.update("Sefa", { "system.lifeblood.value": -2 });
  await gm.startFight("Sefa", "agent");
  await restNight(gm);
  await shows(gm.window("GM panel"), "Lifeblood -2 of 12, Dying");
  await shows(gm.window("Rest"), "A fight is still going on.");
  expect(await worldTime(gm)).toBe(0);
  await press(gm, gm.window("Rest"), "Yes");
  await shows(gm.card(), "Sefa Maruun is dying, and heals nothing without first aid or a hospital.");
});

test.each(GAMES)("the dead regain no psi in $game", async (setup) => {
  const { gm } = await seated(setup);
  const death = setup.game === "trinity" ? { "system.health.lethal": 8 } : { "system.lifeblood.value": -20 };
  await gm.update(setup.hero, { [POOL]: 1, ...death });
  await restNight(gm);
  expect(await gm.read(setup.hero, POOL)).toBe(1);
});
