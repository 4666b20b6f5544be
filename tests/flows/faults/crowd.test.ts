import { expect, test } from "vitest";
import { POOL, press, runningOn } from "../../support/steps.ts";
import { cast, iconsOn } from "../shared/powers.ts";
import { openTable } from "../../support/table.ts";

test("five users cast and undo at once, while actors' writes are delayed and one is dropped", async () => {
  const table = await openTable({ game: "t20" });
  const users = await table.joinAll("gm", "gm2", "player1", "player2", "player4");
  const casters = ["Ilen", "Sefa", "Ilen", "Ilen", "Sefa"];
  const [gm] = users;
  await gm.update("Ilen", { ownership: { [table.idOf("player2")]: 3 } });
  const pools = async () => [await gm.read("Ilen", POOL), await gm.read("Sefa", POOL)];
  table.network.dropNext({ type: "Actor" });
  table.network.delay(200, { type: "Actor" });

  const thrice = async (name: string) => {
    CONFIG.Dice.randomUniform = () => 0;
    const cards = [];
    while (cards.length < 3) cards.push((await actorNamed(name).usePower("Empathy", { dialog: false })).id);
    return cards;
  };
  const cards = await Promise.all(users.map((user, index) => user.run(thrice, casters[index])));
  // The writer of the lost update gives up on it after a while.
  await table.pass(15_000);
  expect(await pools()).toEqual([14 - 9, 13 - 6]);

  // Each actor's owners undo the same card before any of them has heard of the others.
  const held = table.network.hold({ type: "ChatMessage" });
  for (const [index, user] of users.entries()) {
    const [id] = cards[casters.indexOf(casters[index])];
    await user.page.locator(`[data-message-id="${id}"] [data-psionics-action=undo]`).click();
  }
  await expect.poll(() => held.count).toBe(5);
  held.release();
  await table.quiet();
  expect(await pools()).toEqual([14 - 8, 13 - 5]);
});

test("redoing a card takes its steps in their first order, and a lost icon comes back", async () => {
  const table = await openTable();
  const shifter = await table.join("Shifter");
  await cast(shifter, "Shifter", "Chitin");
  await shifter.run(async () => {
    await game.user.character.effects.contents[0].delete();
  });
  expect(await iconsOn(shifter, "Shifter")).toEqual(["Chitin"]);

  await press(shifter, await shifter.openSheet(), /^End Chitin/);
  // In an order left to chance, the end would come before the start every other time.
  for (let round = 0; round < 6; round++) {
    for (const action of ["undo", "redo"]) {
      await shifter.card().locator(`[data-psionics-action=${action}]`).dispatchEvent("click");
      await table.quiet();
    }
    expect(await runningOn(shifter, "Shifter")).toEqual([]);
  }
});
