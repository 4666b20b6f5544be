import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { openTable } from "../../support/table.ts";
import { button, declare, faces, press, roll, say, shows } from "../../flows/trinity/play.ts";

async function openEditor(gm) {
  await gm.closeWindows();
  await gm.page.keyboard.press("Shift+P");
  await press(gm, gm.window("GM panel"), "Edit the tables");
  return gm.window("parameter tables");
}

const group = (editor, name) => editor.getByRole("group", { name, exact: true });
const stored = (gm) => gm.run(() => game.settings.get("psionics", "trinity-tables"));

async function importText(gm, editor, text) {
  const [chooser] = await Promise.all([gm.page.waitForEvent("filechooser"), button(editor, "Import").click()]);
  await chooser.setFiles({ name: "mine.json", mimeType: "application/json", buffer: Buffer.from(text) });
}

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

test("tables are exported and imported, and a bad import changes nothing and says why", async () => {
  const gm = await (await openTable({ game: "trinity", profile: 13 })).join("gm");
  const editor = await openEditor(gm);
  const row = group(editor, "Area").getByLabel("2 dots");
  await row.fill("4 m");
  const [download] = await Promise.all([gm.page.waitForEvent("download"), button(editor, "Export").click()]);
  const exported = readFileSync(await download.path(), "utf8");
  await press(gm, editor, "Reset all");
  expect(await row.inputValue()).toBe("3 m");

  for (const [text, reason] of [
    [exported.slice(0, 200), "The file is not valid JSON"],
    ["[]", "not an export of Trinity tables"],
    [exported.replace('"amount": 4,', '"amount": -4,'), "area.rows.2.amount: -4 is too low"],
  ]) {
    await importText(gm, editor, text);
    await shows(gm.notifications.last(), "mine.json was not imported", reason);
    expect(await row.inputValue()).toBe("3 m");
  }
  await importText(gm, editor, `\uFEFF${exported.replaceAll("\n", "\r\n")}`);
  await expect.poll(() => row.inputValue()).toBe("4 m");
  expect(await stored(gm)).toEqual([]);
  await press(gm, editor, "Save");
  expect((await stored(gm)).map(({ key }) => key)).toEqual(["area"]);
});
