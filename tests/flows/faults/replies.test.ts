import { describe, expect, test } from "vitest";
import { openTable, PROFILES } from "../../support/table.ts";
import { BURN, buttonFor, cast, click, SHOUT, stateOf, textOf } from "./powers.ts";

describe.each(PROFILES)("on v%i", (profile) => {
  test("a player answers the GM's card, and no message is ever rewritten", async () => {
    const table = await openTable({ game: "t20", profile });
    const [gm, ilen, brakka] = await table.joinAll("gm", "Ilen", "Brakka");
    await gm.target("Ilen");
    await cast(gm, ...SHOUT, {}, "Psionic agent");
    expect(await buttonFor(brakka.card(), "takeHit").count()).toBe(0);
    await click(ilen, "takeHit", [2]);
    expect(await stateOf(gm, "Ilen")).toMatchObject({ stamina: 21, running: ["Stun"] });
    for (const user of [gm, brakka]) expect(await textOf(user.card())).toMatch(/Ilen Sarr is stunned/);
    const rewrites = table.network.writes().filter(({ type, action }) => type === "ChatMessage" && action !== "create");
    expect(rewrites).toEqual([]);
  });

  test("a card changes an unlinked token, and neither its base actor nor its twin", async () => {
    const gm = await (await openTable({ game: "trinity", profile })).join("gm");
    const base = await gm.run(async () => {
      const baseActor = game.actors.getName("Rogue psion");
      const twin = await baseActor.getTokenDocument({ name: "Twin" });
      await canvas.scene.createEmbeddedDocuments("Token", [twin.toObject()]);
      return baseActor.uuid;
    });
    await gm.target("Twin");
    await cast(gm, ...BURN, "Rogue psion");
    await click(gm, "pay");
    await click(gm, "waive");
    await click(gm, "damage");
    await gm.reload();
    expect(await Promise.all(["Rogue psion", "Twin", base].map((actor) => stateOf(gm, actor)))).toMatchObject([
      { pool: 8, lethal: 0 },
      { pool: 12, lethal: 5 },
      { pool: 12, lethal: 0 },
    ]);
  });
});

test("a new character's token is linked, and a new opponent's is not", async () => {
  const gm = await (await openTable()).join("gm");
  for (const type of ["trinityCharacter", "t20Character", "trinityOpponent", "t20Opponent"]) {
    const uuid = await gm.createActor({ name: type, type });
    expect(uuid, type).toMatch(type.endsWith("Character") ? /^Actor\./ : /^Scene\./);
  }
});

test("a card with no target gives its numbers, and is aimed and corrected without rolling again", async () => {
  const table = await openTable({ game: "trinity" });
  const [gm, kinetic] = await table.joinAll("gm", "Kinetic");
  await cast(kinetic, ...BURN);
  await click(kinetic, "pay");
  expect(await textOf(kinetic.card())).toContain("6 lethal");
  await click(kinetic, "retarget");
  expect(await kinetic.notifications.allInnerTexts()).toEqual(["Target some tokens first."]);

  await kinetic.target("Guard");
  await click(kinetic, "retarget");
  await click(gm, "waive");
  await click(gm, "damage");
  expect(await stateOf(gm, "Guard")).toMatchObject({ lethal: 4 });

  await gm.target("Street tough");
  await click(gm, "retarget");
  await click(gm, "waive");
  await click(gm, "damage");
  expect(await Promise.all(["Kinetic", "Guard", "Street tough"].map((actor) => stateOf(gm, actor)))).toMatchObject([
    { pool: 8 },
    { lethal: 0 },
    { lethal: 6 },
  ]);
  expect(await gm.run(() => game.messages.contents.flatMap(({ rolls }) => rolls).length)).toBe(1);
});

test("a Shout can be moved to another mind but not to two, and the GM answers for an absent player", async () => {
  const table = await openTable({ game: "t20" });
  const [gm, ilen] = await table.joinAll("gm", "Ilen");
  await ilen.target("Port guard");
  await cast(ilen, ...SHOUT);
  await ilen.target("Brakka", "Sefa");
  await click(ilen, "retarget");
  expect(await ilen.notifications.allInnerTexts()).toEqual([expect.stringMatching(/one target/)]);
  await ilen.target("Brakka");
  await click(ilen, "retarget");
  await click(gm, "takeHit", [20]);
  expect(await Promise.all(["Ilen", "Brakka", "Port guard"].map((actor) => stateOf(gm, actor)))).toMatchObject([
    { pool: 9 },
    { stamina: 31, running: [] },
    { stamina: 16 },
  ]);
});

test("a player who corrects the target after the GM has applied the damage leaves the GM a way to undo it", async () => {
  const table = await openTable({ game: "t20" });
  const [gm, ilen] = await table.joinAll("gm", "Ilen");
  await ilen.target("Port guard");
  await cast(ilen, ...SHOUT);
  await click(gm, "takeHit", [20]);
  await ilen.target("Customs clerk");
  await click(ilen, "retarget");
  expect(await stateOf(gm, "Port guard")).toMatchObject({ stamina: 9 });
  expect(await textOf(ilen.card())).toContain("Pending for Port guard");
  await click(gm, "applyPending");
  expect([await stateOf(gm, "Port guard"), await stateOf(gm, "Ilen")]).toMatchObject([{ stamina: 16 }, { pool: 9 }]);
});

test("a waiting card follows its target's sheet", async () => {
  const gm = await (await openTable({ game: "trinity" })).join("gm");
  await gm.target("Guard");
  await cast(gm, ...BURN, "Kinetic");
  await click(gm, "pay");
  await gm.update("Guard", { "system.willpower.max": 9 });
  expect(await textOf(buttonFor(gm.card(), "resist"))).toContain("9 dice");
});
