import { describe, expect, test } from "vitest";
import { POOL, press } from "../../support/steps.ts";
import { openTable, PROFILES } from "../../support/table.ts";
import { cast } from "./powers.ts";

describe.each(PROFILES)("on v%i", (profile) => {
  test("a power dragged to the hotbar opens its dialog, and says so when the Item is gone", async () => {
    const table = await openTable({ profile });
    const seer = await table.join("Seer");
    const slot = seer.page.locator("#hotbar [data-slot='1']");
    await (await seer.openSheet()).locator("[data-item-id]", { hasText: "Psychometry" }).first().dragTo(slot);
    await expect.poll(() => slot.getAttribute("title")).toBe("Psychometry");
    await seer.closeWindows();

    await slot.click();
    await press(seer, seer.window(), "Cancel");
    await seer.run(async () => {
      await actorNamed().items.getName("Psychometry").delete();
    });
    await slot.click();
    expect(await seer.notifications.innerText()).toContain("no longer exists");
    expect(await seer.messages.count()).toBe(0);
  });

  test("a link in any text opens the reader's own power, by mouse or key", async () => {
    const table = await openTable({ profile });
    const seer = await table.join("Seer");
    await seer.update("Seer", { "system.biography": "<p>@Power[psychometry]{Read it} or @Power[Flight]</p>" });
    const sheet = await seer.openSheet();
    await press(seer, sheet, "Biography");

    await press(seer, sheet, "Flight");
    expect(await seer.notifications.innerText()).toContain("Seer has no power called “Flight”");
    await sheet.getByRole("button", { name: "Read it" }).press("Enter");
    await table.quiet();
    expect(await seer.page.locator(".psi-dialog").count()).toBe(1);
  });

  test("a link's refusal names the token, and the power as the link does", async () => {
    const gm = await (await openTable({ profile })).join("gm");
    await gm.update("Seer", { "system.biography": "<p>@Power[technokinesis level=2]{Technokinesis 2}</p>" });
    await gm.run(async () => {
      const token = tokenNamed("Guard");
      await token.update({ name: "Night watch" });
      token.object.control();
    });
    const sheet = await gm.openSheet("Seer");
    await press(gm, sheet, "Biography");
    await press(gm, sheet, "Technokinesis 2");
    expect(await gm.notifications.innerText()).toContain("Night watch has no power called “Technokinesis”");
  });

  test("a link opens a Mode at the level that it names, and otherwise at the psion's score", async () => {
    const seer = await (await openTable({ profile })).join("Seer");
    await seer.update("Seer", {
      "system.biography": "<p>@Power[Psychometry level=2] @Power[psychometry]{Read it}</p>",
    });
    const sheet = await seer.openSheet();
    await press(seer, sheet, "Biography");
    const levels = [];
    for (const link of ["Psychometry 2", "Read it"]) {
      await press(seer, sheet, link);
      levels.push(Number(await seer.window().locator("[name=level]:checked").inputValue()));
      await press(seer, seer.window(), "Cancel");
    }
    expect(levels).toEqual([2, await seer.run(() => actorNamed().items.getName("Psychometry").system.score)]);
  });

  test("the welcome card gets a new GM to a roll in three clicks, and comes once", async () => {
    const table = await openTable({
      profile,
      settings: { "psionics.welcomed": false },
      world: (sample) => ({ ...sample, actors: [], scenes: [] }),
    });
    const [gm, player] = await table.joinAll("gm", "player1");
    expect(await player.messages.count()).toBe(0);

    await press(gm, gm.card("Welcome"), "Traveller20");
    await gm.window().locator("[data-psionics-action=useItem]", { hasText: "Empathy" }).first().click();
    await press(gm, gm.page.locator(".psi-dialog"), "Roll");
    expect(await gm.card().innerText()).toContain("Empathy");
    expect(await gm.clicks()).toBe(3);
    expect(await gm.run(() => CONFIG.time.roundTime)).toBe(6);

    await gm.reload();
    expect(await gm.messages.filter({ hasText: "Welcome" }).count()).toBe(1);
  });
});

