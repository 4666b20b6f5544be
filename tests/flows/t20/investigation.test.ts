import { expect, test } from "vitest";
import { storyOf } from "../../support/steps.ts";
import { openTable, type User } from "../../support/table.ts";
import { AGENT, answer, CLERK, fill, GUARD, KINETIC, press, SEER, stateOf, submit, TELEPATH, textOf } from "./play.ts";

const DAY = 86_400;

test("finding out who got at the customs clerk", { timeout: 600_000 }, async () => {
  const table = await openTable({ game: "t20" });
  const [gm, ...players] = await table.joinAll("gm", TELEPATH, SEER, KINETIC);
  const [telepath, seer, kinetic] = players;

  async function tab(user: User, name: string, actor?: string) {
    const sheet = await user.openSheet(actor);
    await sheet.locator(`[data-action=tab][data-tab=${name}]`).click();
    await user.quiet();
    return sheet;
  }
  async function play(user: User, power: string, { by = "", at = [], ...values } = {}) {
    await user.closeWindows();
    await user.target(...at);
    const sheet = await user.openSheet(by || undefined);
    await sheet.locator("[data-action=tab]").first().click();
    await press(user, sheet, power);
    await fill(user, user.window(power), values);
    await submit(user, [19]);
  }
  /** Looks at all that each player's tab holds, with the Mind tab and the Ledger of their sheet in turn. */
  async function knownTo(secret: RegExp, ...knowing: User[]) {
    for (const [index, player] of players.entries()) {
      const screens = [];
      for (const name of ["mind", "ledger"]) {
        await tab(player, name);
        screens.push(await player.everything());
      }
      expect(secret.test(screens.join("\n")), `${secret} for player ${index}`).toBe(knowing.includes(player));
    }
  }
  const refill = (actor: string, pool: number) => gm.update(actor, { "system.pool.value": pool });

  // The GM writes the clerk's mind, and the Telepath reads it.
  await fill(gm, await tab(gm, "mind", CLERK), { "system.mind.thoughts": "Crate nine was too heavy" });
  await play(telepath, "Read Surface Thoughts", { at: [CLERK], intent: "What is worrying him?" });
  await knownTo(/Crate nine/);
  await answer(gm, "Tell Ilen");
  expect(await storyOf(telepath.card())).toBe("You listen to Customs clerk’s thoughts.");
  await knownTo(/Crate nine/, telepath);
  await knownTo(/and notices/);

  // The agent gives the Kinetic an order, and makes her forget who did.
  await play(gm, "Coerce", { by: AGENT, at: [KINETIC], intent: "Leave bay four unlocked", forget: true });
  expect(await storyOf(kinetic.card())).toBe("You must do as someone ordered.");
  expect(await textOf(await tab(kinetic, "mind"))).toContain("Coerced by somebody unknown “Leave bay four unlocked”");
  await knownTo(/bay four/, kinetic);
  for (const player of players) expect(await player.page.locator("#chat").innerHTML()).not.toContain("agent");

  // The agent veils the Seer, whose player cannot tell.
  const sheetOf = async (user: User) => [
    await textOf(await tab(user, "mind")),
    await textOf(await tab(user, "ledger")),
  ];
  const unveiled = await sheetOf(seer);
  await refill(AGENT, 16);
  await play(gm, "Veil", { by: AGENT, at: [SEER], intent: "The stevedore has no gun" });
  expect(await stateOf(gm, SEER)).toMatchObject({ running: ["veiled"], icons: [] });
  expect(await sheetOf(seer)).toEqual(unveiled);
  await knownTo(/stevedore|Veiled|a veil over/);

  await gm.closeWindows();
  await gm.page.keyboard.press("Shift+P");
  await expect.poll(() => textOf(gm.window("GM panel"))).toMatch(/Brakka Dunn: Coerced by Psionic agent/);
  expect(await textOf(gm.window("GM panel"))).toMatch(/Sefa Maruun: Veiled by Psionic agent/);

  // A Probe digs out the giver of the order.
  await play(telepath, "Probe", { at: [KINETIC], intent: "Who told her to?" });
  await answer(gm, "Tell Ilen");
  expect(await textOf(telepath.card())).toContain("An order from Psionic agent: “Leave bay four unlocked”");
  await knownTo(/order from Psionic agent|by Psionic agent/, telepath);

  // Another finds the Veil, and lifts it.
  await refill(TELEPATH, 14);
  await play(telepath, "Probe", { at: [SEER] });
  await answer(gm, "Tell Ilen");
  await answer(gm, "Lift Veil");
  await knownTo(/stevedore/, telepath);
  expect((await stateOf(gm, SEER)).running).toEqual([]);

  // The Seer looks at tomorrow, and the GM is reminded when it comes.
  await play(seer, "Precognition", { intent: "Who comes to the bay?" });
  await fill(gm, gm.card(), { text: "A grey coat, and a gunshot" });
  await answer(gm, "Tell Sefa");
  expect(await textOf(await tab(seer, "mind"))).toMatch(/Who comes to the bay\?.*A grey coat, and a gunshot In 1 day/i);
  await gm.advanceTime(DAY);
  expect(await textOf(gm.card())).toMatch(/The moment that Sefa Maruun foresaw has come.*A grey coat/);
  await knownTo(/grey coat/, seer);
  await knownTo(/foresaw/);
  expect((await stateOf(gm, KINETIC)).running).toEqual([]);

  // The shot finds the Telepath, who closes the wound.
  await play(gm, "Pistol", { by: GUARD, at: [TELEPATH] });
  await answer(telepath, "Take the damage");
  const hurt = await stateOf(gm, TELEPATH);
  expect(hurt.stamina).toBeLessThan(28);
  await gm.closeWindows();
  await gm.page.keyboard.press("Shift+P");
  await expect.poll(() => textOf(gm.window("GM panel"))).toContain(`Stamina ${hurt.stamina} of 28`);

  // The author's Regeneration heals only its user, so the GM has written one for a friend.
  await gm.run(async (name) => {
    const [price, effects] = [
      [
        { kind: "base", dc: 10, cost: 0 },
        { kind: "amount", dc: 0, cost: 1 },
      ],
      [{ kind: "healTarget", amount: 1, other: 10 }],
    ];
    const system = { discipline: "unconscious", contact: "body", price, effects };
    await actorNamed(name).createEmbeddedDocuments("Item", [{ name: "Laying on of hands", type: "t20Usage", system }]);
  }, SEER);
  await refill(SEER, 13);
  await play(seer, "Laying on of hands", { at: [TELEPATH], amount: 12 });
  expect(await storyOf(telepath.card())).toBe("Sefa Maruun heals you, by up to 12 Lifeblood and 120 Stamina.");
  await answer(telepath, "Apply");
  expect(await stateOf(gm, TELEPATH)).toMatchObject({ stamina: 28, lifeblood: 12 });
});
