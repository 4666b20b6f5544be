import { describe, expect, test } from "vitest";
import { openTable } from "../../support/table.ts";

const ADVENTURES = [
  { game: "trinity", profile: 13, name: "High Water", villain: "Anselm Pike", handout: "Tide notice", seen: 2 },
  { game: "t20", profile: 14, name: "The Extra Passenger", villain: "Mr Quill", handout: "Cargo manifest", seen: 3 },
] as const;

const counts = (user) =>
  user.run(() => [game.actors.size, game.journal.size, game.scenes.size, canvas.scene.tokens.size]);

describe.each(ADVENTURES)("$name", ({ game: id, profile, name, villain, handout, seen }) => {
  async function imported() {
    const table = await openTable({ game: id, profile, settings: { "psionics.welcomed": false } });
    const gm = await table.join("gm");
    const open = async () => {
      await gm.card("Welcome").getByRole("button", { name }).click();
      await gm.quiet();
    };
    await open();
    return { table, gm, open };
  }

  test("comes in with one click: the guide opens, and the party stands on its stage", async () => {
    const { table, gm } = await imported();
    expect(await gm.clicks()).toBe(1);
    const guide = gm.window(name);
    expect(await guide.innerText()).toContain("Before you start");
    expect(await guide.innerText()).not.toContain("@");
    expect(await guide.locator(".broken").count()).toBe(0);
    await gm.screenshot(`adventure-${id}`);
    expect(await gm.run(() => canvas.scene.name)).toBe(`${name}: stage`);
    expect(await gm.run(() => canvas.scene.tokens.filter(({ hidden }) => !hidden).length)).toBe(seen + 4);

    const player = await table.join("player1");
    expect(await player.everything()).not.toContain(villain);
  });

  test("imported again, by either route, it keeps what was played and brings back what was deleted", async () => {
    const { gm, open } = await imported();
    const before = await counts(gm);
    const plot = async () => [await gm.run(() => game.time.worldTime), await gm.read(villain, "system.books.effects")];
    await gm.advanceTime(60);
    const opened = await plot();
    await gm.update(villain, { "system.mind.mood": "Cornered" });
    await gm.updateToken(villain, { hidden: false });
    await gm.run(async (handout) => {
      await game.journal.getName(handout).delete();
    }, handout);

    await gm.closeWindows();
    await open();
    await gm.run(async (id) => {
      await (await game.packs.get(`psionics.${id}-adventure`).getDocuments())[0].import();
    }, id);
    expect(await counts(gm)).toEqual(before);
    expect(await plot()).toEqual(opened);
    expect(await gm.read(villain, "system.mind.mood")).toBe("Cornered");
    expect(await gm.run((name) => tokenNamed(name).hidden, villain)).toBe(false);
  });
});

test("the plot's order and Veil outlast their keeper's next ones", async () => {
  const gm = await (await openTable({ game: "t20", settings: { "psionics.welcomed": false } })).join("gm");
  await gm.card("Welcome").getByRole("button", { name: "The Extra Passenger" }).click();
  await gm.quiet();
  await gm.target("Brakka");
  for (const power of ["Coerce", "Veil"]) {
    await gm.update("Mr Quill", { "system.pool.value": 15 });
    await gm.loadDice(20);
    await gm.usePower(power, {}, "Mr Quill");
  }
  const kinds = (await gm.read("Mr Quill", "system.books.effects")).map(({ kind }) => kind);
  expect(kinds.toSorted()).toEqual(["hold", "hold", "shield", "veil", "veil"]);
});

test("an adventure leaves the clock alone while somebody has an effect running", async () => {
  const gm = await (await openTable({ game: "t20", settings: { "psionics.welcomed": false } })).join("gm");
  await gm.loadDice(15);
  await gm.usePower("Enhance Attribute", { amount: 2 }, "Ilen");
  await gm.card("Welcome").getByRole("button", { name: "The Extra Passenger" }).click();
  await gm.quiet();
  expect(await gm.run(() => game.time.worldTime)).toBe(0);
  expect(await gm.read("Ilen", "system.books.effects")).toHaveLength(1);
  expect(await gm.read("Mr Quill", "system.books.effects")).toHaveLength(3);
});

describe.each([
  { game: "trinity", caster: "Telepath", power: "Psychbending" },
  { game: "t20", caster: "Ilen Sarr", power: "Read Surface Thoughts" },
] as const)("the $game primer", ({ game: id, caster, power }) => {
  test("opens for a player, and a power's name in it opens their character's dialog", async () => {
    const player = await (await openTable({ game: id })).join("player1");
    await player.run(async (id) => {
      const entries = await game.packs.get(`psionics.${id}-rules`).getDocuments();
      await entries.find(({ name }) => name.includes("primer")).sheet.render({ force: true });
    }, id);
    const primer = player.window("primer");
    expect(await primer.innerText()).not.toContain("@");
    await player.screenshot(`primer-${id}`);

    await primer.locator("a", { hasText: power }).first().click();
    await player.quiet();
    expect(await player.window(caster).innerText()).toContain(power);
  });
});
