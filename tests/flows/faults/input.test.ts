import { describe, expect, test } from "vitest";
import { LIMITS } from "../../../src/rules/limits.ts";
import { openTable } from "../../support/table.ts";
import { BURN, cast, click, dialogFor, LIFT, POWERS, ready, stateOf, submit, textOf } from "./powers.ts";

/** Markup, both quotes, a template, a translation's slot and a replacement pattern. */
const ODD = `"'><img src=x data-odd onerror=x()> {{x}} {name} $& &amp;`;

async function expectText(user, place) {
  await user.quiet();
  expect(await user.page.locator("[data-odd]").count()).toBe(0);
  expect(await place.textContent()).toContain(ODD);
}

describe.each(POWERS.filter(({ name }) => !name.includes("armour")))(
  "with odd names and notes on everything, $name",
  (power) => {
    test("shows them as typed on its sheets, dialog, card and the GM's panel", async () => {
      const odd = (document) => ({ ...document, name: `${document.name} ${ODD}` });
      const noted = (item) => {
        const notes = ["summary", "note"].filter((key) => key in item.system).map((key) => [key, ODD]);
        return odd({ ...item, system: { ...item.system, ...Object.fromEntries(notes) } });
      };
      const world = (sample) => ({
        ...sample,
        users: sample.users.map(odd),
        actors: sample.actors.map((actor) => odd({ ...actor, items: actor.items.map(noted) })),
        scenes: sample.scenes.map((scene) => ({ ...scene, tokens: scene.tokens.map(odd) })),
      });
      const table = await openTable({ game: power.game, world });
      const [gm, ...players] = await table.joinAll("gm", ...power.actors);
      await power.begin(players, gm);
      for (const step of power.clicks) await (await ready(gm, step)).click();
      await gm.closeWindows();
      for (const user of [gm, ...players]) await expectText(user, user.card().locator(".psi-card"));

      const [actor] = power.actors;
      await click(gm, "override");
      await expectText(gm, gm.page.locator("body"));
      const sheet = await gm.openSheet(actor);
      for (const tab of await sheet.locator("[data-action=tab]").all()) {
        await tab.click();
        await expectText(gm, sheet);
      }
      await gm.editSheet(actor);
      expect(await sheet.locator("[name=name]").inputValue()).toContain(ODD);

      const name = await gm.run((actor) => actorNamed(actor).items.find(({ isPower }) => isPower).name, actor);
      await expectText(gm, await dialogFor(gm, name, {}, actor));
      await expectText(gm, await gm.openSheet(actor, name));
      await gm.closeWindows();
      await gm.page.getByRole("button", { name: "Actors" }).click();
      await gm.page.locator(".psi-opener").click();
      await expectText(gm, gm.window());
    });
  },
);

test("an odd name stays text in a typed title, a question, a complaint and a notification", async () => {
  const kinetic = await (await openTable({ game: "trinity" })).join("Kinetic");
  const dialog = await dialogFor(kinetic, BURN[0], { ...BURN[2], cap: ODD.slice(0, 40) });
  expect(await textOf(dialog.locator(".psi-control [role=alert]"))).toContain(ODD.slice(0, 40));
  await dialog.locator("[name=cap]").fill("");
  await dialog.getByText("Combine Modes").click();
  await dialog.locator("[name=name]").fill(ODD);
  await kinetic.loadDice(BURN[1]);
  await submit(kinetic, dialog);
  await click(kinetic, "pay");
  await click(kinetic, "save");
  await expectText(kinetic, kinetic.card().locator(".psi-card-title"));
  expect(await kinetic.run(() => game.messages.contents[0].content)).not.toContain("<img");

  const sheet = await kinetic.editSheet();
  await click(kinetic, "deleteItem", [], sheet.locator(".draggable", { hasText: ODD }));
  await expectText(kinetic, kinetic.window().locator(".window-content"));
  await kinetic.closeWindows();

  await kinetic.run(async (name) => {
    await actorNamed().sheet._onDropItem(new DragEvent("drop"), new Item.implementation({ name, type: "t20Gear" }));
  }, ODD);
  await expectText(kinetic, kinetic.notifications.filter({ hasText: "is now among" }));
  await expectText(kinetic, kinetic.notifications.filter({ hasNotText: "is now among" }));
});

test("a number on a sheet is read as people type it, or explained and left as typed", async () => {
  const brakka = await (await openTable({ game: "t20" })).join("Brakka");
  const sheet = await brakka.openSheet();
  const pool = sheet.locator("[name='system.pool.value']");
  for (const [typed, stored, complaint] of [
    [" 7 ", 7],
    ["+3", 10],
    ["−7", 3],
    ["", 3, "This is blank. Enter a value."],
    ["=-10000", 3, "-10,000 is too low. The least is -9,999."],
    ["2,5", 3, "2.5 is not a whole number."],
    ["five", 3, "“five” is not a number."],
    ["10,000", 3, "10,000 is too high. The most is 9,999."],
    ["０９", 9],
  ]) {
    await pool.fill(typed);
    await pool.press("Enter");
    expect((await stateOf(brakka, "Brakka")).pool, typed).toBe(stored);
    expect(await sheet.getByRole("alert").allInnerTexts()).toEqual(complaint ? [complaint] : []);
    expect(await pool.inputValue()).toBe(complaint ? typed : String(stored));
  }
});

