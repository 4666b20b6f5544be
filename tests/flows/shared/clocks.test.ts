import { describe, expect, test } from "vitest";
import { HOUR } from "../../../src/rules/clock.ts";
import { POOL, press, runningOn } from "../../support/steps.ts";
import { openTable, PROFILES } from "../../support/table.ts";
import { cast, iconsOn, openPanel } from "./powers.ts";

const HATCH = { kg: 50, range: "touch" };

describe.each(PROFILES)("on v%i", (profile) => {
  test("an effect shows its time left and an icon, and ends on time, once", async () => {
    const table = await openTable({ game: "t20", profile });
    const [gm, , seer] = await table.joinAll("gm", "gm2", "Sefa");
    const sheet = await seer.openSheet();
    await gm.advanceTime(1000);
    await cast(seer, "Sefa", "Farsense");
    expect(await iconsOn(seer, "Sefa")).toEqual(["Farsense"]);

    await gm.advanceTime(299);
    expect(await sheet.locator(".psi-running").innerText()).toContain("1 second left");
    await gm.advanceTime(1);
    expect(await sheet.locator(".psi-running").count()).toBe(0);
    expect(await iconsOn(seer, "Sefa")).toEqual([]);

    await gm.advanceTime(-60);
    await gm.advanceTime(60);
    const ledger = await gm.read("Sefa", "system.books.ledger");
    expect(ledger.filter(({ name }) => name === "expired")).toHaveLength(1);
    expect(await runningOn(gm, "Sefa")).toEqual([]);
  });

  test("upkeep is billed on the keeper's turn, once, however the tracker is stepped", async () => {
    const table = await openTable({ game: "t20", profile });
    const [gm, kinetic] = await table.joinAll("gm", "Brakka");
    const prompt = kinetic.window("Upkeep");
    await gm.startFight("Port guard", "Brakka", "Ilen");
    await gm.tracker("nextTurn");
    await cast(kinetic, "Brakka", "Telekinetic Movement", HATCH);
    expect(await gm.read("Brakka", POOL)).toBe(8);

    // The top of the round moves world time, but her own round is not over.
    await gm.tracker("nextTurn");
    await gm.tracker("nextTurn");
    expect(await prompt.count()).toBe(0);
    await gm.tracker("nextTurn");
    expect(await gm.window("Upkeep").count()).toBe(0);
    await press(kinetic, prompt, "Pay 3");
    expect(await gm.read("Brakka", POOL)).toBe(5);

    for (const step of ["previousRound", "nextRound", "previousTurn", "nextTurn", "nextTurn"] as const) {
      await gm.tracker(step);
      expect(await prompt.count(), step).toBe(0);
    }
    await gm.tracker("nextRound");
    await gm.tracker("nextTurn");
    await kinetic.reload();
    await press(kinetic, prompt, "Drop");
    expect(await runningOn(gm, "Brakka")).toEqual([]);
    expect(await gm.read("Brakka", POOL)).toBe(5);
  });
});

test("after a jump in time the whole bill is shown, and the GM is asked for an absent player", async () => {
  const table = await openTable({ game: "t20" });
  const gm = await table.join("gm");
  await cast(gm, "Brakka", "Telekinetic Movement", HATCH);
  await gm.advanceTime(18);

  const prompt = gm.window("Upkeep");
  expect(await prompt.innerText()).toContain("9 PSI is due, but the pool holds only 8");
  expect(await prompt.getByRole("button", { name: "Pay 9" }).isDisabled()).toBe(true);
  await press(gm, prompt, "Drop");
  expect(await runningOn(gm, "Brakka")).toEqual([]);
});

test("upkeep that would empty the pool warns of the knockout", async () => {
  const gm = await (await openTable({ game: "t20" })).join("gm");
  await gm.update("Brakka", { [POOL]: 6 });
  await cast(gm, "Brakka", "Telekinetic Movement", HATCH);
  await gm.advanceTime(6);
  expect(await gm.window("Upkeep").innerText()).toContain("Paying empties the pool, which knocks the psionic out");
  await gm.update("Brakka", { [POOL]: 4 });
  expect(await gm.window("Upkeep").innerText()).toContain("3 PSI is due. The pool holds 4.");
});

test("an unlinked token keeps its own clock, and a jump of a century ends it", async () => {
  const table = await openTable();
  const gm = await table.join("gm");
  await gm.run(async () => {
    const chitin = actorNamed("Shifter").items.filter(({ name }) => ["Chitin", "Transmogrify"].includes(name));
    await actorNamed("Rogue psion").createEmbeddedDocuments(
      "Item",
      chitin.map((item) => item.toObject()),
    );
  });
  await cast(gm, "Rogue psion", "Chitin");
  expect(await iconsOn(gm, "Rogue psion")).toEqual(["Chitin"]);
  expect(await gm.run(() => game.actors.getName("Rogue psion").system.books.effects)).toEqual([]);

  await gm.reload();
  await gm.advanceTime(100 * 365 * 24 * HOUR);
  expect(await runningOn(gm, "Rogue psion")).toEqual([]);
  expect(await iconsOn(gm, "Rogue psion")).toEqual([]);
});

