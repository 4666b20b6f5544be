import { expect, test } from "vitest";
import { HOUR } from "../../../src/rules/clock.ts";
import { storyOf } from "../../support/steps.ts";
import { openTable, type User } from "../../support/table.ts";
import { offerWorld } from "../../worlds/offer.ts";
import {
  AGENT,
  answer,
  button,
  CLERK,
  figures,
  fullText as unfolded,
  fill,
  GUARD,
  JUMPER,
  KINETIC,
  press,
  SEER,
  stateOf,
  submit,
  switchedOn,
  TELEPATH,
  textOf,
  use,
} from "./play.ts";

test("getting a defector off a highport", { timeout: 600_000 }, async () => {
  const table = await openTable({ game: "t20", profile: 13, settings: switchedOn("longFocus", "drugs", "gestalts") });
  const users = await table.joinAll("gm", TELEPATH, KINETIC, JUMPER, SEER);
  const [gm, telepath, kinetic, jumper, seer] = users;
  const state = (actor: string) => stateOf(gm, actor);
  const start = async (user: User, name: string, actor?: string) => press(user, await user.openSheet(actor), name);
  const openPanel = async () => {
    await gm.closeWindows();
    await gm.page.keyboard.press("Shift+P");
    await gm.window("GM panel").waitFor();
    return gm.window("GM panel");
  };
  /** Ends a moment: nobody has clicked more than is allowed here. */
  const clicked = async (...allowed: [User, number][]) => {
    for (const user of users) {
      expect(await user.clicks()).toBeLessThanOrEqual(allowed.find(([who]) => who === user)?.[1] ?? 0);
    }
  };

  /** Reading a card's details is no part of play, so that click is not counted. */
  const fullText = async (card) => {
    const text = await unfolded(card);
    for (const user of users) await user.clicks();
    return text;
  };

  // A new character takes a feat, rolls PSI, ranks Talents and tests for them.
  const recruit = await gm.createActor(
    { name: "Recruit", type: "t20Character", ownership: { [table.idOf(JUMPER)]: 3 } },
    false,
  );
  await start(jumper, "Become a psionic", recruit);
  await fill(jumper, jumper.window(), { feat: "naturalTalent" });
  for (const talent of ["Jump", "Control", "Telepathy"]) await press(jumper, jumper.window(), talent);
  await submit(jumper, [6, 6, 12, 16]);
  await clicked([jumper, 6]);
  expect(await state(recruit)).toMatchObject({ psi: 12, pool: 12 });
  expect(await storyOf(jumper.card())).toBe("You awaken with PSI 12, and a gift for Jump and Control.");
  expect(await fullText(telepath.card())).toMatch(
    /Jump Gained Control Gained 12 .*DC 13 Telepathy Not gained 16 .*DC 18/,
  );
  const sheet = await jumper.openSheet(recruit);
  expect(await textOf(sheet)).toMatch(/Teleport Cross-class.*Conscious Latent/);
  expect(await textOf(sheet)).not.toMatch(/Become a psionic|Allow another roll/);
  expect(await button(await gm.editSheet(recruit), "Allow another roll").count()).toBe(1);
  await clicked([gm, 1]);
  await gm.run(
    (uuid) =>
      fromUuidSync(uuid)
        .delete()
        .then(() => {}),
    recruit,
  );

  // The Telepath raises a Personal Shield.
  await telepath.loadDice(10);
  await start(telepath, "Personal Shield");
  await clicked([telepath, 1]);
  expect(await state(TELEPATH)).toMatchObject({ pool: 13, running: ["shield"], icons: ["psionics-running"] });

  // The Telepath reads a clerk who is secretly latent.
  await gm.update(CLERK, { "system.mind.thoughts": "Is it five o’clock yet?" });
  await telepath.target(CLERK);
  await start(telepath, "Read Surface Thoughts");
  await submit(telepath, [10]);
  expect(await textOf(gm.card())).toContain("Customs clerk is psionic, and notices");
  await answer(gm, "Tell Ilen");
  await clicked([telepath, 2], [gm, 1]);
  expect(await textOf(telepath.card())).toContain("Is it five o’clock yet?");
  expect((await state(TELEPATH)).pool).toBe(11);
  expect(await telepath.card().innerHTML()).not.toContain("notices");

  // The Seer scouts with sight and hearing.
  await start(seer, "Farsense");
  await fill(seer, seer.window(), { hearing: true });
  expect(await figures(seer.window())).toMatchObject({ DC: "10", "PSI cost": "4" });
  await submit(seer, [10]);
  await clicked([seer, 4]);
  expect((await state(SEER)).pool).toBe(9);
  expect(await textOf(await seer.openSheet())).toContain("5 minutes left");

  // The Seer wants tomorrow, and is 3 short.
  await start(seer, "Precognition");
  expect(await textOf(seer.window())).toContain("This costs 12 PSI and the pool holds 9: 3 short.");
  await press(seer, seer.window(), "Long focus: 4 h DC 15 · 8 PSI");
  expect(await textOf(seer.window())).toContain("Concentration at DC 15, 17, 19, 21");
  await submit(seer, [5, 7, 9, 11, 6]);
  await answer(gm, "Let 4 hours pass");
  await clicked([seer, 4], [gm, 2]);
  expect(await state(SEER)).toMatchObject({ pool: 1, running: ["power", "lock"] });
  expect(await fullText(gm.card())).toContain("Success");
  expect(await fullText(seer.card())).not.toMatch(/Success|Precognition/);
  const precognition = (await seer.openSheet()).locator(".psi-usage", { hasText: "Precognition" });
  expect(await textOf(precognition)).toMatch(/DC 15 12 PSI locked/i);

  // The Telepath coerces a guard with Will +2.
  await telepath.target(GUARD);
  await start(telepath, "Coerce");
  expect(await figures(telepath.window())).toEqual({ DC: "10 + ?", "PSI cost": "10", Odds: "?" });
  await submit(telepath, [6]);
  await answer(gm, "Let it take hold");
  await clicked([telepath, 3], [gm, 1]);
  expect(await fullText(telepath.card())).toContain("Success 6 +9 = 15 against DC 10 + ?");
  expect(await fullText(gm.card())).toContain("15 against DC 12");
  expect(await state(TELEPATH)).toMatchObject({ pool: 1, running: ["shield", "hold"] });

  // The party rests overnight, and the Telepath raises the shield again.
  await press(gm, await openPanel(), "Rest the party");
  await clicked([gm, 2]);
  expect(await state(SEER)).toMatchObject({ pool: 13, running: [] });
  expect(await state(TELEPATH)).toMatchObject({ pool: 14, running: ["hold"] });
  await telepath.loadDice(10);
  await start(telepath, "Personal Shield");
  await clicked([telepath, 1]);

  // The Kinetic holds a 50 kg hatch.
  await gm.startFight(KINETIC, GUARD);
  await start(kinetic, "Telekinetic Movement");
  await fill(kinetic, kinetic.window(), { kg: "50 kg" });
  await submit(kinetic, [10]);
  await clicked([kinetic, 3]);
  expect((await state(KINETIC)).pool).toBe(8);
  for (const pool of [5, 2]) {
    await gm.tracker("nextRound");
    await press(kinetic, kinetic.window("Upkeep"), "Pay 3");
    await clicked([kinetic, 1]);
    await gm.tracker("previousRound");
    await gm.tracker("nextRound");
    expect(await kinetic.window("Upkeep").count()).toBe(0);
    expect((await state(KINETIC)).pool).toBe(pool);
  }
  await use(gm, "Pistol", { by: GUARD, at: [KINETIC], dice: [18, 6] });
  await answer(kinetic, "Take the damage");
  await answer(kinetic, "Keep concentrating DC 16", [7]);
  expect(await state(KINETIC)).toMatchObject({ stamina: 32, lifeblood: 12, running: ["move"] });
  await gm.tracker("nextRound");
  await press(kinetic, kinetic.window("Upkeep"), "Drop");
  await clicked([kinetic, 3], [gm, 1]);
  expect(await state(KINETIC)).toMatchObject({ pool: 2, running: [] });

  // A hidden agent Shouts at the Telepath. The player holds the shield, and the GM rolls the save for them.
  await gm.updateToken(AGENT, { hidden: true });
  await gm.target(TELEPATH);
  await start(gm, "Psi Shout", AGENT);
  await submit(gm, [10, 4, 5]);
  await answer(telepath, "Roll for the breach", [15, 3]);
  await answer(gm, "Roll Fortitude", [2]);
  await clicked([telepath, 2], [gm, 3]);
  expect(await storyOf(telepath.card())).toBe(
    "Someone breaks your shield, and deals 9 Stamina. You are stunned for 1 round.",
  );
  expect(await telepath.card().innerHTML()).not.toContain("agent");
  expect(await state(TELEPATH)).toMatchObject({ pool: 13, stamina: 19, running: ["hold", "stun"] });
  await gm.tracker("nextRound");
  expect((await state(TELEPATH)).running).toEqual(["hold"]);

  // The Kinetic takes PSI-High, then strikes past armour.
  await kinetic.target(GUARD);
  await start(kinetic, "PSI-High");
  await submit(kinetic, [6, 12]);
  expect(await kinetic.card().textContent()).toContain("15 against DC 15");
  expect(await state(KINETIC)).toMatchObject({ pool: 8, max: 17, psi: 11 });
  await start(kinetic, "Telekinetic Manipulation");
  await fill(kinetic, kinetic.window(), { kg: "10", bypassArmour: true });
  expect(await figures(kinetic.window())).toMatchObject({ DC: "10", "PSI cost": "6" });
  await submit(kinetic, [10, 12, 8, 5]);
  await clicked([kinetic, 5]);
  expect(await fullText(kinetic.card())).toMatch(/straight through the armour.*Attack 12 .*Touch attack 8 /);
  await answer(gm, "Take the damage");
  await clicked([gm, 1]);
  expect(await state(GUARD)).toMatchObject({ stamina: 16, lifeblood: 7 });
  await gm.tracker("delete");
  await gm.advanceTime(HOUR);
  expect(await state(KINETIC)).toMatchObject({ pool: 2, max: 11, psi: 11, running: ["dose", "crash"] });

  // The Jumper goes to orbit.
  await start(jumper, "Teleport");
  await fill(jumper, jumper.window(), { range: "planetary" });
  expect(await figures(jumper.window())).toMatchObject({ DC: "30", "PSI cost": "10", Odds: "5%" });
  await press(jumper, jumper.window(), "Naked, carrying nothing DC 20 · 7 PSI · 55%");
  await submit(jumper, [10]);
  await clicked([jumper, 4]);
  expect((await state(JUMPER)).pool).toBe(5);

  // The Telepath and the Seer link.
  await gm.target();
  await press(gm, await openPanel(), "Form a gestalt");
  expect(await figures(gm.window())).toMatchObject({ DC: "17", Pool: "14" });
  await submit(gm);
  await answer(telepath, "Join", [15]);
  await answer(seer, "Join", [15]);
  await answer(gm, "Link");
  await clicked([telepath, 1], [seer, 1], [gm, 3]);
  expect(await state(TELEPATH)).toMatchObject({ pool: 14, max: 14, running: ["hold", "gestalt"] });
  expect(await state(SEER)).toMatchObject({ pool: 1, running: ["linked"] });
  await offerWorld(table, "t20");
});
