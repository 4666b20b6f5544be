import { describe, expect, test } from "vitest";
import { press, shows } from "../../support/steps.ts";
import { openTable, PROFILES, type User } from "../../support/table.ts";

const stored = (user: User, name: string) => user.run((name) => game.settings.get("psionics", name), name);
const rules = (user: User) => user.run(() => [CONFIG.time.roundTime, CONFIG.Combat.initiative.formula]);

describe.each(PROFILES)("on v%i", (profile) => {
  test("a setting that could not be played with is refused by name, with the reason, and the old value stays", async () => {
    const gm = await (await openTable({ profile })).join("gm");
    for (const [name, value, reason] of [
      ["initiative", "abc", "“Trinity: initiative formula” was not saved. “abc” is not a dice formula"],
      ["initiative", "", "blank"],
      ["initiative", "1d10 +", "is not a dice formula"],
      ["initiative", "5000d10", "too many"],
      ["initiative", "1d10 + @initative", "no number called “@initative”"],
      ["initiative", "1d10 + @shortfall", "no number called “@shortfall”"],
      ["backlash", "abc", "“Trinity: backlash formula” was not saved"],
      ["backlash", "@soak", "no number called “@soak”"],
      ["woundPenalties", "abc", "Wound penalties take 6 numbers"],
      ["woundPenalties", "0 1 1 2 3 x", "“x” is not a number"],
    ]) {
      const before = await stored(gm, `trinity-${name}`);
      await expect(gm.set(`psionics.trinity-${name}`, value)).rejects.toThrow(reason);
      expect(await stored(gm, `trinity-${name}`)).toBe(before);
    }

    for (const [name, value] of [
      ["initiative", "2d6 + @wits + @soak.lethal"],
      ["backlash", "@shortfall + 1"],
      ["backlash", ""],
    ]) {
      await gm.set(`psionics.trinity-${name}`, value);
      expect(await stored(gm, `trinity-${name}`)).toBe(value);
    }
  });
});

test("every setting in Foundry's window is a field, since Foundry checks no other kind, and none takes abc", async () => {
  const gm = await (await openTable()).join("gm");
  const shown = await gm.run(() =>
    [...game.settings.settings]
      .filter(([, { config }]) => config)
      .map(([key, { type }]) => [key, type instanceof foundry.data.fields.DataField]),
  );
  expect(shown.length).toBeGreaterThan(20);
  for (const [key, isField] of shown) {
    expect([key, isField]).toEqual([key, true]);
    await expect(gm.set(key, "abc"), key).rejects.toThrow();
  }
});

test("the settings window says why a value was refused", async () => {
  const gm = await (await openTable()).join("gm");
  await press(gm, gm.page.locator("#top"), "Settings");
  await gm.window().getByLabel("Trinity: initiative formula").fill("abc");
  await press(gm, gm.window(), "Save changes");

  await shows(gm.notifications.last(), "“abc” is not a dice formula");
  expect(await stored(gm, "trinity-initiative")).toBe("1d10 + @initiative");
});

test("a world that already holds unreadable settings plays by the defaults", async () => {
  const names = ["initiative", "backlash", "woundPenalties"];
  const settings = Object.fromEntries(names.map((name) => [`psionics.trinity-${name}`, "abc"]));
  const gm = await (await openTable({ settings })).join("gm");
  await press(gm, gm.page.locator("#combat"), "Start a fight");
  await gm.update("Kinetic", { "system.health.bashing": 2 });

  expect(await gm.run(() => game.combat.turns.every(({ initiative }) => initiative > 0))).toBe(true);
  expect(await gm.read("Kinetic", "system.woundPenalty")).toBe(1);
});

test("the welcome card asks before it changes the game of a world that has actors", async () => {
  const gm = await (await openTable({ settings: { "psionics.welcomed": false } })).join("gm");
  const trinity = await rules(gm);
  await press(gm, gm.card("Welcome"), "Traveller20");
  await shows(gm.window("Change the game?"), "This world plays Trinity");
  await press(gm, gm.window("Change the game?"), "No");
  expect([await stored(gm, "game"), await rules(gm)]).toEqual(["trinity", trinity]);

  await press(gm, gm.card("Welcome"), "Trinity");
  expect(await gm.window("Change the game?").count()).toBe(0);
  await gm.closeWindows();

  await press(gm, gm.card("Welcome"), "Traveller20");
  await press(gm, gm.window("Change the game?"), "Yes");
  expect(await rules(gm)).toEqual([6, "1d20 + @initiative"]);
  await shows(gm.card("Welcome"), "The Extra Passenger");
});
