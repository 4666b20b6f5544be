import { expect, test } from "vitest";
import { button, press, textOf } from "../../support/steps.ts";
import { openTable, type User } from "../../support/table.ts";
import { openPanel } from "../shared/powers.ts";
import { AGENT, GUARD, JUMPER, SEER, TELEPATH } from "./play.ts";

const LET = "Let telepaths nearby catch a murmur";

async function mindOf(user: User, actor: string) {
  const sheet = await user.openSheet(actor);
  await sheet.locator('[data-action="tab"][data-tab="mind"]').click();
  return sheet;
}

test("one click lets the telepaths nearby catch an untrained mind, with no name and no detail", async () => {
  const table = await openTable({ game: "t20" });
  const [gm, telepath, seer, jumper] = await table.joinAll("gm", TELEPATH, SEER, JUMPER);
  await gm.update(GUARD, { "system.mind.mood": "Terrified of the captain" });
  await gm.updateToken(SEER, { x: 100_000 });

  await press(gm, await mindOf(gm, GUARD), LET);
  expect(await textOf(telepath.card())).toContain("feels something strongly");
  expect(await textOf(telepath.card())).not.toMatch(/guard/i);
  expect(await telepath.everything()).not.toContain("Terrified");
  expect([await seer.messages.count(), await jumper.messages.count()]).toEqual([0, 0]);
  expect(await textOf(gm.notifications.last())).toBe("The murmur reaches Ilen Sarr.");
});

test("the panel uses the selected token, and says why a mind is quiet", async () => {
  const table = await openTable({ game: "t20" });
  const [gm, telepath] = await table.joinAll("gm", TELEPATH);
  const panel = await openPanel(gm);

  await press(gm, panel, "Murmur");
  expect(await textOf(gm.notifications)).toContain("Select the token");
  await gm.select(AGENT);
  await press(gm, panel, "Murmur");
  expect((await gm.notifications.allInnerTexts()).join()).toContain("has a trained mind");
  expect(await telepath.messages.count()).toBe(0);
  expect(await button(await mindOf(gm, AGENT), LET).count()).toBe(0);

  await gm.select(GUARD);
  await press(gm, panel, "Murmur");
  expect(await telepath.messages.count()).toBe(1);
});
