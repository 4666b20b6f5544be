import { describe, expect, test } from "vitest";
import { openTable, PROFILES } from "../../support/table.ts";
import { button, castSaved, declare, faces, healthOf, pay, poolOf, press, roll, say, shows, unfold } from "./play.ts";

describe.each(PROFILES)("on v%i", (profile) => {
  test("each roll mode holds on a casting's card", async () => {
    const table = await openTable({ game: "trinity", profile });
    const users = await table.joinAll("gm", "Shifter", "Seer");
    const [gm, shifter] = users;
    const sheet = await shifter.openSheet();
    for (const [mode, readers] of Object.entries({
      public: [1, 1, 1],
      gm: [1, 1, 0],
      self: [0, 1, 0],
      blind: [1, 0, 0],
    })) {
      await shifter.setRollMode(mode);
      await castSaved(shifter, sheet, "Chitin", faces(7, 1));
      const payer = mode === "blind" ? gm : shifter;
      await pay(payer);
      const seen = await Promise.all(
        users.map(async (user) => Number(/Soak|Success/.test(await user.card().innerHTML()))),
      );
      expect(seen, mode).toEqual(readers);
      // After a blind roll, even the sheet must not tell whether it worked.
      await shows(sheet, mode === "blind" ? "Lethal soak 0" : "Lethal soak 3");
      await press(payer, payer.card(), "Undo");
    }
  });
});

test("a player learns the result, and none of an opponent's numbers", async () => {
  const table = await openTable({ game: "trinity" });
  const [gm, telepath] = await table.joinAll("gm", "Telepath");
  await gm.update("Guard", { "system.willpower": { value: 9, max: 9 }, "system.armour": 47 });
  await telepath.target("Guard");
  await say(await declare(telepath, await telepath.openSheet(), "Mindshare", 5), "all into bashing");
  const card = await roll(telepath, faces(6, 2));
  await pay(telepath);
  await shows(gm.card(), "9 dice");
  expect(await card.innerHTML()).not.toMatch(/9 dice|to stop it/);

  await gm.loadDice(faces(9, 1));
  await press(gm, gm.card(), /^Resist/);
  await press(gm, gm.card(), /^Take damage/);
  await shows(gm.card(), "Resists with 1 success", "less 49 soak");
  await shows(card, "Guard 4 bashing", "The damage has been taken");
  expect(await card.locator(".psi-die").count()).toBe(6);
  expect(await card.locator(".psi-card").innerHTML()).not.toMatch(/soak|Resists|takes \d|1 bashing damage/);

  await gm.updateToken("Rogue psion", { hidden: true });
  await gm.target("Telepath");
  await castSaved(gm, await gm.openSheet("Rogue psion"), "Scorch", faces(6, 4));
  await pay(gm);
  await shows(card, "Someone", "Take damage");
  expect(await card.innerHTML()).not.toMatch(/Rogue|Pyrokinesis|Price|dots|Psi points/);
  await press(telepath, card, "Take damage");
  expect((await healthOf(gm, "Telepath")).lethal).toBeGreaterThan(0);
});

test("what follows from a secret allocation or a secret resistance stays with the GM", async () => {
  const table = await openTable({ game: "trinity" });
  const [gm, kinetic] = await table.joinAll("gm", "Kinetic");
  const sheet = await kinetic.openSheet();
  const card = await castSaved(kinetic, sheet, "Force sheath", faces(6, 5));
  await press(gm, gm.card(), "Pay in secret");
  await shows(gm.card(), "+3 Soak");
  expect(await card.innerHTML()).not.toMatch(/Soak|the scene|takes effect|Reallocate/);
  await shows(sheet, "Lethal soak 1");
  expect(await poolOf(gm, "Kinetic")).toBe(9);

  await kinetic.target("Guard");
  const dialog = await declare(kinetic, sheet, "Telekinesis", 2);
  await unfold(dialog, "other tables");
  await dialog.getByRole("radio", { name: "Can be resisted" }).check();
  await roll(kinetic, faces(6, 1));
  await pay(kinetic);
  await gm.setRollMode("gm");
  await gm.loadDice(faces(4, 4));
  await press(gm, gm.card(), /^Resist/);
  await shows(gm.card(), "Guard No effect");
  await shows(card, "Guard Known to the GM");
});

test("a player's hand-made reply cannot grant what only the GM allows", async () => {
  const table = await openTable({ game: "trinity" });
  const [gm, telepath, seer] = await table.joinAll("gm", "Telepath", "Seer");
  await gm.updateToken("Seer", { x: 90_000 });
  await telepath.target("Guard");
  await castSaved(telepath, await telepath.openSheet(), "Sharp order", faces(6, 3));
  await pay(telepath);
  await telepath.target("Seer");
  await press(telepath, telepath.card(), "Retarget");
  expect(await button(seer.card(), "Reach anyway").count()).toBe(0);
  await seer.run(async () => {
    const card = game.messages.find(({ type }) => type === "trinityCasting").id;
    await ChatMessage.create({
      type: "reply",
      system: { step: { card, name: "reach", actor: actorNamed("Seer").uuid } },
    });
  });
  await shows(gm.card(), "Seer Out of range");
});