test("the API is these names, and no others", async () => {
  const table = await openTable();
  const gm = await table.join("gm");
  const names = await gm.run(() => {
    const { api } = game.system;
    return [api, api.trinity, api.t20].map((part) => Object.keys(part).sort());
  });
  expect(names).toEqual([
    ["RulesError", "t20", "trinity", "use"],
    ["odds", "resolve", "result"],
    ["damage", "gestalt", "price", "testTalents"],
  ]);
});

test("hooks run before and after a casting, and the first can stop it", async () => {
  const table = await openTable({ game: "t20" });
  const seer = await table.join("Sefa");
  await seer.run(() => {
    globalThis.heard = [];
    Hooks.on("psionics.preUsePower", (actor, item) => {
      heard.push(["before", actor.name, item.name]);
      return item.name !== "Precognition";
    });
    Hooks.on("psionics.usePower", (actor, item, card) => heard.push(["after", item.name, game.messages.has(card.id)]));
  });
  await cast(seer, "Sefa", "Precognition");
  expect(await seer.read("Sefa", POOL)).toBe(13);
  await cast(seer, "Sefa", "farsense", { senses: ["sight", "hearing"] });
  expect(await seer.read("Sefa", POOL)).toBe(9);
  expect(await seer.run(() => heard)).toEqual([
    ["before", "Sefa Maruun", "Precognition"],
    ["before", "Sefa Maruun", "Farsense"],
    ["after", "Farsense", true],
  ]);
});

test("a macro's mistakes are named, and cost nothing", async () => {
  const table = await openTable();
  const seer = await table.join("Seer");
  const tried = (actor, power, choices) =>
    seer.run(
      ([actor, power, choices]) =>
        actorNamed(actor)
          .usePower(power, { dialog: false, choices })
          .catch(({ name, field, code, message }) => (name === "RulesError" ? `${field} ${code}` : message)),
      [actor, power, choices],
    );
  expect(await tried("Seer", "psychometry", { extraPsy: 1 })).toBe("choices notAChoice");
  expect(await tried("Seer", "psychometry", { extraPsi: -1 })).toBe("extraPsi tooLow");
  expect(await tried("Seer", "flight", {})).toBe("Seer has no power called “flight”.");
  expect(await tried("Shifter", "Chitin", {})).toBe("You do not own Shifter.");
  expect(await seer.run(() => game.messages.size)).toBe(0);
});

test("roll data has the numbers that formulas need", async () => {
  const table = await openTable();
  const shifter = await table.join("Shifter");
  const total = (formula) =>
    shifter.run(async (formula) => (await new Roll(formula, actorNamed().getRollData()).evaluate()).total, formula);
  expect(await total("@psi + @pool.value")).toBe(21);
  const before = await total("@soak.lethal");
  await cast(shifter, "Shifter", "Chitin");
  expect(await total("@soak.lethal")).toBe(before + 3);
});

test("Dice So Nice is given each roll once, on the message that it belongs to", async () => {
  const table = await openTable();
  const shifter = await table.join("Shifter");
  await shifter.run(() => {
    globalThis.shown = [];
    // The module shows the rolls of every new or changed message, and whatever it is handed.
    game.dice3d = { showForRoll: async (roll) => shown.push(roll.formula) };
    Hooks.on("createChatMessage", ({ rolls }) => shown.push(...rolls.map(({ formula }) => formula)));
    Hooks.on("updateChatMessage", ({ rolls }) => shown.push(...rolls.map(({ formula }) => formula)));
  });
  await cast(shifter, "Shifter", "Chitin");
  await press(shifter, shifter.card(), /^Undo$/);
  await press(shifter, shifter.card(), /^Redo$/);
  expect(await shifter.run(() => shown)).toEqual(["7d10"]);
});
