import { expect, test } from "vitest";
import { openTable } from "../../support/table.ts";
import { begun, cast, click, POWERS, ready, stateOf, submit } from "./powers.ts";

/** Clicks that were made on a card as it was a moment ago, and are stored after somebody else has changed it. */

const [ATTACK, SHEATH] = POWERS;

async function played(power) {
  const { table, gm, players, playerOf } = await begun(power);
  for (const step of power.clicks) await (await ready(playerOf(step.by), step)).click();
  await gm.quiet();
  return { table, gm, players };
}

test("a wound that is taken back just as its card is redone is offered again", async () => {
  const { table, gm, players } = await played(ATTACK);
  const [kinetic, shifter] = players;
  await click(kinetic, "undo");
  const late = table.network.hold({ userId: table.idOf("Shifter") });
  await click(shifter, "applyPending");
  await click(kinetic, "redo");
  late.release();
  await gm.quiet();
  await click(shifter, "applyPending");
  expect((await stateOf(gm, "Shifter")).lethal).toBe(3);
});

test("a Redo that missed an override still ends at the overridden price", async () => {
  const { table, gm, players } = await played(SHEATH);
  await click(gm, "undo");
  const late = table.network.hold({ userId: table.idOf("Kinetic") });
  await click(players[0], "redo");
  await click(gm, "override");
  await gm.window("Override").locator("[name=price]").fill("5");
  await submit(gm, gm.window("Override"));
  late.release();
  expect((await stateOf(gm, "Kinetic")).pool).toBe(12 - 5);
});

test("what is left to take back of a removed player's card can still be applied", async () => {
  const { table, gm, players } = await played(ATTACK);
  const [kinetic, shifter] = players;
  await click(kinetic, "undo");
  await kinetic.leave();
  await gm.run(async (id) => {
    await game.users.get(id).delete();
  }, table.idOf("Kinetic"));
  await shifter.reload();
  await click(shifter, "applyPending");
  expect((await stateOf(gm, "Shifter")).lethal).toBe(0);
});

test("an answer to a removed player's card still changes its caster, with no click", async () => {
  const table = await openTable({ game: "trinity" });
  const [gm, telepath, seer] = await table.joinAll("gm", "Telepath", "Seer");
  await telepath.target("Seer");
  await cast(telepath, "mindshare", Array(6).fill(8), { level: 3, aim: "+2 Wits" });
  await click(telepath, "pay");
  await telepath.leave();
  await gm.run(async (id) => {
    await game.users.get(id).delete();
  }, table.idOf("Telepath"));
  const running = async () => (await stateOf(gm, "Telepath")).running;
  expect(await running()).toEqual([]);
  await click(seer, "waive");
  await click(seer, "accept");
  expect(await running()).toEqual(["Mindshare 3"]);
});
