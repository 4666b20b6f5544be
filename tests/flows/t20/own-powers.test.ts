import { expect, test } from "vitest";
import { shows } from "../../support/steps.ts";
import { openTable } from "../../support/table.ts";
import { button, declare, figures, fill, GUARD, press, stateOf, submit, TELEPATH, textOf } from "./play.ts";

const DREAMS = "Dream <b>craft";
const WALKING = "Night. Walking";

async function newItem(gm, type) {
  await gm.run(async (type) => {
    await (await Item.create({ name: "New", type })).sheet.render({ force: true });
  }, type);
  return gm.window();
}

test("a group's own Talent is offered to a new psionic, and brings its Discipline and its usage", async () => {
  const gm = await (await openTable({ game: "t20" })).join("gm");
  await press(gm, await newItem(gm, "t20Talent"), "New Talent");
  await fill(gm, gm.window(), { name: DREAMS });
  await submit(gm);
  await press(gm, await newItem(gm, "t20Discipline"), "New Discipline");
  await fill(gm, gm.window(), { name: WALKING, talent: DREAMS });
  await submit(gm);
  await shows(gm.window(), `Discipline · ${DREAMS}`);
  const usage = await newItem(gm, "t20Usage");
  await press(gm, usage, "Add a part");
  await usage.getByLabel("Discipline").selectOption({ label: WALKING });
  await fill(gm, usage, { name: "Enter a dream" });
  await gm.closeWindows();

  const novice = await gm.createActor({ name: "Novice", type: "t20Character" });
  const sheet = await gm.openSheet(novice);
  await press(gm, sheet, "Become a psionic");
  await fill(gm, gm.window(), { feat: "naturalTalent" });
  await press(gm, gm.window(), DREAMS);
  await submit(gm, [6, 6, 1]);
  await shows(gm.card(), DREAMS);
  await shows(sheet, `${WALKING} Cross-class · cap 2`, "Enter a dream");
  await press(gm, sheet, "Advance");
  await press(gm, sheet, `${WALKING} 0`);

  expect(await figures(await declare(gm, "Enter a dream", { by: novice }))).toMatchObject({ DC: "10" });
  await submit(gm, [8]);
  await shows(gm.card(), "Enter a dream");
  expect(await stateOf(gm, novice)).toMatchObject({ pool: 11 });

  await gm.run((name) => game.items.getName(name).update({ name: "Oneiromancy" }).then(Boolean), DREAMS);
  await shows(await gm.openSheet(novice, WALKING), "Discipline · Oneiromancy");
});

test("a Discipline of the group's own can join one of the author's Talents", async () => {
  const gm = await (await openTable({ game: "t20" })).join("gm");
  const sheet = await gm.editSheet(TELEPATH);
  await press(gm, sheet, "New Discipline");
  await fill(gm, gm.window(), { name: "Eavesdrop", talent: "telepathy" });
  await submit(gm);
  await shows(sheet, "Eavesdrop Class · cap 9");
  expect(await textOf(sheet)).not.toContain("listed twice");
});

test("a feat's modifiers are written on its sheet, and named on the character's", async () => {
  const gm = await (await openTable({ game: "t20" })).join("gm");
  const sheet = await gm.editSheet(TELEPATH);
  await press(gm, sheet, "Abilities");
  await press(gm, sheet, "New Feat");
  const feat = gm.window();
  for (const _ of [1, 2, 3]) await press(gm, feat, "Add a modifier");
  await fill(gm, feat, {
    "system.modifiers.0.amount": "+4",
    "system.modifiers.1.stat": "saves.will",
    "system.modifiers.2.stat": "skills.sense-motive",
  });
  await shows(sheet, "+4 Initiative +1 Will +1 Sense Motive", "Initiative +5", "Will +8");
  await press(gm, feat, "Remove row 2");
  expect(await button(sheet, "Will +7").count()).toBe(1);
});

test("an opponent takes no class", async () => {
  const gm = await (await openTable({ game: "t20" })).join("gm");
  const sheet = await gm.openSheet(GUARD);
  await sheet.evaluate(async (element) => {
    const dataTransfer = new DataTransfer();
    const item = await Item.create({ name: "Marine", type: "t20Class" });
    dataTransfer.setData("text/plain", JSON.stringify(item.toDragData()));
    element.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
  });
  await gm.quiet();
  await shows(gm.notifications.last(), "Only a character can have Marine");
});
