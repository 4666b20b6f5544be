import { describe, expect, test } from "vitest";
import { openTable, PROFILES, type User } from "../../support/table.ts";

const BURN = { level: 3, extraPsi: 2, result: "lethal", reach: "field" };

async function burn(kinetic: User, target = "Shifter") {
  await kinetic.target(target);
  await kinetic.loadDice(7, 8, 9, 10, 2, 3);
  await kinetic.usePower("pyrokinesis", BURN);
}

const button = (user: User, action: string, card = user.card()) =>
  card.locator(`[data-psionics-action="${action}"]`).first();

async function press(user: User, action: string, card = user.card()) {
  await button(user, action, card).click();
  await user.quiet();
}

const scrollOf = (user: User) => user.page.locator(".chat-scroll").evaluate(({ scrollTop }) => scrollTop);
const hasFocus = (user: User) => user.card().evaluate((card) => card.contains(document.activeElement));

describe.each(PROFILES)("on v%i", (profile) => {
  test("a casting is one message, one pip and one sound, however many answer it", async () => {
    const table = await openTable({ profile });
    const [gm, kinetic] = await table.joinAll("gm", "Kinetic");
    await burn(kinetic, "Rogue psion");
    await press(kinetic, "pay");
    await gm.loadDice(2, 2, 2, 2, 2, 2);
    await press(gm, "resist");
    await press(gm, "undo");
    // Editing a message makes v13 draw it, `visible` or not.
    await gm.run(() =>
      game.messages.contents
        .at(-1)
        .setFlag("world", "seen", true)
        .then(() => {}),
    );

    for (const user of [gm, kinetic]) {
      const { stored, visible, pips, sounds } = await user.run(() => ({
        stored: game.messages.size,
        visible: game.messages.filter((message) => message.visible).length,
        ...practiceTable.recorded,
      }));
      expect(stored).toBeGreaterThan(3);
      expect([visible, pips.length, sounds.length, await user.messages.count()]).toEqual([1, 1, 1, 1]);
    }
  });
});

test("answering an older card leaves the log where it is, and the newest card stays in view as it grows", async () => {
  const table = await openTable();
  const [gm, kinetic] = await table.joinAll("gm", "Kinetic");
  for (let count = 0; count < 5; count++) await burn(kinetic);

  await button(gm, "pay", gm.card(0)).scrollIntoViewIfNeeded();
  const before = await scrollOf(gm);
  await press(gm, "pay", gm.card(0));
  expect(await scrollOf(gm)).toBe(before);

  await kinetic.run(() => ui.chat.scrollBottom());
  await press(kinetic, "pay");
  await gm.loadDice(2, 2, 2, 2, 2);
  await press(gm, "resist");
  expect(await kinetic.run(() => ui.chat.isAtBottom)).toBe(true);
});

test("with the chat tab closed, an answer shows its card again, once, and its buttons work there", async () => {
  const table = await openTable();
  const [kinetic, shifter] = await table.joinAll("Kinetic", "Shifter");
  await burn(kinetic);
  await shifter.page.getByRole("button", { name: "Collapse the sidebar" }).click();
  const popUps = shifter.page.locator("#chat-notifications .chat-message");

  await press(kinetic, "pay");
  expect(await popUps.count()).toBe(1);
  await shifter.loadDice(2, 2, 2, 2, 2);
  await press(shifter, "resist", popUps);
  expect(await button(shifter, "damage", popUps).isVisible()).toBe(true);
  await press(kinetic, "undo");
  expect(await popUps.count()).toBe(1);
});

test("an answer that a user may not see does not show them the card again", async () => {
  const table = await openTable();
  const [gm, kinetic] = await table.joinAll("gm", "Kinetic");
  await kinetic.setRollMode("blind");
  await burn(kinetic);
  await kinetic.run(() => ui.sidebar.collapse());
  await press(gm, "pay");

  expect(await kinetic.page.locator("#chat-notifications .chat-message").count()).toBe(0);
});