test("effects, upkeep and undo work after the chat log is cleared", async () => {
  const table = await openTable({ game: "t20" });
  const [gm, kinetic] = await table.joinAll("gm", "Brakka");
  await cast(kinetic, "Brakka", "Telekinetic Movement", HATCH);
  await gm.run(async () => {
    await ChatMessage.deleteDocuments(game.messages.map(({ id }) => id));
  });
  await kinetic.reload();
  expect(await gm.read("Brakka", POOL)).toBe(8);

  await gm.advanceTime(6);
  await press(kinetic, kinetic.window("Upkeep"), "Pay 3");
  expect(await gm.read("Brakka", POOL)).toBe(5);

  const sheet = await kinetic.openSheet();
  await press(kinetic, sheet, "Ledger");
  await press(kinetic, sheet, "Undo: Telekinetic Movement");
  expect(await gm.read("Brakka", POOL)).toBe(8);
  expect(await runningOn(gm, "Brakka")).toEqual([]);
});

test("conditions follow the health track, and Foundry's own Active Effects work beside them", async () => {
  const table = await openTable();
  const [gm, shifter] = await table.joinAll("gm", "Shifter");
  const statuses = () => gm.run(() => Array.from<string>(actorNamed("Shifter").statuses).sort());
  await gm.run(async () => {
    await actorNamed("Shifter").toggleStatusEffect("stun");
  });
  await gm.update("Shifter", { "system.health.bashing": 7 });
  expect(await statuses()).toEqual(["stun", "unconscious"]);
  await gm.update("Shifter", { "system.health.bashing": 0 });
  expect(await statuses()).toEqual(["stun"]);

  const sheet = await shifter.openSheet();
  await press(shifter, sheet, "Ledger");
  await sheet.getByRole("switch", { name: /^Stun/ }).click();
  await table.quiet();
  expect(await statuses()).toEqual([]);
  await press(shifter, await shifter.editSheet(), /^Delete Stun/);
  await shifter.window().locator("[data-action=yes], [type=submit]").first().click();
  await table.quiet();
  expect(await iconsOn(gm, "Shifter")).toEqual([]);
});

describe("the GM panel", () => {
  test("lists effects and pools, advances time, ends the scene and rests the party", async () => {
    const table = await openTable();
    const gm = await table.join("gm");
    await cast(gm, "Kinetic", "Force sheath");
    await cast(gm, "Shifter", "Chitin");
    await gm.update("Seer", { [POOL]: 1 });

    const panel = await openPanel(gm);
    const running = () => panel.locator(".psi-running b").allInnerTexts();
    await expect.poll(async () => (await running()).sort()).toEqual(["Chitin", "Force sheath"]);
    expect(await panel.locator(".psi-running li", { hasText: "Chitin" }).innerText()).toContain("Shifter");
    expect(await panel.locator(".psi-party li", { hasText: "Seer" }).innerText()).toContain("1 / 12");

    await press(gm, panel, "End the scene");
    expect(await running()).toEqual(["Chitin"]);

    await press(gm, panel, "More…");
    await gm.window("Advance time").getByLabel("By").fill(" 1,5 ");
    await press(gm, gm.window("Advance time"), "Advance time");
    expect(await gm.run(() => game.time.worldTime)).toBe(1.5 * HOUR);
    expect(await running()).toEqual([]);

    for (const [typed, hours] of [
      ["2 pm", 14],
      ["90 min", 15.5],
      ["until 06:00", 30],
      ["500 days", 30 + 500 * 24],
    ] as const) {
      await press(gm, panel, "More…");
      await gm.window("Advance time").getByLabel("By").fill(typed);
      await press(gm, gm.window("Advance time"), "Advance time");
      expect(await gm.run(() => game.time.worldTime), typed).toBe(hours * HOUR);
    }

    await press(gm, panel, "Rest the party");
    expect(await gm.read("Seer", POOL)).toBe(12);
    expect(await gm.read("Kinetic", POOL)).toBe(12);
  });

  test("is under the list of actors, for a GM only", async () => {
    const table = await openTable();
    const [gm, seer] = await table.joinAll("gm", "Seer");
    for (const user of [gm, seer]) await press(user, user.page.locator("#sidebar"), "Actors");
    await press(gm, gm.page.locator("#sidebar"), "Psionics GM panel");
    expect(await gm.window("GM panel").count()).toBe(1);
    expect(await seer.page.locator(".psi-opener").count()).toBe(0);
    const panel = await openPanel(seer);
    await table.quiet();
    expect(await panel.count()).toBe(0);
  });
});
