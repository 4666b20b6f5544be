import { describe, expect, test } from "vitest";
import { clearLog, POOL, press, textOf } from "../../support/steps.ts";
import { cast, click, SHOUT, stateOf } from "../faults/powers.ts";
import { GAMES, ledgerOf, seated } from "./games.ts";

describe.each(GAMES)("in $game", (setup) => {
  const { hero, full, price, power, use } = setup;

  test("a GM can undo the card of a player who has been removed from the world", async () => {
    const { table, gm, player } = await seated(setup, hero);
    await use(player, hero);
    await click(player, "undo");
    await click(player, "redo");
    await player.leave();
    await gm.run(async (id) => {
      await game.users.get(id).delete();
    }, table.idOf(hero));
    await gm.reload();
    expect(await stateOf(gm, hero)).toMatchObject({ pool: full - price, running: [power] });
    await click(gm, "undo");
    expect(await stateOf(gm, hero)).toMatchObject({ pool: full, running: [] });
  });

  test("a message that was refused does not land when its author owns the actor again", async () => {
    const { table, gm, player } = await seated(setup, hero);
    const [owner, actor] = [`ownership.${table.idOf(hero)}`, await gm.read(hero, "uuid")];
    await gm.update(actor, { [owner]: 2 });
    await player.run(async (actor) => {
      const step = { name: "own", actor, changes: { deltas: [{ meter: "pool.value", amount: -5 }] } };
      await ChatMessage.create({ type: "reply", system: { step } });
    }, actor);
    await gm.update(actor, { [owner]: 3 });
    await gm.reload();
    expect(await gm.read(actor, POOL)).toBe(full);
  });

  test("a player settles within seconds when the GM's tab is frozen, and nothing is paid twice when it wakes", async () => {
    const { table, gm, player } = await seated(setup, hero);
    const wake = gm.freeze();
    await use(player, hero);
    await table.pass(2500);
    expect(await player.read(hero, POOL)).toBe(full - price);
    await use(player, hero);
    expect(await player.read(hero, POOL)).toBe(full - 2 * price);

    await wake();
    await table.pass(10_000);
    expect(await gm.read(hero, POOL)).toBe(full - 2 * price);
  });
});

test("with the GM's tab frozen, Shouts cannot be cast from points that are already spent", async () => {
  const { table, gm, player } = await seated({ game: "t20" }, "Ilen");
  const wake = gm.freeze();
  await cast(player, ...SHOUT);
  await table.pass(2500);
  await cast(player, ...SHOUT);
  await expect(cast(player, ...SHOUT)).rejects.toThrow();
  await wake();
  expect(await gm.read("Ilen", POOL)).toBe(4);
});

test("a blind hit stays unseen in the Ledger when the log is cleared", async () => {
  const { gm, player } = await seated({ game: "trinity" }, "Shifter");
  await gm.setRollMode("blind");
  await gm.target("Shifter");
  await cast(gm, "Scorch", [7, 8, 9, 10, 7, 7], {}, "Rogue psion");
  await click(gm, "pay");
  await click(gm, "damage");
  await clearLog(gm);
  const rows = await ledgerOf(player, "Shifter");
  expect(await textOf(rows)).toMatch(/^Something unseen \d lethal damage$/);
  expect(await player.everything()).not.toContain("Scorch");
  expect(await textOf(await ledgerOf(gm, "Shifter"))).toContain("Scorch");
});

test("a private modifier on a player's character is named nowhere, and has no End button", async () => {
  const { gm, player } = await seated({ game: "trinity" }, "Shifter");
  await gm.run(async () => {
    const items = actorNamed("Kinetic").items.filter(({ name }) => name === "Telekinesis");
    await actorNamed("Rogue psion").createEmbeddedDocuments(
      "Item",
      items.map((item) => item.toObject()),
    );
  });
  await gm.setRollMode("gm");
  await gm.target("Shifter");
  await cast(gm, "Telekinesis", Array(9).fill(8), { level: 1, result: "modifier", reach: "field" }, "Rogue psion");
  await click(gm, "pay");
  await press(gm, gm.card(), "Willing");
  await press(gm, gm.card(), "Take the modifier");
  expect((await stateOf(gm, "Shifter")).running).toEqual(["Telekinesis 1"]);
  await clearLog(gm);
  await ledgerOf(player, "Shifter");
  expect(await player.everything()).not.toMatch(/Telekinesis|endEffect/);
});
