import { press } from "../../support/steps.ts";

export async function openEditor(gm) {
  await gm.closeWindows();
  await gm.page.keyboard.press("Shift+P");
  await press(gm, gm.window("GM panel"), "Edit the tables");
  return gm.window("parameter tables");
}

export const group = (editor, name) => editor.getByRole("group", { name, exact: true });
export const stored = (gm) => gm.run(() => game.settings.get("psionics", "trinity-tables"));
