import { describe, expect, test } from "vitest";
import { openTable } from "../../support/table.ts";
import { begun, BURN, buttonFor, cast, click, LIFT, POWERS, ready, SHOUT, stateOf, statesOf } from "./powers.ts";

describe.each(POWERS)("$name lands once", (power) => {
  test("on double clicks, with no GM online", async () => {
    const { gm, players, playerOf } = await begun(power, { profile: 13 });
    await gm.leave();
    for (const step of power.clicks) await (await ready(playerOf(step.by), step)).dblclick();
    expect(await statesOf(players[0], power)).toMatchObject(power.leaves);
  });

  test("when two GMs, two owners and a second tab all click at one instant", async () => {
    const { table, gm, playerOf } = await begun(power);
    const [secondGm, secondOwner, secondTab] = await table.joinAll("gm2", "player3", "gm");
    for (const actor of power.actors) await gm.update(actor, { ownership: { default: 3 } });
    // Which answer is first is plain only while no two share a millisecond. A tie has its own test.
    let last = 0;
    table.room.now = () => (last = Math.max(last + 1, Date.now()));
    for (const step of power.clicks) {
      const rivals = [playerOf(step.by), secondOwner, gm, secondTab, secondGm];
      const held = table.network.hold({ type: "ChatMessage" });
      // Only the first answer may count, so the others roll the opposite.
      const others = { ...step, dice: step.dice?.map((face) => (face > 10 ? 1 : 11 - face)) };
      for (const user of rivals) await (await ready(user, user === rivals[0] ? step : others)).click();
      await expect.poll(() => held.count).toBe(rivals.length);
      held.release();
      await table.quiet();
    }
    for (const user of [gm, secondOwner]) expect(await statesOf(user, power)).toMatchObject(power.leaves);
  });

  test("when each message is lost as its sender reloads, and each write to an actor as the GM does", async () => {
    const { table, gm, playerOf } = await begun(power);
    for (const step of power.clicks) {
      const user = playerOf(step.by);
      const before = await statesOf(gm, power);
      table.network.dropNext({ type: "ChatMessage" });
      await (await ready(user, step)).click();
      await table.quiet();
      await user.reload();
      expect(await statesOf(gm, power)).toEqual(before);

      const lost = table.network.hold({ userId: table.idOf("gm") });
      await (await ready(user, step)).click();
      await table.quiet();
      lost.drop();
      await gm.reload();
    }
    expect(await statesOf(gm, power)).toMatchObject(power.leaves);
  });

  test("when a GM's writes arrive long after that GM has gone, and the players have carried on", async () => {
    const { table, gm, players, playerOf } = await begun(power);
    const stale = table.network.hold({ userId: table.idOf("gm") });
    const [first, ...rest] = power.clicks;
    await (await ready(playerOf(first.by), first)).click();
    await expect.poll(() => stale.count).toBeGreaterThan(0);
    await gm.leave();
    for (const step of rest) await (await ready(playerOf(step.by), step)).click();
    await table.quiet();
    stale.release();
    expect(await statesOf(players[0], power)).toMatchObject(power.leaves);
  });
});

test("two cards on one pool at one instant are both paid, and the card shows what the pool lacked", async () => {
  const table = await openTable({ game: "t20" });
  const [gm, brakka] = await table.joinAll("gm", "Brakka");
  const castTogether = async () => {
    const held = table.network.hold({ type: "ChatMessage" });
    const castings = [gm, brakka].map((user) => cast(user, ...LIFT, "Brakka"));
    await expect.poll(() => held.count).toBe(2);
    held.release();
    await Promise.all(castings);
  };
  await castTogether();
  expect(await stateOf(gm, "Brakka")).toMatchObject({ pool: 5 });
  await castTogether();
  expect(await stateOf(gm, "Brakka")).toMatchObject({ pool: 0 });
  expect(await brakka.card().textContent()).toContain("(1 PSI short)");
});

test("with two GMs online, a casting is settled by one write, and gets one icon", async () => {
  const table = await openTable({ game: "t20" });
  const [, , brakka] = await table.joinAll("gm", "gm2", "Brakka");
  table.network.writes();
  await cast(brakka, ...LIFT);
  expect(table.network.writes().map(({ type }) => type)).toEqual(["ChatMessage", "Actor", "ActiveEffect"]);
});

test("a payment that waits for its actor's write says so, and offers no second one", async () => {
  const table = await openTable({ game: "trinity" });
  const [gm, kinetic] = await table.joinAll("gm", "Kinetic");
  await cast(kinetic, ...BURN);
  const held = table.network.hold({ type: "Actor" });
  await click(kinetic, "pay");
  expect(await kinetic.card().innerHTML()).toContain("not yet applied");
  expect(await buttonFor(kinetic.card(), "pay").count()).toBe(0);
  held.release();
  expect(await stateOf(gm, "Kinetic")).toMatchObject({ pool: 8 });
  expect(await kinetic.card().innerHTML()).not.toContain("not yet applied");
});

test("of two answers stored in the same millisecond, one lands", async () => {
  const table = await openTable({ game: "t20" });
  const [gm, sefa] = await table.joinAll("gm", "Sefa");
  await gm.target("Sefa");
  await cast(gm, ...SHOUT, {}, "Ilen");
  const held = table.network.hold({ type: "ChatMessage" });
  for (const user of [gm, sefa]) await (await ready(user, { by: "Sefa", action: "takeHit", dice: [2] })).click();
  await expect.poll(() => held.count).toBe(2);
  const instant = Date.now();
  table.room.now = () => instant;
  held.release();
  await gm.reload();
  for (const user of [gm, sefa]) expect(await stateOf(user, "Sefa")).toMatchObject({ stamina: 17, running: ["Stun"] });
});
