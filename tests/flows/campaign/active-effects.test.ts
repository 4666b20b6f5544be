import { describe, expect, test } from "vitest";
import { press, shows } from "../../support/steps.ts";
import { addEffect, GAMES, seated } from "./games.ts";

const BONUSES = {
  trinity: { key: "system.bonus.lethalSoak", row: "Lethal soak +2", formula: "soak.lethal" },
  t20: { key: "system.bonus.ac", row: "AC +2", formula: "ac" },
};

describe.each(GAMES)("an Active Effect in $game", (setup) => {
  const { hero } = setup;
  async function ledgerTab(gm) {
    const sheet = await gm.openSheet(hero);
    await press(gm, sheet, "Ledger");
    return sheet;
  }

  test.each([13, 14])("breaks no sheet whatever its key, and says what is wrong, on v%i", async (profile) => {
    const { gm } = await seated({ ...setup, profile });
    const harmful = ["initiative", "stored", "pool", "pool.max.more", "books.closedAt", "bounds.name"];
    for (const key of [...harmful, "nothing"]) await addEffect(gm, hero, `system.${key}`, 3);
    await addEffect(gm, hero, "pool.max", 3);
    await addEffect(gm, hero, setup.rating, "two");
    await addEffect(gm, hero, "flags.world.glow", 1);
    await gm.reload();
    const sheet = await ledgerTab(gm);
    await shows(
      sheet,
      ...harmful.map((key) => `not applied, since the key “system.${key}” cannot be changed`),
      "The key “system.nothing” changes nothing.",
      "The key “pool.max” changes nothing.",
      "“two” is not a number",
    );
    expect(await sheet.locator(".psi-active-effects .psi-note").count()).toBe(harmful.length + 3);
    await setup.use(gm, hero);
    expect(await gm.read(hero, "system.pool.value")).toBe(setup.full - setup.price);
  });

  test("reaches numbers that are worked out, by keys that the sheet lists", async () => {
    const { gm } = await seated(setup);
    const { key, row, formula } = BONUSES[setup.game];
    const numbers = () =>
      gm.run(
        ([name, paths]) => paths.map((path) => foundry.utils.getProperty(actorNamed(name).getRollData(), path)),
        [hero, [formula, "initiative"]],
      );
    const before = await numbers();
    await addEffect(gm, hero, key, 2);
    await addEffect(gm, hero, "system.bonus.initiative", -1);
    expect(await numbers()).toEqual([before[0] + 2, before[1] - 1]);

    const sheet = await ledgerTab(gm);
    await sheet.getByText("Keys for an effect").click();
    await shows(sheet, row, "Initiative −1", key);
    for (const actor of [hero, setup.opponent]) {
      const keys = Object.keys(await gm.read(actor, "system.effectKeys"));
      for (const each of keys) expect(await gm.read(actor, each), each).toEqual(expect.any(Number));
    }
  });
});
