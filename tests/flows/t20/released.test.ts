import { expect, test } from "vitest";
import { readText, ROOT } from "../../../tools/files.ts";
import { storyOf } from "../../support/steps.ts";
import { openTable } from "../../support/table.ts";
import { answer, CLERK, GUARD, press, SEER, stateOf, TELEPATH, textOf, use } from "./play.ts";

/** The world of data format 1 was saved with an order on the guard, and the Telepath leading the Seer in a gestalt. */
const WORLD = JSON.parse(readText(ROOT, "tests/worlds/format-1/t20.json"));

async function released(...players: string[]) {
  const table = await openTable({ world: structuredClone(WORLD) });
  return table.joinAll("gm", ...players);
}

test.each([
  [TELEPATH, "End the link"],
  [SEER, "Leave the link"],
])("a released gestalt gives its shares back when %s clicks %s", async (actor, name) => {
  const [gm, player] = await released(actor);
  expect(await storyOf(gm.card("Gestalt"))).toContain("leads a gestalt with Sefa Maruun");
  await answer(player, name, [], player.card("Gestalt"));
  expect(await stateOf(gm, TELEPATH)).toMatchObject({ pool: 8, max: 14, running: ["hold"] });
  expect(await stateOf(gm, SEER)).toMatchObject({ pool: 8, running: [] });
});

test.each([
  [TELEPATH, "End Gestalt"],
  [SEER, "End Gestalt link"],
])("a released gestalt whose chat log was cleared gives its shares back when %s clicks %s", async (actor, name) => {
  const table = await openTable({ world: { ...structuredClone(WORLD), messages: [] } });
  const [gm, player] = await table.joinAll("gm", actor);
  await press(player, await player.openSheet(), name);
  expect(await stateOf(gm, TELEPATH)).toMatchObject({ pool: 8, max: 14, running: ["hold"] });
  expect(await stateOf(gm, SEER)).toMatchObject({ pool: 8, running: [] });
});

test("a released usage reads minds, and a released order is on its victim's", async () => {
  const [gm, telepath] = await released(TELEPATH);
  await gm.update(CLERK, { "system.mind.mood": "Jumpy" });
  await use(telepath, "Empathy", { at: [CLERK] });
  expect(await textOf(gm.card())).not.toContain("differs");
  await answer(gm, "Tell Ilen");
  expect(await textOf(telepath.card())).toContain("Jumpy");

  const sheet = await gm.openSheet(GUARD);
  await press(gm, sheet, "Mind");
  expect(await textOf(sheet)).toContain("Coerced by Ilen Sarr");
});
