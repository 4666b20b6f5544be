import { describe, expect, test } from "vitest";
import { DAY } from "../../../src/rules/clock.ts";
import { POOL, textOf } from "../../support/steps.ts";
import type { User } from "../../support/table.ts";
import { buttonFor, cast, click, SHOUT, stateOf } from "../faults/powers.ts";
import { iconsOn } from "../shared/powers.ts";
import { use as useInT20 } from "../t20/play.ts";
import { GAMES, ledgerOf, seated, teach, type } from "./games.ts";

const exported = (gm: User, actor: string) => gm.run((name) => JSON.stringify(actorNamed(name).toObject()), actor);
const importOver = (gm: User, actor: string, file: string) =>
  gm.run(
    async ([name, file]) => {
      await actorNamed(name).importFromJSON(file);
    },
    [actor, file],
  );

describe.each(GAMES)("in $game", (setup) => {
  const { hero, full, price, power, opponent, use } = setup;

  test.each([13, 14])("an import starts afresh, and later cards land, on v%i", async (profile) => {
    const { gm, player } = await seated({ ...setup, profile }, hero);
    const file = await exported(gm, hero);
    await use(player, hero);
    await importOver(gm, hero, file);
    await gm.reload();
    expect(await stateOf(gm, hero)).toMatchObject({ pool: full, running: [] });
    expect(await buttonFor(gm.card(), "undo").count()).toBe(0);

    await use(player, hero);
    expect(await stateOf(gm, hero)).toMatchObject({ pool: full - price, running: [power] });
  });

  test("a duplicate holds nothing, and does not follow the original's card", async () => {
    const { gm } = await seated(setup);
    await use(gm, hero);
    const copy = await gm.run(
      async (name) => (await actorNamed(name).clone({ name: "Copy" }, { save: true })).uuid,
      hero,
    );
    expect(await stateOf(gm, copy)).toMatchObject({ pool: full - price, running: [] });
    expect(await iconsOn(gm, copy)).toEqual([]);
    expect(await buttonFor(await ledgerOf(gm, copy), "undoEntry").count()).toBe(0);

    await click(gm, "undo");
    expect([await gm.read(hero, POOL), await gm.read(copy, POOL)]).toEqual([full, full - price]);
  });

  test("whoever copies or imports is told what has ended, and nobody else is", async () => {
    const { gm, player } = await seated(setup, hero);
    const told = (name: string) => `A copy or an import starts afresh, so ${name} is now without “${power}”.`;
    const [name, idle] = [await gm.read(hero, "name"), await exported(gm, hero)];
    await teach(gm, setup);
    await use(gm, opponent);
    await use(player, hero);
    await gm.run(async (hero) => {
      const data = actorNamed(hero).toObject();
      await Actor.createDocuments([
        { ...data, name: "Twin" },
        { name: "Novice", type: data.type },
      ]);
    }, hero);
    await gm.run(async (opponent) => {
      const data = tokenNamed(opponent).toObject();
      await canvas.scene.createEmbeddedDocuments("Token", [{ ...data, name: "Pasted" }]);
      await Scene.create({ name: "Elsewhere", tokens: [{ ...data, name: "Far" }] });
    }, opponent);
    const lines = async (user: User) => Promise.all((await user.notifications.all()).map(textOf));
    expect((await lines(gm)).sort()).toEqual(["Far", "Pasted", "Twin"].map(told));

    await importOver(gm, hero, idle);
    expect(await lines(gm)).toContain(told(name));
    expect(await lines(player)).toEqual([]);
  });

  test("a pasted token holds nothing, and a token that is reset pays nothing again", async () => {
    const { gm } = await seated(setup);
    await teach(gm, setup);
    const [uuid, before] = [await gm.read(opponent, "uuid"), await gm.read(opponent, POOL)];
    await use(gm, uuid);
    const spent = await stateOf(gm, uuid);
    expect(spent.pool).toBeLessThan(before);
    expect(spent.running).toEqual([power]);

    const pasted = await gm.run(async (uuid) => {
      const data = { ...actorNamed(uuid).token.toObject(), name: "Pasted" };
      return (await canvas.scene.createEmbeddedDocuments("Token", [data]))[0].actor.uuid;
    }, uuid);
    expect(await stateOf(gm, pasted)).toMatchObject({ pool: spent.pool, running: [] });
    expect(await iconsOn(gm, pasted)).toEqual([]);

    await gm.run(async (uuid) => {
      await actorNamed(uuid).token.delta.restore();
    }, uuid);
    await gm.reload();
    expect(await stateOf(gm, uuid)).toMatchObject({ pool: before, running: [] });
  });

  test("with hourly recovery, untouched tokens go on following their base actor", async () => {
    const { gm } = await seated({ ...setup, settings: { [`psionics.${setup.game}-recovery`]: "hourly" } });
    const base = await gm.run((name) => game.actors.get(actorNamed(name).id).uuid, opponent);
    const [token, rating] = [await gm.read(opponent, "uuid"), await gm.read(base, setup.rating)];
    for (const raised of [rating + 1, rating + 2]) {
      await gm.update(base, { [setup.rating]: raised });
      await gm.updateToken(opponent, { x: 100 * raised });
      await gm.advanceTime(DAY);
      expect(await gm.read(token, setup.rating)).toBe(raised);
      expect(await gm.read(token, POOL)).toBe(raised * setup.poolPerPoint);
    }
  });

  test("loading builds the actor only of a token that has something running", async () => {
    const { gm } = await seated(setup);
    await teach(gm, setup);
    await use(gm, opponent);
    await gm.run(async (name) => {
      const { actorId } = tokenNamed(name);
      const tokens = Array.from({ length: 5 }, (_, index) => ({ name: `Extra ${index}`, actorId }));
      await Scene.create({ name: "Elsewhere", tokens });
    }, opponent);
    await gm.reload();
    const built = await gm.run(() => practiceTable.recorded.builtActors.map((uuid) => fromUuidSync(uuid).name));
    expect(built.filter((name) => name.startsWith("Extra"))).toEqual([]);
  });
});

