import { expect, test } from "vitest";
import { cast, click } from "../../flows/faults/powers.ts";
import { faces } from "../../flows/trinity/play.ts";
import { openTable } from "../../support/table.ts";

const LOG_WIDTH = 300;
const TALLEST = 260;
const LONG = "Walk to the far end of the bay, tell the sergeant that all is in order, and forget us. ".repeat(3).trim();

test("a finished card with one target fits in a laptop's log, for everybody who reads it", async () => {
  const table = await openTable({ game: "trinity" });
  const users = await table.joinAll("gm", "Telepath", "Seer");
  const [gm, telepath, seer] = users;
  for (const { page } of users) await page.addStyleTag({ content: `#chat { width: ${LOG_WIDTH}px; }` });
  const heights = {};
  const measure = async (name: string) => {
    await table.quiet();
    const boxes = await Promise.all(users.map((user) => user.card().boundingBox()));
    for (const { width } of boxes) expect(width).toBeLessThanOrEqual(LOG_WIDTH);
    heights[name] = Math.max(...boxes.map(({ height }) => height));
    await gm.update("Telepath", { "system.pool.value": 12 });
  };
  const play = async (choices, ...answers: string[]) => {
    await cast(telepath, "mindshare", faces(6, 3), choices);
    await click(telepath, "pay");
    for (const action of answers) await click(seer, action, faces(6, 1));
  };
  await telepath.target("Seer");

  await cast(telepath, "psychbending", faces(6, 3), { level: 2, intent: LONG });
  await click(telepath, "pay");
  await click(seer, "resist", faces(6, 1));
  await measure("order");
  await play({ level: 2, intent: LONG }, "waive");
  await seer.card().locator("textarea").fill(`Under the mat.\n${LONG}`);
  await click(seer, "tell");
  await measure("reading");
  const isCut = (text) => text.evaluate(({ scrollHeight, clientHeight }) => scrollHeight > clientHeight);
  const [asked, told] = await telepath.card().locator(".psi-long").all();
  expect([await isCut(asked.locator(".psi-words")), await isCut(told.locator(".psi-words"))]).toEqual([true, true]);
  await asked.click();
  await told.locator("summary").press("Space");
  expect([await isCut(asked.locator(".psi-words")), await isCut(told.locator(".psi-words"))]).toEqual([false, false]);
  expect(await telepath.axe(telepath.card().locator(".psi-card"))).toEqual([]);
  await play({ level: 1, intent: LONG }, "waive");
  await measure("message");
  await play({ level: 3, result: "bashing" }, "resist", "damage");
  await measure("damage");
  await play({ level: 3, result: "healBashing" }, "heal");
  await measure("healing");
  await play({ level: 3, aim: "+2 Wits" }, "waive", "accept");
  await measure("modifier");
  await cast(telepath, "psychbending", faces(6, 1), { level: 5, intent: "Forget us" });
  await measure("failure");
  await gm.target("Seer");
  await gm.loadDice(faces(10, 3));
  await gm.run(async () => {
    await actorNamed("Guard").items.getName("Baton").use({ dialog: false });
  });
  await click(seer, "defend", faces(6, 1));
  await click(seer, "damage");
  await measure("attack");

  expect(Object.entries(heights).filter(([, height]) => height > TALLEST)).toEqual([]);
});