test("a card waits for Dice So Nice to finish an answer's dice, but not for ever", async () => {
  const table = await openTable();
  const [kinetic, shifter] = await table.joinAll("Kinetic", "Shifter");
  await burn(kinetic);
  await press(kinetic, "pay");
  const waiting = await kinetic.card().innerText();
  for (const user of [kinetic, shifter]) {
    await user.run(() => {
      game.dice3d = { waitFor3DAnimationByMessageID: () => new Promise((resolve) => (globalThis.stopDice = resolve)) };
    });
  }

  await shifter.loadDice(7, 8, 2, 3, 4);
  await press(shifter, "resist");
  expect(await kinetic.card().innerText()).toBe(waiting);
  await kinetic.run(() => globalThis.stopDice());
  expect(await kinetic.card().innerText()).not.toBe(waiting);
  await expect.poll(() => button(shifter, "damage").count()).toBe(1);
});

test("the focus goes to the new card after Roll, and stays there after Pay, off every button", async () => {
  const table = await openTable();
  const telepath = await table.join("Telepath");
  await telepath.loadDice(9, 9, 9, 2, 2, 2);
  await telepath.run(() => void actorNamed().usePower("Psychbending"));
  await telepath.page.keyboard.press("Enter");
  await expect.poll(() => hasFocus(telepath)).toBe(true);

  await button(telepath, "pay").press("Enter");
  await telepath.quiet();
  await telepath.page.keyboard.press("Enter");
  expect(await telepath.read("", "system.pool.value")).toBe(9);
  expect(await telepath.page.evaluate(() => document.activeElement.localName)).not.toBe("button");
  expect(await hasFocus(telepath)).toBe(true);
  await telepath.page.keyboard.press("Tab");
  expect(await hasFocus(telepath)).toBe(true);
});

test("Escape closes a dialog that has the focus, and leaves the sheet under it", async () => {
  const table = await openTable();
  const telepath = await table.join("Telepath");
  const sheet = await telepath.openSheet();
  await telepath.run(() => void actorNamed().usePower("Psychbending"));
  await telepath.page.keyboard.press("Escape");
  await telepath.quiet();

  expect(await telepath.page.locator(".psi-dialog").count()).toBe(0);
  expect(await sheet.count()).toBe(1);
  expect(await telepath.messages.count()).toBe(0);
});

test("a double click casts once, and a macro that casts twice still does", async () => {
  const table = await openTable();
  const gm = await table.join("gm");
  await gm.run(async () => {
    const { uuid } = actorNamed("Rogue psion").items.getName("Scorch");
    const commands = [
      `await game.system.api.use("${uuid}");`,
      `for (const _ of [1, 2]) await actorNamed("Rogue psion").usePower("Scorch");`,
    ];
    for (const [index, command] of commands.entries()) {
      await game.user.assignHotbarMacro(await Macro.create({ name: "Scorch", type: "script", command }), index + 1);
    }
  });

  for (const [slot, cards] of [
    [1, 1],
    [2, 3],
  ]) {
    await gm.page.locator(`#hotbar [data-slot="${slot}"]`).dblclick({ delay: 60 });
    await gm.quiet();
    expect(await gm.messages.count()).toBe(cards);
  }
});

test("a dialog opens beside a sheet that v14 has moved to its own browser window", async () => {
  const table = await openTable({ profile: 14 });
  const telepath = await table.join("Telepath");
  await telepath.openSheet();
  const opened = telepath.page.waitForEvent("popup");
  await telepath.run(() =>
    actorNamed()
      .sheet.detachWindow()
      .then(() => {}),
  );
  const detached = await opened;

  await detached.locator("[data-psionics-action=useItem]", { hasText: "Psychbending" }).first().click();
  await telepath.quiet();
  expect(await detached.locator(".psi-dialog").count()).toBe(1);
});
