import { expect, test } from "vitest";
import { openTable } from "../../support/table.ts";
import { ledgerOf } from "../campaign/games.ts";
import { BURN, cast, click } from "../faults/powers.ts";
import { faces, storyOn } from "./play.ts";

test.each([
  ["damage", "Kinetic", BURN, ["waive", "damage"], "Shifter takes"],
  ["an order", "Telepath", ["psychbending", faces(6, 4), { level: 2, "table.duration": 2 }], ["waive"], "It lasts"],
])("once %s is undone on its target, the story says so", async (_, caster, casting, answers, told) => {
  const gm = await (await openTable()).join("gm");
  await gm.target("Shifter");
  await cast(gm, ...casting, caster);
  for (const action of ["pay", ...answers]) await click(gm, action);
  expect(await storyOn(gm.card())).toContain(told);
  await click(gm, "undoEntry", [], (await ledgerOf(gm, "Shifter")).first());
  const story = await storyOn(gm.card());
  expect(story).toContain("What it did to Shifter has been undone.");
  expect(story).not.toContain(told);
});