test("a sheet's boxes take what people copy from paper", async () => {
  const brakka = await (await openTable({ game: "t20" })).join("Brakka");
  const sheet = await brakka.editSheet();
  for (const [path, typed, stored] of [
    ["system.kg", "150 lb", 68],
    ["system.age.years", "34 years", 34],
    ["system.baseAttack", "+6/+1", 6],
    ["system.abilities.str", "twelve", 12],
    ["system.money", "KCr 5", 5000],
  ] as const) {
    const tab = await sheet.locator(`.tab:has([name='${path}'])`).first().getAttribute("data-tab");
    await sheet.locator(`.tabs [data-tab=${tab}]`).click();
    await sheet.locator(`[name='${path}']`).fill(typed);
    await sheet.locator(`[name='${path}']`).press("Enter");
    await brakka.quiet();
    expect(await brakka.read("Brakka", path), typed).toBe(stored);
  }
});

test("a Trinity weapon takes its damage and range as the book prints them", async () => {
  const shifter = await (await openTable({ game: "trinity" })).join("Shifter");
  const knife = `actorNamed("Shifter").items.getName("Knife")`;
  await shifter.run(`${knife}.sheet.render({ force: true }).then(Boolean)`);
  for (const [path, typed] of [
    ["system.damage", "Str + 4 B"],
    ["system.range", "30 ft"],
  ]) {
    const box = shifter.window("Knife").locator(`[name='${path}']`);
    await box.fill(typed);
    await box.press("Enter");
    await shifter.quiet();
  }
  const stored = await shifter.run(`${knife}.system.toObject()`);
  expect(stored).toMatchObject({ damage: 4, damageType: "bashing", addsStrength: true, range: 9 });
});

test("hand-rolled dice and extra psi are read as people type them", async () => {
  const gm = await (await openTable({ game: "trinity" })).join("gm");
  const dialog = await dialogFor(gm, BURN[0], { ...BURN[2], extraPsi: " +2 " }, "Kinetic");
  await dialog.locator("[name=byHand]").fill("7 8,10; 0 + 2  3");
  await submit(gm, dialog);
  await click(gm, "pay");
  expect(await gm.card().locator(".psi-die").allTextContents()).toEqual(["7", "8", "10", "10", "2", "3"]);
  expect(await stateOf(gm, "Kinetic")).toMatchObject({ pool: 8 });
});

describe("beyond a limit, nothing is rolled or spent and the limit is named", () => {
  const complaintsIn = async (dialog) => (await dialog.getByRole("alert").allInnerTexts()).join();

  test("for targets, though the limit itself plays", async () => {
    const names = Array.from({ length: LIMITS.targets + 1 }, (_, index) => `Crowd ${index}`);
    const world = (sample) => {
      const [scene] = sample.scenes;
      const guard = scene.tokens.find(({ name }) => name === "Guard");
      const crowd = names.map((name, index) => ({ ...guard, name, _id: `crowd${index}`.padEnd(16, "x") }));
      return { ...sample, scenes: [{ ...scene, tokens: [...scene.tokens, ...crowd] }] };
    };
    const gm = await (await openTable({ game: "trinity", world })).join("gm");
    await gm.target(...names);
    const dialog = await dialogFor(gm, BURN[0], { ...BURN[2], reach: "medium" }, "Kinetic");
    await submit(gm, dialog);
    expect(await complaintsIn(dialog)).toContain(`The most is ${LIMITS.targets}`);
    expect(await gm.messages.count()).toBe(0);

    await gm.target(...names.slice(1));
    await gm.loadDice(BURN[1]);
    await submit(gm, dialog);
    await click(gm, "strike");
    const wounds = await gm.run((names) => names.map((name) => actorNamed(name).system.health.lethal), names);
    expect(wounds).toEqual([0, ...Array(LIMITS.targets).fill(wounds[1])]);
    expect(wounds[1]).toBeGreaterThan(0);
  });

  test("for dice and magnitudes", async () => {
    const gm = await (await openTable({ game: "t20" })).join("gm");
    const dialog = await dialogFor(gm, LIFT[0], LIFT[2], "Brakka");
    await dialog.getByText("Modifiers, and taking 10").click();
    for (const [name, typed, complaint, good] of [
      ["byHand", "1 ".repeat(LIMITS.dice + 1), `The most is ${LIMITS.dice}`, ""],
      ["speed", "99999999999999999999", "is too high", "1"],
      ["kg", "9".repeat(30), "is too high", "50"],
      ["modifier", "-10000", "is too low", "0"],
    ]) {
      await dialog.locator(`[name=${name}]`).fill(typed);
      await submit(gm, dialog);
      expect(await complaintsIn(dialog)).toContain(complaint);
      await dialog.locator(`[name=${name}]`).fill(good);
    }
    expect([await gm.messages.count(), (await stateOf(gm, "Brakka")).pool]).toEqual([0, 11]);
  });

  test("for the ledger, whose oldest card is closed and not paid again", async () => {
    const gm = await (await openTable({ game: "t20" })).join("gm");
    await cast(gm, ...LIFT, "Brakka");
    await gm.run(async (count) => {
      const deltas = (index) => [{ meter: "stamina.value", amount: index % 2 ? 1 : -1 }];
      const step = (index) => ({ name: "own", actor: actorNamed("Brakka").uuid, changes: { deltas: deltas(index) } });
      for (let index = 0; index < count; index++)
        await ChatMessage.create({ type: "reply", system: { step: step(index) } });
    }, LIMITS.ledger + 10);
    await gm.reload();
    expect((await gm.read("Brakka", "system.books.ledger")).length).toBeLessThanOrEqual(LIMITS.ledger);
    expect(await stateOf(gm, "Brakka")).toMatchObject({ pool: 8, stamina: 38, running: ["Telekinetic Movement"] });
  });
});
