import { beforeEach, expect, test } from "vitest";
import { PROFILES, type User } from "../support/table.ts";
import { action, cardOf, cast, dialogFor, inEachVenue, openLog, POOL, poolOf, posted, press } from "./play.ts";
import { MARK, onStage } from "./stage.ts";

inEachVenue("a first run", PROFILES, (seats) => {
  let [gm, ann, bob]: User[] = [];
  beforeEach(() => void ({ gm, ann, bob } = seats()));

  const pool = (actor: string) => poolOf(gm, actor);

  /** From the sheet, through the dialog as it opens, to the card's id. */
  async function castFromSheet(actor: string, power: string) {
    const card = await posted(ann, async () => (await dialogFor(ann, actor, power)).locator("[type=submit]").click());
    await ann.closeWindows();
    return card;
  }

  test("every subtype can be created, and its sheet opens", async () => {
    const sheets = await gm.run(async (mark) => {
      const drawn = {};
      for (const Document of [Actor, Item]) {
        for (const type of Object.keys(game.system.documentTypes[Document.documentName])) {
          const made = await Document.create({ name: mark + type, type });
          const sheet = await made.sheet.render({ force: true });
          drawn[type] = sheet.element.querySelector("[name=name]").value === made.name;
          await sheet.close({ animate: false });
          await made.delete();
        }
      }
      return drawn;
    }, MARK);
    expect(sheets).toMatchObject({ trinityCharacter: true, t20Usage: true });
    expect(Object.values(sheets)).not.toContain(false);
  });

  test("a player edits a field, is told of a bad value, and turns to another tab", async () => {
    const sheet = await ann.openSheet("Telepath");
    const input = sheet.locator(`[name="${POOL}"]`);
    await input.fill("11");
    await input.press("Tab");
    await expect.poll(pool("Telepath")).toBe(11);

    await input.fill("lots");
    await input.press("Tab");
    await sheet.getByText("is not a number").waitFor();
    expect(await pool("Telepath")()).toBe(11);

    await sheet.locator("[data-action=tab][data-tab=biography]").click();
    await sheet.locator("prose-mirror").waitFor();
  });

  test("an invalid update stores nothing, and one over the limit stores nothing out of range", async () => {
    seats().venue.problems.allow(/psi.*number|pool\.value is -5/);
    const stored = await gm.run(async () => {
      const actor = actorNamed("Kinetic");
      const before = actor.system.pool.value;
      for (const changes of [{ "system.psi": "plenty" }, { "system.pool.value": -5 }]) {
        await actor.update(changes).catch(() => {});
      }
      const { psi, pool } = actor.toObject().system;
      await actor.update({ "system.pool.value": before });
      return { psi, pool: pool.value };
    });
    expect(stored.psi).toBe(6);
    expect([0, 12]).toContain(stored.pool);
  });

  test.for([
    ["public", [true, true, true]],
    ["gm", [true, true, false]],
    ["blind", [true, false, false]],
    ["self", [false, true, false]],
  ] as const)("a player's %s roll is seen by the right people", async ([mode, expected]) => {
    await ann.setRollMode(mode);
    const card = await cast(ann, "Telepath", "Psychbending");
    await ann.setRollMode("public");
    const seen = [];
    for (const user of [gm, ann, bob]) {
      await cardOf(user, card).waitFor({ state: "attached" });
      seen.push((await cardOf(user, card).innerHTML()).includes("Psychbending"));
    }
    expect(seen).toEqual(expected);
  });

  test("a Trinity casting is paid for once, resisted by a second player, and undone", async () => {
    const before = await pool("Telepath")();
    await ann.target("Kinetic");
    const card = await castFromSheet("Telepath", "Psychbending");
    await press(ann, card, "pay");
    await expect.poll(pool("Telepath")).toBe(before - 3);

    await openLog(bob);
    const resist = cardOf(bob, card).locator(action("resist"));
    await resist.click();
    await resist.waitFor({ state: "detached" });
    await expect.poll(() => cardOf(ann, card).innerText()).not.toContain("Awaits resistance");

    await press(gm, card, "undo");
    await expect.poll(pool("Telepath")).toBe(before);
  });

  test("a T20 use is paid for from the pool", async () => {
    const card = await castFromSheet("Sefa", "Farsense");
    await expect.poll(pool("Sefa")).toBeLessThan(13);
    await expect.poll(() => cardOf(bob, card).textContent()).toContain("Farsense");
  });

  test("an unlinked token pays for itself", async () => {
    await press(gm, await cast(gm, "Rogue psion", "Scorch"), "pay");
    await expect.poll(pool("Rogue psion")).toBeLessThan(12);
    expect(await gm.run((name) => game.actors.getName(name).system.pool.value, `${MARK}Rogue psion`)).toBe(12);
  });

  test("a buff shows on the actor and its token, and ends with the clock", async () => {
    const state = () =>
      gm.run(() => [actorNamed("Shifter").getRollData().soak.lethal, actorNamed("Shifter").effects.size]);
    const [soak] = await state();
    await press(ann, await cast(ann, "Shifter", "Chitin"), "pay");
    await expect.poll(state).toEqual([soak + 3, 1]);
    await gm.advanceTime(86_400);
    await expect.poll(state).toEqual([soak, 0]);
    await gm.advanceTime(-86_400);
  });

  test("every compendium loads whole, and its entries open", async () => {
    const packs = await gm.run(async () => {
      const loaded = [];
      for (const pack of game.packs.filter(({ collection }) => collection.startsWith("psionics."))) {
        const documents = await pack.getDocuments();
        const sheet = await documents[0].sheet.render({ force: true });
        loaded.push({ name: pack.collection, missing: pack.index.size - documents.length, opens: sheet.rendered });
      }
      return { loaded, declared: [...game.system.packs].length };
    });
    expect(packs.loaded).toHaveLength(packs.declared);
    expect(packs.loaded.filter(({ missing, opens }) => missing > 0 || !opens)).toEqual([]);
  });

  test("a reload changes no pool, and draws the cards again", async () => {
    const state = () =>
      ann.run(() =>
        game.actors.map(({ name, system }) => [name, system.pool.value, system.books.ledger.length]).sort(),
      );
    const [before, cards] = [await state(), await ann.page.locator("#chat .psi-card").count()];
    for (const user of [gm, ann]) {
      await user.reload();
      await onStage(user);
    }
    await expect.poll(() => ann.page.locator("#chat .psi-card").count()).toBe(cards);
    expect(await state()).toEqual(before);
  });
});
