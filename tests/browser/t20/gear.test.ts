import { expect, test } from "vitest";
import { lender } from "../../flows/t20/gear.ts";
import {
  answer,
  declare,
  fill,
  GUARD,
  KINETIC,
  press,
  SEER,
  sharedTable,
  submit,
  switchedOn,
  TELEPATH,
} from "../../flows/t20/play.ts";

const seats = sharedTable([], { settings: switchedOn("drugs", "amplifiers") });
const lend = lender(seats);

/** Nothing for axe-core to find in either theme, and nothing to scroll sideways. */
async function inspect(name: string, element = seats.gm.window()) {
  const { gm } = seats;
  const ours = element.locator(".window-content").or(element.and(gm.page.locator(".psi-card")));
  expect.soft(await gm.axeInBothThemes(ours, `t20-gear-${name}`), name).toEqual([]);
  expect.soft(await ours.evaluate((root) => root.scrollWidth - root.clientWidth), name).toBeLessThanOrEqual(1);
}

test("the editors of usages, drugs and amplifiers, with their warnings", { timeout: 300_000 }, async () => {
  const { gm } = seats;
  await lend(TELEPATH, { name: "Whisper", type: "t20Usage", system: { effects: [{ kind: "stun", amount: 2 }] } });
  await inspect("usage", await gm.openSheet(TELEPATH, "Whisper"));
  await gm.closeWindows();
  await inspect("amplifier", await gm.openSheet(SEER, "Amp pod"));
  await gm.closeWindows();
  await lend(TELEPATH, "PSI-High");
  const sheet = await gm.openSheet(TELEPATH, "PSI-High");
  await fill(gm, sheet, { "system.drug": "custom", "system.duration.unit": "rounds" });
  await inspect("drug", sheet);
});

test("a finished attack, dose, crash or first aid is at most 260 px tall", { timeout: 300_000 }, async () => {
  const { gm } = seats;
  await inspect("attack-dialog", await declare(gm, "Pistol", { by: GUARD, at: [KINETIC], with: { distance: "35 m" } }));
  await submit(gm, [20, 9, 20, 9]);
  await answer(gm, "Take the damage");
  await gm.target(KINETIC);
  const sheet = await gm.openSheet(SEER);
  if (process.env.SCREENSHOTS) await gm.screenshot("t20-gear-sheet", sheet);
  await press(gm, sheet, "First aid");
  await submit(gm, [19]);
  await lend(TELEPATH, "PSI-High");
  await inspect("dose-dialog", await declare(gm, "PSI-High", { by: TELEPATH }));
  await submit(gm, [5, 1]);
  await gm.advanceTime(3600);

  const cards = await gm.messages.locator(".psi-card").all();
  expect(cards).toHaveLength(4);
  for (const [index, card] of cards.entries()) {
    await card.scrollIntoViewIfNeeded();
    await inspect(`card-${index}`, card);
    expect((await card.boundingBox()).height).toBeLessThanOrEqual(260);
  }
});
