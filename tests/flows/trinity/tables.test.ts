import { expect, test } from "vitest";
import { openTable } from "../../support/table.ts";
import { declare, faces, press, roll, say, shows } from "./play.ts";
import { group, openEditor, stored } from "./tables.ts";

test("the GM edits a row and adds a table, and players cast by them", async () => {
  const table = await openTable({ game: "trinity" });
  const [gm, kinetic] = await table.joinAll("gm", "Kinetic");
  let editor = await openEditor(gm);
  const range = group(editor, "Range");
  await shows(range, "2 dots ★ Author’s", "3 dots Our default");
  await range.getByLabel("3 dots").fill("20 kg");
  await press(gm, editor, "Save");
  await shows(range, "“20 kg” is not an amount for this table");
  await range.getByLabel("3 dots").fill("psi × 25 metres");
  await shows(range, "3 dots ✎ House rule");

  await press(gm, editor, "Add a table");
  await group(editor, "New table").getByLabel("Name").fill("Heat");
  await group(editor, "Heat").getByLabel("1 dot").fill("warm");
  await group(editor, "Heat").getByLabel("2 dots").fill("hot");
  await group(editor, "Heat").getByLabel("3 dots").fill("<b>molten</b>");
  await press(gm, editor, "Save");

  await say(await declare(kinetic, await kinetic.openSheet(), "Pyrokinesis", 3), "130 m, the rest into heat");
  await shows(await roll(kinetic, faces(6, 4)), "Range 150 m", "Heat <b>molten</b>", "Pay 1 psi");

  editor = await openEditor(gm);
  await press(gm, editor, "Reset Range");
  await press(gm, editor, "Remove Heat");
  await press(gm, editor, "Save");
  expect(await stored(gm)).toEqual([]);
  await kinetic.reload();
  await shows(kinetic.card(), "Range 150 m", "Heat <b>molten</b>");
});

test("two GMs who edit at once keep each other's tables", async () => {
  const gms = await (await openTable({ game: "trinity" })).joinAll("gm", "gm2");
  const editors = [await openEditor(gms[0]), await openEditor(gms[1])];
  await group(editors[0], "Range").getByLabel("3 dots").fill("Psi x 2 m");
  await shows(group(editors[0], "Range"), "less than the row before");
  await press(gms[0], editors[0], "Save");
  await group(editors[1], "Area").getByLabel("2 dots").fill("4 m");
  await press(gms[1], editors[1], "Save");
  const [range, area] = await stored(gms[0]);
  expect([range.rows[2].amount, area.rows[1].amount]).toEqual([2, 4]);
});
