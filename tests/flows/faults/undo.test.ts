import { describe, expect, test } from "vitest";
import { openTable } from "../../support/table.ts";
import {
  begun,
  BURN,
  cast,
  click,
  dialogFor,
  LIFT,
  POWERS,
  ready,
  SHOUT,
  stateOf,
  statesOf,
  submit,
  textOf,
} from "./powers.ts";

async function override(gm, values) {
  await click(gm, "override");
  const dialog = gm.window("Override");
  for (const [label, value] of Object.entries(values)) await dialog.getByLabel(label, { exact: true }).fill(value);
  await submit(gm, dialog);
  return dialog;
}

describe.each(POWERS)("$name", (power) => {
  test("is undone whole by the GM, and redone by the same path", async () => {
    const { gm, playerOf } = await begun(power);
    for (const step of power.clicks) await (await ready(playerOf(step.by), step)).click();
    const played = await statesOf(gm, power);
    expect(played).toMatchObject(power.leaves);
    for (let round = 0; round < 2; round++) {
      await click(gm, "undo");
      expect(await statesOf(gm, power)).toMatchObject(power.undone);
      await click(gm, "redo");
      expect(await statesOf(gm, power)).toEqual(played);
    }
  });
});

test("undo reverses its own change, and keeps a later casting and a typed number", async () => {
  const table = await openTable({ game: "t20" });
  const brakka = await table.join("Brakka");
  await cast(brakka, ...LIFT);
  await cast(brakka, LIFT[0], LIFT[1], { kg: 5 });
  const sheet = await brakka.openSheet();
  await sheet.locator("[name='system.pool.value']").fill("2");
  await brakka.page.keyboard.press("Tab");
  await click(brakka, "undo", [], brakka.card(-2));
  expect(await stateOf(brakka, "Brakka")).toMatchObject({ pool: 5, running: ["Telekinetic Movement"] });

  await sheet.getByRole("button", { name: "Ledger" }).click();
  const rows = sheet.locator(".psi-ledger li");
  expect((await rows.allInnerTexts()).join()).toMatch(/Undone[^]*−1 PSI/);
  await click(brakka, "undoEntry", [], rows.filter({ hasText: "−1 PSI" }));
  expect(await stateOf(brakka, "Brakka")).toMatchObject({ pool: 6, running: [] });
  expect(await textOf(brakka.card())).toContain("Undone");
});

test("a player undoes only the steps on their own actor, and everybody's card shows it", async () => {
  const table = await openTable({ game: "t20" });
  const [gm, ilen, sefa] = await table.joinAll("gm", "Ilen", "Sefa");
  await ilen.target("Sefa");
  await cast(ilen, ...SHOUT);
  await click(sefa, "takeHit", [2]);
  await click(sefa, "undo");
  const states = () => Promise.all(["Ilen", "Sefa"].map((actor) => stateOf(gm, actor)));
  expect(await states()).toMatchObject([{ pool: 9 }, { stamina: 24, running: [] }]);
  for (const user of [gm, ilen, sefa])
    expect(await textOf(user.card())).toMatch(/What it did to (you|Sefa Maruun) has been undone/);

  await click(sefa, "redo");
  await click(ilen, "undo");
  expect(await states()).toMatchObject([{ pool: 14 }, { stamina: 17, running: ["Stun"] }]);
  expect(await textOf(ilen.card())).toContain("Pending for Sefa Maruun");
  await click(sefa, "applyPending");
  expect(await states()).toMatchObject([{ pool: 14 }, { stamina: 24, running: [] }]);
});

test("the GM overrides a freeform casting's difficulty, and the price follows", async () => {
  const table = await openTable({ game: "trinity" });
  const [gm, kinetic] = await table.joinAll("gm", "Kinetic");
  await cast(kinetic, ...BURN);
  await click(kinetic, "pay");
  await override(gm, { Difficulty: " +4 " });
  expect(await textOf(kinetic.card())).toMatch(/Overridden by the GM.*nothing comes/);
  expect(await stateOf(gm, "Kinetic")).toMatchObject({ pool: 10 });
  await override(gm, { Difficulty: "" });
  expect(await textOf(kinetic.card())).toMatch(/^(?!.*Overridden).*6 lethal/);
  expect(await stateOf(gm, "Kinetic")).toMatchObject({ pool: 8 });
});

test("the GM enters dice by hand, and overrides a Shout's price, damage, save and DC", async () => {
  const gm = await (await openTable({ game: "t20" })).join("gm");
  await gm.target("Sefa");
  const dialog = await dialogFor(gm, "psiShout", {}, "Ilen");
  await dialog.getByLabel("Dice rolled by hand").fill("21");
  expect(await textOf(dialog)).toContain("“21” is not a face of a d20");
  await dialog.getByLabel("Dice rolled by hand").fill(" 15 ");
  await gm.loadDice(3, 4);
  await submit(gm, dialog);
  await click(gm, "takeHit", [2]);
  expect(await textOf(gm.card())).toContain("Dice entered by hand");

  const states = () => Promise.all(["Ilen", "Sefa"].map((actor) => stateOf(gm, actor)));
  const refused = await override(gm, { Damage: "8 9" });
  expect(await textOf(refused)).toContain("“9” is not a face of a d8");
  await click(gm, "cancel", [], refused);
  await override(gm, { "PSI cost": "2", Damage: "8,8", "Sefa Maruun: Fortitude die": "20" });
  expect(await states()).toMatchObject([{ pool: 12 }, { stamina: 8, running: [] }]);
  await override(gm, { "Sefa Maruun: Stamina damage": "1", "Sefa Maruun: Rounds stunned": "3" });
  expect(await states()).toMatchObject([{ pool: 12 }, { stamina: 23, running: ["Stun"] }]);
  await override(gm, { DC: "40" });
  expect(await states()).toMatchObject([{ pool: 12 }, { stamina: 24, running: [] }]);
});
