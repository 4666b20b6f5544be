import { expect, test } from "vitest";
import { openTable, type Table, type User } from "../../support/table.ts";
import { offerWorld } from "../../worlds/offer.ts";
import { answer, GUARD, JUMPER, KINETIC, press, SEER, switchedOn, TELEPATH, use } from "../t20/play.ts";
import { finish, select, tool } from "./contests.ts";

/** The subtypes that the evenings and the adventures do not leave behind, so that some saved world holds each. */

async function expectToReopen(table: Table, gm: User, cards: number) {
  const told = (user: User) => user.messages.locator(".psi-story").allInnerTexts();
  const reopened = await openTable({ world: await table.snapshot() });
  expect(await told(gm)).toHaveLength(cards);
  expect(await told(await reopened.join("gm"))).toEqual(await told(gm));
}

test("T20's rarer cards read the same when their world is opened again", async () => {
  const table = await openTable({ game: "t20", settings: { ...switchedOn("drugs"), "psionics.t20-growth": "two" } });
  const gm = await table.join("gm");
  await gm.update(SEER, { "system.psionicLevels": 5 });
  await press(gm, await gm.openSheet(SEER), "Roll PSI growth");
  await gm.closeWindows();
  await gm.run(async (name) => {
    await actorNamed(name).createEmbeddedDocuments("Item", [{ name: "Scout", type: "t20Class" }]);
  }, JUMPER);

  await use(gm, "Telekinetic Movement", { by: KINETIC, at: [GUARD], with: { speed: 2 }, dice: [19, 19] });
  await answer(gm, "Slam", [1, 2]);
  await gm.update(JUMPER, { "system.abilities": { psi: 30, wis: 30 }, "system.pool.value": 30 });
  await use(gm, "Apport", { by: JUMPER, at: [GUARD], dice: [20] });
  await use(await table.join(SEER), "Shield drug", { at: [TELEPATH], dice: [4] });
  await answer(gm, "Take the dose");
  await select(gm, GUARD);
  await tool(gm, "Deal damage");
  await finish(gm, { amount: "2" });

  await expectToReopen(table, gm, 5);
  await offerWorld(table, "t20-extras");
});

test("Trinity's rarer cards read the same when their world is opened again", async () => {
  const table = await openTable({ game: "trinity" });
  const gm = await table.join("gm");
  await gm.drop(await gm.openSheet("Kinetic"), "trinity-gear", "Kinetic gauntlet");
  await tool(gm, "Ask for a roll");
  await finish(gm, { skill: "awareness" });

  await expectToReopen(table, gm, 1);
  await offerWorld(table, "trinity-extras");
});
