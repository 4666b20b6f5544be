import { describe, expect, test } from "vitest";
import { POOL, press, textOf } from "../../support/steps.ts";
import type { User } from "../../support/table.ts";
import { buttonFor, cast, click, SHOUT, stateOf } from "../faults/powers.ts";
import { iconsOn } from "../shared/powers.ts";
import { addEffect, GAMES, ledgerOf, restNight, seated, type } from "./games.ts";

const inBar = (user: User, actor: string, bar: string, value: number, isDelta: boolean) =>
  user.run(
    async ([name, ...typed]) => {
      await actorNamed(name).modifyTokenAttribute(...typed);
    },
    [actor, bar, value, isDelta],
  );

const toggle = (user: User, actor: string, status: string) =>
  user.run(
    async ([name, status]) => {
      await actorNamed(name).toggleStatusEffect(status);
    },
    [actor, status],
  );

const floated = (user: User) => user.run(() => practiceTable.recorded.scrollingTexts.splice(0).map(({ text }) => text));

describe.each(GAMES)("in $game", (setup) => {
  const { hero, full, price, use } = setup;

  test("signed entries and token bars are changes, are held to the meter, and can be undone", async () => {
    const { gm, player } = await seated(setup, hero);
    await type(player, hero, POOL, "-3");
    await inBar(player, hero, "pool", -4, true);
    await type(player, hero, POOL, "+2");
    expect(await gm.read(hero, POOL)).toBe(full - 5);

    const rows = await ledgerOf(player, hero);
    expect(await textOf(rows.nth(1))).toMatch(/^Changed by .+ −4 P/);
    await click(player, "undoEntry", [], rows.nth(1));
    expect(await gm.read(hero, POOL)).toBe(full - 1);

    await type(player, hero, POOL, "99");
    expect(await gm.read(hero, POOL)).toBe(full);
    expect(await textOf(player.notifications)).toContain(`can be at most ${full}`);
  });

  test.each([13, 14])(
    "Active Effects on the rating and on the maximum reach the sheet and a rest, on v%i",
    async (profile) => {
      const { gm } = await seated({ ...setup, profile });
      await addEffect(gm, hero, setup.rating, 1);
      await addEffect(gm, hero, "system.pool.max", 3);
      const max = full + setup.poolPerPoint + 3;
      expect(await gm.run((name) => actorNamed(name).getRollData().pool.max, hero)).toBe(max);
      expect(await textOf((await gm.openSheet(hero)).locator(".psi-meter-max").first())).toBe(`/ ${max}`);
      await restNight(gm);
      expect(await gm.read(hero, POOL)).toBe(max);

      await gm.run(async (name) => {
        for (const effect of actorNamed(name).effects.contents) await effect.delete();
      }, hero);
      expect([await gm.read(hero, POOL), await gm.read(hero, setup.rating)]).toEqual([full, full / setup.poolPerPoint]);
    },
  );

  test("spent psi floats over the token for its owner and the GM alone, and nothing does for a blind roll", async () => {
    const { gm, player, other } = await seated(setup, hero, setup.game === "t20" ? "Ilen" : "Seer");
    await gm.update(hero, { "ownership.default": 0 });
    await use(player, hero);
    for (const user of [gm, player]) expect((await floated(user)).join()).toMatch(`−${price} P`);
    expect(await floated(other)).toEqual([]);

    await gm.setRollMode("blind");
    await use(gm, hero);
    expect([(await floated(gm)).length, await floated(player)]).toEqual([1, []]);
  });
});

test("an Active Effect on Psi adds a die, and one on Constitution raises Lifeblood's maximum", async () => {
  const { gm } = await seated({ game: "trinity" });
  await addEffect(gm, "Kinetic", "system.psi", 1);
  await cast(gm, "Force sheath", Array(9).fill(8), {}, "Kinetic");
  expect(await gm.run(() => game.messages.contents[0].rolls[0].dice[0].results.length)).toBe(7);

  const body = await gm.createActor({ name: "Marine", type: "t20Character" }, false);
  await addEffect(gm, body, "system.abilities.con", 2);
  await inBar(gm, body, "lifeblood", 5, true);
  expect(await gm.read(body, "system.lifeblood")).toEqual({ value: 12, max: 12 });
});