test("three Psi Shouts are not taken again when an export is imported over their victim", async () => {
  const { gm } = await seated({ game: "t20" });
  const file = await exported(gm, "Sefa");
  await gm.target("Sefa");
  for (let shouts = 0; shouts < 3; shouts++) {
    await gm.update("Ilen", { [POOL]: 14 });
    await cast(gm, ...SHOUT, {}, "Ilen");
    await click(gm, "takeHit", [2]);
  }
  expect((await stateOf(gm, "Sefa")).stamina).toBe(3);
  await type(gm, "Sefa", "system.stamina.value", "24");
  await importOver(gm, "Sefa", file);
  expect(await stateOf(gm, "Sefa")).toMatchObject({ stamina: 24, lifeblood: 12, running: [] });
});

test("one who was steadied is still so when imported, or pasted as a token", async () => {
  const { gm } = await seated({ game: "t20" });
  for (const patient of ["Ilen", "guard"]) {
    await gm.update(patient, { "system.lifeblood.value": -2 });
    await useInT20(gm, "Medicine", { by: "Sefa", at: [patient] });
  }
  await importOver(gm, "Brakka", await exported(gm, "Ilen"));
  const pasted = await gm.run(async () => {
    const data = { ...tokenNamed("guard").toObject(), name: "Pasted" };
    return (await canvas.scene.createEmbeddedDocuments("Token", [data]))[0].actor.uuid;
  });
  await gm.reload();
  const copies = await gm.run(() => game.actors.filter(({ name }) => name === "Ilen Sarr").map(({ uuid }) => uuid));
  expect(copies).toHaveLength(2);
  for (const uuid of [...copies, pasted])
    expect(await stateOf(gm, uuid)).toMatchObject({ lifeblood: -2, running: ["Steadied"] });
});

test("a player whose macro replaces the ledger is told nothing of a Veil that it ends", async () => {
  const { gm, player } = await seated({ game: "t20" }, "Sefa");
  await useInT20(gm, "Veil", { by: "agent", at: ["Sefa"] });
  expect((await stateOf(gm, "Sefa")).running).toEqual(["Veiled"]);
  await player.update("Sefa", { "system.books.ledger": [] });
  expect((await stateOf(gm, "Sefa")).running).toEqual([]);
  expect(await player.everything()).not.toContain("Veil");
});
