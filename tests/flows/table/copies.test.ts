import { expect, test } from "vitest";
import { openTable } from "../../support/table.ts";

test.each([13, 14] as const)("v%i: duplicates, imports, pastes and resets keep what Foundry keeps", async (profile) => {
  const table = await openTable({ profile });
  const gm = await table.join("gm");
  const seen = await gm.run(async () => {
    const actor = game.actors.getName("Rogue psion");
    const token = tokenNamed("Rogue psion");
    const file = JSON.stringify(actor.toObject());
    const items = actor.items.size;

    await actor.setFlag("world", "mood", { now: "grim", before: "calm" });
    await actor.unsetFlag("world", "mood.before");
    await actor.items.contents[0].delete();
    const copy = await actor.clone({ name: "Copy" }, { save: true, addSource: true });
    await actor.importFromJSON(file);

    await token.actor.setFlag("world", "own", true);
    const [pasted] = await canvas.scene.createEmbeddedDocuments("Token", [token.toObject()]);
    await token.delta.restore();
    return {
      copy: [copy.id === actor.id, copy.flags.world.mood, items - copy.items.size],
      imported: [actor.flags.world, items - actor.items.size],
      tokens: [pasted.actor.flags.world?.own, token.actor.flags.world?.own],
    };
  });

  expect(seen).toEqual({ copy: [false, { now: "grim" }, 1], imported: [undefined, 0], tokens: [true, undefined] });
});

test.each([13, 14] as const)("v%i: an Item's effect, made in the editor, reaches its actor", async (profile) => {
  const table = await openTable({ profile });
  const gm = await table.join("gm");
  await gm.run(async () => {
    const [effect] = await actorNamed("Rogue psion").items.contents[0].createEmbeddedDocuments("ActiveEffect", [
      { name: "Charm" },
    ]);
    await effect.sheet.render({ force: true });
  });
  const editor = gm.window("Active Effect: Charm");
  await editor.getByLabel("Attribute key").fill("flags.world.luck");
  await editor.getByLabel("Effect value").fill("2");
  await editor.getByRole("button", { name: "Submit changes" }).click();

  expect(await gm.read("Rogue psion", "flags.world.luck")).toBe(2);
  expect(await gm.read("Rogue psion", "_source.flags")).not.toHaveProperty("world");
});

test("an adventure keeps its ids, and importing it again writes over the world's copies", async () => {
  const table = await openTable();
  const gm = await table.join("gm");
  const names = await gm.run(async () => {
    const _id = "adventureActor01";
    const adventure = new Adventure({ name: "Heist", actors: [{ _id, name: "Fence", type: "trinityOpponent" }] });
    await adventure.import();
    const renamed = (await game.actors.get(_id).update({ name: "Friend" })).name;
    await adventure.import({ dialog: false });
    return [renamed, game.actors.get(_id).name];
  });

  expect(names).toEqual(["Friend", "Fence"]);
});
