import { describe, expect, test } from "vitest";
import { openTable } from "../../support/table.ts";
import { BURN, cast, click, dialogFor, SHOUT, stateOf, submit, textOf } from "./powers.ts";

describe.each([
  { game: "trinity", player: "Kinetic", power: BURN, price: 4 },
  { game: "t20", player: "Ilen", power: SHOUT, price: 5 },
])("in $game", ({ game, player, power: [power, dice, choices], price }) => {
  test("opening the dialog and cancelling it, by button, Escape or the window's own cross, changes nothing", async () => {
    const table = await openTable({ game });
    const user = await table.join(player);
    table.network.writes();
    for (const cancel of [
      (dialog) => click(user, "cancel", dice, dialog),
      () => user.page.keyboard.press("Escape"),
      (dialog) => dialog.getByRole("button", { name: "Close window" }).click(),
    ]) {
      const dialog = await dialogFor(user, power, choices);
      await cancel(dialog);
      await dialog.waitFor({ state: "detached" });
    }
    await table.quiet();
    expect(table.network.writes()).toEqual([]);
  });

  test("a double click on Roll casts once, and may spend the very last point", async () => {
    const user = await (await openTable({ game })).join(player);
    await user.update(player, { "system.pool.value": price });
    const dialog = await dialogFor(user, power, choices);
    await user.loadDice(dice);
    await dialog.locator("[type=submit]").dblclick();
    if (game === "trinity") await click(user, "pay");
    expect(await stateOf(user, player)).toMatchObject({ pool: 0 });
    expect(await user.messages.count()).toBe(1);
    expect(await textOf(user.card())).not.toMatch(/short/i);
  });
});

test("in Trinity a shortfall is overdraw, which hurts", async () => {
  const kinetic = await (await openTable({ game: "trinity" })).join("Kinetic");
  await kinetic.update("Kinetic", { "system.pool.value": 1 });
  await cast(kinetic, ...BURN);
  await click(kinetic, "pay");
  expect(await stateOf(kinetic, "Kinetic")).toMatchObject({ pool: 0, bashing: 3 });
  expect(await textOf(kinetic.card())).toContain("Shortfall 3 bashing");
});

test("in T20 a shortfall is refused, also where the pool has shrunk since the dialog opened", async () => {
  const table = await openTable({ game: "t20" });
  const [gm, ilen] = await table.joinAll("gm", "Ilen");
  const dialog = await dialogFor(ilen, "psiShout");
  await gm.update("Ilen", { "system.pool.value": 4 });
  await submit(ilen, dialog);
  expect((await dialog.getByRole("alert").allInnerTexts()).join()).toMatch(/5.*4/);
  expect([await ilen.messages.count(), (await stateOf(gm, "Ilen")).pool]).toEqual([0, 4]);
});

test.each([
  ["trinity", /^trinity(Mode|Effect|Ability|Weapon)$/, ["Kinetic", "Rogue psion"]],
  ["t20", /^t20(Usage|Skill|Weapon)$/, ["Ilen", "Brakka", "Jory", "Sefa"]],
])("in %s every power, skill and weapon shows its odds", async (game, rolled, actors) => {
  const gm = await (await openTable({ game })).join("gm");
  await gm.target(game === "t20" ? "Port guard" : "Guard");
  const oddsShown = await gm.run(
    async ([actors, rolled]) => {
      const shown = {};
      for (const item of actors.flatMap((name) => actorNamed(name).items.filter(({ type }) => rolled.test(type)))) {
        const opened = new Promise((resolve) => Hooks.once("renderFormDialog", resolve));
        void item.use({ dialog: true });
        const dialog = await opened;
        shown[item.name] ||= /\d%/.test(dialog.element.querySelector(".psi-quote").textContent);
        await dialog.close({ animate: false });
      }
      return shown;
    },
    [actors, rolled],
  );
  expect(Object.keys(oddsShown).length).toBeGreaterThan(9);
  expect(Object.keys(oddsShown).filter((name) => !oddsShown[name])).toEqual([]);
});
