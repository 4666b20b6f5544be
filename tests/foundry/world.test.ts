import { beforeEach, expect, test } from "vitest";
import type { User } from "../support/table.ts";
import { cast, inEachVenue, POOL, poolOf, press } from "./play.ts";
import { MARK } from "./stage.ts";

inEachVenue("what Foundry does to actors and tokens", [14], (seats) => {
  let [gm, ann]: User[] = [];
  beforeEach(() => void ({ gm, ann } = seats()));

  const running = (actor: string) => async () => (await gm.read(actor, "system.books.effects")).length;

  test("a new character's token can see, is friendly, shows its bars, and takes a new portrait", async () => {
    const token = await gm.run(async (mark) => {
      const actor = await Actor.create({ name: `${mark}novice`, type: "t20Character" });
      await actor.update({ img: actorNamed("Sefa").img });
      const { sight, disposition, displayBars, texture } = await actor.getTokenDocument();
      return [sight.enabled, disposition, displayBars, texture.src];
    }, MARK);
    expect(token).toEqual([true, 1, 40, await gm.read("Sefa", "img")]);
  });

  test("an import is not paid for again", async () => {
    const file = await gm.run(() => JSON.stringify(actorNamed("Sefa").toObject()));
    const full = await poolOf(gm, "Sefa")();
    await cast(ann, "Sefa", "Farsense");
    await expect.poll(poolOf(gm, "Sefa")).toBeLessThan(full);
    const price = full - (await poolOf(gm, "Sefa")());

    await gm.run(async (file) => {
      await actorNamed("Sefa").importFromJSON(file);
    }, file);
    await cast(ann, "Sefa", "Farsense");
    await expect.poll(poolOf(gm, "Sefa")).toBe(full - price);
  });

  test("a duplicate keeps up nothing of its original's", async () => {
    await press(ann, await cast(ann, "Shifter", "Chitin"), "pay");
    await expect.poll(running("Shifter")).toBe(1);
    const copy = await gm.run(
      async (mark) => (await actorNamed("Shifter").clone({ name: `${mark}copy` }, { save: true })).uuid,
      MARK,
    );

    await expect.poll(running(copy)).toBe(0);
    expect(await running("Shifter")()).toBe(1);
  });

  test("a pasted token has no share in its original's cards, and a reset token does not pay again", async () => {
    const card = await cast(gm, "Rogue psion", "Scorch");
    await press(gm, card, "pay");
    await expect.poll(poolOf(gm, "Rogue psion")).toBeLessThan(12);
    const paid = await poolOf(gm, "Rogue psion")();
    const pasted = await gm.run(async () => {
      const data = { ...tokenNamed("Rogue psion").toObject(), name: "Pasted" };
      return (await canvas.scene.createEmbeddedDocuments("Token", [data]))[0].actor.uuid;
    });
    await expect.poll(() => gm.read(pasted, "system.books.ledger")).toEqual([]);

    await gm.run(async () => {
      await tokenNamed("Rogue psion").delta.restore();
    });
    await press(gm, await cast(gm, "Rogue psion", "Scorch"), "pay");
    await expect.poll(poolOf(gm, "Rogue psion")).toBe(paid);
    expect(await gm.read(pasted, POOL)).toBe(paid);
  });

  test("a token's bar takes Lifeblood below zero, and its status says why it cannot be switched off", async () => {
    const before = await gm.read("Sefa", "system.lifeblood.value");
    const type = (value: number, isDelta: boolean) =>
      ann.run(
        async ([value, isDelta]) => {
          await actorNamed("Sefa").modifyTokenAttribute("lifeblood", value, isDelta, true);
        },
        [value, isDelta],
      );
    await type(-before - 2, true);
    await expect.poll(() => gm.read("Sefa", "system.lifeblood.value")).toBe(-2);

    seats().venue.problems.allow(/keep them unconscious/);
    const isOut = () => ann.run(() => actorNamed("Sefa").statuses.has("unconscious"));
    await expect.poll(isOut).toBe(true);
    await ann.run(async () => {
      await actorNamed("Sefa").toggleStatusEffect("unconscious");
    });
    await ann.notifications.filter({ hasText: "keep them unconscious" }).waitFor();
    expect(await isOut()).toBe(true);

    await type(before, false);
    await expect.poll(() => gm.read("Sefa", "system.lifeblood.value")).toBe(before);
  });

  test("an effect counts the rounds of its keeper's fight, whichever fight is being viewed", async () => {
    await gm.startFight("Sefa", "Shifter");
    await gm.startFight("Telepath", "Kinetic");
    await cast(ann, "Sefa", "Multi-Shield");
    const fight = await gm.run(() => game.combats.find(({ turns }) => turns[0].actor === actorNamed("Sefa")).id);

    await expect.poll(async () => JSON.stringify(await gm.read("Sefa", "system.books.effects"))).toContain(fight);
    await gm.run(async () => {
      await Combat.deleteDocuments(game.combats.map(({ id }) => id));
    });
  });

  test("a round of one fight moves world time, and a tick of the clock redraws no sheet that shows no time", async () => {
    await ann.openSheet("Telepath");
    await ann.run(() => {
      globalThis.renders = 0;
      Hooks.on("renderActorSheetV2", () => globalThis.renders++);
    });
    const start = await gm.run(() => game.time.worldTime);
    await gm.startFight("Telepath", "Kinetic");
    await gm.tracker("nextRound");
    await gm.advanceTime(1);
    const round = await gm.run(() => CONFIG.time.roundTime);

    await expect.poll(() => ann.run(() => game.time.worldTime)).toBe(start + round + 1);
    expect(await ann.run(() => globalThis.renders)).toBe(0);
    await gm.tracker("delete");
  });
});
