import { expect, test } from "vitest";
import { begun, click, POWERS, ready, stateOf, submit } from "./powers.ts";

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
