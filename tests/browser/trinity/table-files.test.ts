import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { group, openEditor, stored } from "../../flows/trinity/tables.ts";
import { button, press, shows } from "../../support/steps.ts";
import { openTable } from "../../support/table.ts";

async function importText(gm, editor, text) {
  const [chooser] = await Promise.all([gm.page.waitForEvent("filechooser"), button(editor, "Import").click()]);
  await chooser.setFiles({ name: "mine.json", mimeType: "application/json", buffer: Buffer.from(text) });
}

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
