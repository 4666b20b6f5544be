import { beforeEach, expect, test } from "vitest";
import type { User } from "../support/table.ts";
import { action, cardOf, cast, dialogFor, inEachVenue, openLog, POOL, poolOf, popUpOf, posted, press } from "./play.ts";
import { MARK } from "./stage.ts";

inEachVenue("what Foundry's log, keys and windows do", [13], (seats) => {
  let [gm, ann, bob]: User[] = [];
  beforeEach(async () => {
    ({ gm, ann, bob } = seats());
    await gm.update("Telepath", { [POOL]: 12 });
  });

  const visibleCount = (user: User) => user.run(() => game.messages.filter(({ visible }) => visible).length);

  test("with the chat tab closed, an answer shows its card again, and adds no message to the log", async () => {
    const before = await visibleCount(bob);
    await ann.target("Kinetic");
    const card = await cast(ann, "Telepath", "Psychbending");
    await popUpOf(bob, card).waitFor();
    await bob.page.mouse.move(0, 0);
    await popUpOf(bob, card).waitFor({ state: "detached" });

    await press(ann, card, "pay");
    await popUpOf(bob, card).locator(action("resist")).click();
    await cardOf(bob, card).locator(action("resist")).waitFor({ state: "detached" });
    expect([await visibleCount(bob), await popUpOf(bob, card).count()]).toEqual([before + 1, 1]);
  });

  test("answering an older card leaves the log where it is", async () => {
    const cards = [];
    for (let count = 0; count < 6; count++) cards.push(await cast(ann, "Telepath", "Psychbending"));
    await openLog(gm);
    await cardOf(gm, cards.at(-1)).waitFor();
    const pay = cardOf(gm, cards[0]).locator(action("pay"));
    await pay.scrollIntoViewIfNeeded();
    const top = async () => Math.round((await cardOf(gm, cards[0]).boundingBox()).y);
    const before = await top();
    await pay.click();

    await expect.poll(poolOf(gm, "Telepath")).toBe(9);
    // The card changes height, which may move it by a line or two.
    expect(Math.abs((await top()) - before)).toBeLessThan(80);
    expect(await gm.run(() => ui.chat.isAtBottom)).toBe(false);
  });

  test("Reveal to Everyone brings a blind card's answers with it", async () => {
    const card = await cast(gm, "Telepath", "Psychbending", { rollMode: "blind" });
    await press(gm, card, "pay");
    await expect.poll(poolOf(gm, "Telepath")).toBe(9);
    expect(await cardOf(ann, card).innerHTML()).not.toContain("Psychbending");

    await gm.run(async (id) => {
      await game.messages.get(id).update({ whisper: [], blind: false });
    }, card);
    await expect.poll(() => cardOf(ann, card).innerHTML()).toContain("Psychbending");
    expect(await cardOf(ann, card).locator(action("pay")).count()).toBe(0);
    const audience = (id) => actorNamed("Telepath").system.books.ledger.findLast(({ card }) => card === id).audience;
    await expect.poll(() => ann.run(audience, card)).toBe("all");
  });

  test("a blind roll does not ask for manual dice, which would show it to its roller", async () => {
    const before = await gm.run(() => game.settings.get("core", "diceConfiguration"));
    await gm.set("core.diceConfiguration", { ...before, d10: "manual", d20: "manual" });
    for (const [actor, power] of [
      ["Telepath", "Psychbending"],
      ["Sefa", "Farsense"],
    ]) {
      // A prompt would wait for ever, and no card would come.
      const start = ([actor, power]) => void actorNamed(actor).usePower(power, { dialog: false, rollMode: "blind" });
      const card = await posted(gm, () => gm.run(start, [actor, power]));
      expect(await gm.run((id) => game.messages.get(id).isRoll, card)).toBe(true);
    }
    await gm.set("core.diceConfiguration", before);
  });

  test("Escape closes a dialog and leaves its sheet, and the focus goes back to the power", async () => {
    const dialog = await dialogFor(ann, "Telepath", "Psychbending");
    await ann.page.keyboard.press("Escape");
    await dialog.waitFor({ state: "detached" });

    await expect.poll(() => ann.page.locator(`.psi-sheet ${action("useItem")}:focus`).count()).toBe(1);
  });

  test("the focus goes to the new card after Roll, and stays there after Pay, off every button", async () => {
    await openLog(ann);
    await dialogFor(ann, "Telepath", "Psychbending");
    const card = cardOf(ann, await posted(ann, () => ann.page.keyboard.press("Enter")));
    const focused = card.locator(":focus");
    await focused.waitFor();

    await card.locator(action("pay")).press("Enter");
    await card.locator(action("pay")).waitFor({ state: "detached" });
    await ann.page.keyboard.press("Enter");
    expect(await focused.evaluate(({ localName }) => localName)).not.toBe("button");
    await ann.page.keyboard.press("Tab");
    expect(await focused.evaluate(({ localName }) => localName)).toMatch(/button|summary/);
    await expect.poll(poolOf(gm, "Telepath")).toBe(9);
  });

  test("a double click on the hotbar casts once, and a macro that casts twice still does", async () => {
    await gm.run(async (mark) => {
      const { uuid } = actorNamed("Rogue psion").items.getName("Scorch");
      const commands = [
        `await game.system.api.use("${uuid}");`,
        `for (const _ of [1, 2]) await actorNamed("Rogue psion").usePower("Scorch");`,
      ];
      for (const [index, command] of commands.entries())
        await game.user.assignHotbarMacro(await Macro.create({ name: mark, type: "script", command }), index + 1);
    }, MARK);

    const before = await visibleCount(gm);
    for (const slot of [1, 2]) await gm.page.locator(`#hotbar [data-slot="${slot}"]`).dblclick({ delay: 60 });
    await expect.poll(() => visibleCount(gm)).toBeGreaterThanOrEqual(before + 3);
    // This one is stored after any that the clicks still had on their way.
    await cast(gm, "Rogue psion", "Scorch");
    expect(await visibleCount(gm)).toBe(before + 4);
  });

  test("a module's input on a sheet saves, and its listeners do not pile up", async () => {
    await ann.run(() => {
      globalThis.heard = 0;
      globalThis.moduleHook = Hooks.on("renderActorSheetV2", (_sheet, element) => {
        const name = element.querySelector(".psi-name");
        name.addEventListener("click", () => globalThis.heard++);
        name.insertAdjacentHTML("afterend", '<input type="number" name="flags.world.luck" aria-label="Luck">');
      });
    });
    const sheet = await ann.openSheet("Telepath");
    for (const _ of [1, 2]) await ann.openSheet("Telepath");
    await sheet.getByLabel("Luck").fill("7");
    await sheet.getByLabel("Luck").press("Tab");
    await expect.poll(() => gm.read("Telepath", "flags.world.luck")).toBe(7);
    await sheet.locator(".psi-name").dispatchEvent("click");

    expect([await ann.run(() => globalThis.heard), await sheet.getByLabel("Luck").count()]).toEqual([1, 1]);
    await ann.run(() => Hooks.off("renderActorSheetV2", globalThis.moduleHook));
  });

  test("a formula that is none is refused as a setting", async () => {
    await expect(gm.set("psionics.trinity-initiative", "abc")).rejects.toThrow("is not a dice formula");
    expect(await gm.run(() => game.settings.get("psionics", "trinity-initiative"))).not.toBe("abc");
  });
});