test("Lifeblood takes a change or a negative value, on the sheet and in its bar", async () => {
  const { gm } = await seated({ game: "t20" });
  const lifeblood = async () => (await stateOf(gm, "Sefa")).lifeblood;
  await type(gm, "Sefa", "system.lifeblood.value", "-3");
  expect([await lifeblood(), await floated(gm)]).toEqual([9, ["−3 Lifeblood"]]);
  await type(gm, "Sefa", "system.lifeblood.value", "=-3");
  expect(await lifeblood()).toBe(-3);
  await inBar(gm, "Sefa", "lifeblood", -2, true);
  expect(await lifeblood()).toBe(-5);
});

test("correcting a slip in a rating neither heals nor hurts", async () => {
  const { gm } = await seated({ game: "t20" });
  await gm.update("Sefa", { "system.lifeblood.value": 5, [POOL]: 4 });
  await press(gm, await gm.openSheet("Sefa"), "Abilities");
  for (const con of ["1", "12"]) await type(gm, "Sefa", "system.abilities.con", con);
  for (const psi of ["4", "13"]) await type(gm, "Sefa", "system.abilities.psi", psi);
  expect(await stateOf(gm, "Sefa")).toMatchObject({ lifeblood: 5, pool: 4 });
});

test("Trinity health is a token bar, and a box clears one level of what it shows", async () => {
  const { gm } = await seated({ game: "trinity" });
  await gm.update("Kinetic", { "system.health.lethal": 1 });
  await inBar(gm, "Kinetic", "healthLevels", -3, true);
  expect(await gm.read("Kinetic", "system.healthLevels")).toEqual({ value: 3, max: 7 });

  await buttonFor(await gm.openSheet("Kinetic"), "mark")
    .nth(2)
    .click();
  expect(await stateOf(gm, "Kinetic")).toMatchObject({ bashing: 2, lethal: 1 });
  const [row] = await (await ledgerOf(gm, "Kinetic")).all();
  expect(await textOf(row)).toContain("1 bashing healed");
  await click(gm, "undoEntry", [], row);
  await inBar(gm, "Kinetic", "healthLevels", 7, false);
  expect(await stateOf(gm, "Kinetic")).toMatchObject({ bashing: 0, lethal: 0 });
});

test("Trinity's wound boxes take changes, which can be undone, and so does a maximum", async () => {
  const { gm } = await seated({ game: "trinity" });
  for (const text of ["3", "+2", "-1"]) await type(gm, "Kinetic", "system.health.lethal", text);
  await type(gm, "Kinetic", "system.health.bashing", "-1");
  expect(await textOf(gm.notifications)).toContain("Bashing cannot go below 0");
  expect(await stateOf(gm, "Kinetic")).toMatchObject({ bashing: 0, lethal: 4 });

  await press(gm, await gm.openSheet("Kinetic"), "Psi");
  await type(gm, "Kinetic", "system.poolSize", "+1");
  expect(await gm.read("Kinetic", "system.pool.max")).toBe(13);
  await click(gm, "undoEntry", [], (await ledgerOf(gm, "Kinetic")).nth(1));
  expect((await stateOf(gm, "Kinetic")).lethal).toBe(2);
});

describe("a condition that is switched off on the token", () => {
  async function stunned() {
    const seats = await seated({ game: "t20" }, "Sefa");
    await seats.gm.target("Sefa");
    await cast(seats.gm, ...SHOUT, {}, "Ilen");
    await click(seats.player, "takeHit", [2]);
    expect(await iconsOn(seats.gm, "Sefa")).toEqual(["Stunned"]);
    return seats;
  }

  test("ends for a GM, and tells a player why it cannot", async () => {
    const { gm, player } = await stunned();
    await toggle(player, "Sefa", "stun");
    expect(await textOf(player.notifications)).toContain("ends when its time is up, or when a GM ends it");
    await toggle(gm, "Sefa", "stun");
    expect([await iconsOn(gm, "Sefa"), (await stateOf(gm, "Sefa")).running]).toEqual([[], []]);
  });

  test("ends for its owner while no GM is there to move the clock, and the ledger says so", async () => {
    const { gm, player } = await stunned();
    const sheet = await player.openSheet();
    await gm.leave();
    await press(player, sheet, /^End Stun/);
    expect(await iconsOn(player, "Sefa")).toEqual([]);
    expect(await textOf((await ledgerOf(player, "Sefa")).first())).toContain("with no GM there to move the clock");
  });

  test("stays where wounds cause it, and says so", async () => {
    const { gm } = await seated({ game: "trinity" });
    await gm.update("Kinetic", { "system.health.bashing": 7 });
    await toggle(gm, "Kinetic", "unconscious");
    expect(await textOf(gm.notifications)).toContain("keep them unconscious");
    expect(await iconsOn(gm, "Kinetic")).toEqual(["Unconscious"]);
  });
});
