import { expect, test } from "vitest";
import { answer, begin, finish, GAMES, seat, select, tool } from "../../flows/shared/contests.ts";
import { fill } from "../../flows/t20/play.ts";

/** Nothing for axe-core in either theme, nothing to scroll sideways, and no more height than it may have. */
async function inspect(user, name: string, element, height: number) {
  expect(await user.axeInBothThemes(element, `contests-${name}`), name).toEqual([]);
  const size = await element.evaluate((root) => [root.scrollWidth - root.clientWidth, root.offsetHeight]);
  expect(size[0], name).toBeLessThanOrEqual(1);
  expect(size[1], name).toBeLessThanOrEqual(height);
}

test.each(["trinity", "t20"] as const)("contests and the GM's tools fit the screen in %s", async (game) => {
  const { sneak, notice, good, poor } = GAMES[game];
  const { gm, ann } = await seat(game);
  const card = (user, name: string, height = 260) =>
    inspect(user, `${game}-${name}`, user.card().locator(".psi-card"), height);
  const window = (name: string, of = gm.window()) => inspect(gm, `${game}-${name}`, of.locator(".window-content"), 700);

  await ann.target("Sentry");
  await begin(ann, "Ann", sneak);
  await finish(ann, {}, good());
  await card(gm, "oppose", 300);
  await answer(gm, /^Oppose/, poor());
  await card(gm, "opposed");

  await select(gm, "Ann", "Bo", "Sentry");
  await fill(gm, await tool(gm, "Ask for a roll"), { skill: notice, intent: "To notice the tail" });
  await window("ask");
  await finish(gm);
  await card(gm, "asked", 400);
  await answer(ann, /^Roll/, good(2));
  await card(ann, "answered");

  await fill(gm, await tool(gm, "Deal damage"), { amount: "1d6+2", intent: "The gantry falls" });
  await window("damage");
  await finish(gm, {}, [3]);
  await card(gm, "damaged");
  await window("panel", gm.window("GM panel"));
  await tool(gm, "Downtime…");
  await window("downtime");

  if (game !== "trinity") return;
  await begin(ann, "Ann", sneak);
  await finish(ann, { goal: 6, tries: 4 }, [7, 8]);
  await card(ann, "extended");
});
