import { describe, expect, test } from "vitest";
import {
  AGENT,
  answer,
  button,
  declare,
  figures,
  fullText,
  fill,
  GUARD,
  KINETIC,
  press,
  problemAt,
  sharedTable,
  stateOf,
  submit,
  textOf,
  use,
} from "./play.ts";

const seats = sharedTable([KINETIC]);

describe("ordinary play", () => {
  test("abilities, saves and skills are rolled with their odds", async () => {
    const [player] = seats.players;
    const sheet = await player.openSheet();
    await press(player, sheet, "Fortitude +7");
    await fill(player, player.window(), { dc: 5 });
    expect(await figures(player.window())).toEqual({ d20: "+7", Odds: "95%" });
    await submit(player, [1]);
    expect(await fullText(player.card())).toContain(
      "You fail the save, with 8. Undo Retarget Details Failure 1 +7 = 8 against DC 5",
    );

    await press(player, sheet, "Abilities");
    await press(player, sheet, "Str +2");
    expect(await textOf(player.window())).toContain("DC 10 65% DC 15 40% DC 20 15% DC 25 0%");
    await submit(player, [11]);
    expect(await fullText(player.card())).toContain("You roll 13. Undo Retarget Details 11 +2 = 13");
    await use(player, "Climb", { with: { dc: 18, takeTen: true } });
    expect(await fullText(player.card())).toContain("Success Took 10 +8 = 18");

    await player.drop(await player.openSheet(), "t20-equipment", "Pilot");
    expect(await textOf(await declare(player, "Pilot"))).toContain("cannot be used untrained");
  });

  test("a weapon's dice go through armour by T20's rule, down to dying and dead", async () => {
    const [{ gm }, [player]] = [seats, seats.players];
    const shoot = async (...dice: number[]) => {
      await use(player, "Shotgun", { at: [GUARD], dice: [9, ...dice] });
      await answer(gm, "Take the damage");
      return stateOf(gm, GUARD);
    };
    expect(await shoot(2, 5, 6)).toMatchObject({ stamina: 3, lifeblood: 8, icons: [] });
    expect(await shoot(1, 4, 4)).toMatchObject({ stamina: 0, lifeblood: 0, icons: ["unconscious"] });
    expect(await textOf(await gm.openSheet(GUARD))).toContain("Dying");
    expect(await shoot(2, 2, 4)).toMatchObject({ lifeblood: -10, icons: ["dead"] });

    await use(player, "Knife", { at: [AGENT], dice: [7, 3] });
    await answer(gm, "Take the damage");
    expect(await stateOf(gm, AGENT)).toMatchObject({ stamina: 27, lifeblood: 8 });
  });

  test("a shield drops with a knockout, comes back with its undo, and drops with a status set by hand", async () => {
    const [{ gm }, [player]] = [seats, seats.players];
    await gm.update(AGENT, { "system.stamina.value": 3 });
    await use(gm, "Personal Shield", { by: AGENT });
    await use(player, "Shotgun", { at: [AGENT], dice: [19, 1, 1, 1] });
    await answer(gm, "Take the damage");
    expect((await stateOf(gm, AGENT)).running).toEqual([]);
    await answer(gm, "Undo");
    expect(await stateOf(gm, AGENT)).toMatchObject({ stamina: 3, running: ["shield"] });

    const toggleStatus = () =>
      gm.run(
        (name) =>
          actorNamed(name)
            .toggleStatusEffect("unconscious")
            .then(() => {}),
        AGENT,
      );
    await toggleStatus();
    await toggleStatus();
    expect((await stateOf(gm, AGENT)).running).toEqual([]);
  });

  test("initiative is d20 and Dex, and roll data reaches the boosted numbers", async () => {
    const [player] = seats.players;
    await player.loadDice(10);
    const totals = await player.run(async () => {
      const total = async (formula) => (await new Roll(formula, actorNamed().getRollData()).evaluate()).total;
      return [
        await total(CONFIG.Combat.initiative.formula),
        await total("@score.psi"),
        await total("@save.will"),
        await total("@ac"),
      ];
    });
    expect(totals).toEqual([12, 11, 3, 16]);
  });

  test("an opponent needs only a few numbers and a usage", async () => {
    const { gm } = seats;
    const thug = await gm.createActor({ name: "Thug", type: "t20Opponent" }, false);
    const sheet = await gm.openSheet(thug);
    await fill(gm, sheet, {
      "system.abilities.psi": 12,
      "system.ranks": 4,
      "system.abilities.con": 14,
      "system.stamina.max": 20,
    });
    await gm.drop(sheet, "t20-powers", "Psi Shout");
    await use(gm, "Psi Shout", { by: thug, dice: [5, 1, 1] });
    expect(await fullText(gm.card())).toContain("Success 5 +5 = 10");
    expect(await stateOf(gm, thug)).toMatchObject({ pool: 7, stamina: 20, lifeblood: 14 });
  });
});

test("the feats decide what can be trained, and only the GM allows another roll", async () => {
  const [{ gm, table }, [player]] = [seats, seats.players];
  const novice = await gm.createActor(
    { name: "Novice", type: "t20Character", ownership: { [table.idOf(KINETIC)]: 3 } },
    false,
  );
  const sheet = await player.openSheet(novice);
  const ranks = sheet.getByLabel("Ranks in Telekinesis");
  const train = async (count: number) => {
    await fill(player, sheet, { [await ranks.getAttribute("name")]: count });
    return (await sheet.locator(".psi-problem").allInnerTexts()).join();
  };

  await player.drop(sheet, "t20-powers", "Latent Psionic");
  await press(player, player.window(), "Psychokinesis");
  await submit(player, [4, 4, 1]);
  expect(await train(1)).toContain("cannot be trained yet");
  await player.drop(sheet, "t20-powers", "Natural Talent");
  expect(await player.notifications.last().innerText()).toContain("Only the GM can allow another roll");

  await press(player, sheet, "Take a training feat");
  await submit(player);
  expect([await train(3), await train(2)]).toEqual(["3 ranks is above the cap of 2.", ""]);
  await press(player, sheet, "Take a training feat");
  await submit(player);
  expect([await train(5), await train(4)]).toEqual(["5 ranks is above the cap of 4.", ""]);
  await press(player, sheet, "Take a training feat");
  expect(await problemAt(player.window(), "feat")).toContain("has this feat already");
  await press(player, player.window(), "Cancel");

  await player.drop(sheet, "t20-powers", "Jump");
  expect(await textOf(sheet)).toMatch(/Teleport Cross-class.*Apport Cross-class/);
  await player.drop(sheet, "t20-powers", "Jump");
  expect(await player.notifications.last().innerText()).toContain("Novice already has Jump");

  await press(gm, await gm.editSheet(novice), "Allow another roll");
  await press(gm, gm.window(), "Yes");
  await press(player, sheet, "Become a psionic");
  await submit(player, [8, 8, 1]);
  expect(await stateOf(gm, novice)).toMatchObject({ psi: 16, pool: 16 });
  expect(await textOf(sheet)).toMatch(/Telekinesis Needs its Talent/);
  // Jump did not come from the first roll, so it stays.
  expect(await button(sheet, "Jump").count()).toBe(1);

  await answer(gm, "Override");
  await fill(gm, gm.window(), { psi: 9, talents: 2 });
  await submit(gm);
  await answer(player, "Add the Talents");
  expect(await stateOf(gm, novice)).toMatchObject({ psi: 9, pool: 9 });
  expect(await textOf(sheet)).toMatch(/Telekinesis Class/);
});

test("each type of Quantum Kinesis is a skill of its own", async () => {
  const [player] = seats.players;
  const sheet = await player.editSheet();
  await press(player, sheet, "Psionics");
  await press(player, sheet, "Add a type");
  await fill(player, player.window(), { name: "Water", "system.works": "matter", "system.ranks": 2 });
  const dialog = await declare(player, "Quantum Kinesis");
  expect(await textOf(dialog)).toMatch(/Steer a small flow.*d20 \+5/);
  await dialog.locator("[name=discipline]").selectOption({ label: "Water (+2)" });
  await expect.poll(() => textOf(dialog)).toMatch(/Minor shift.*d20 \+2/);
});

test("a GM writes a new usage from parts, and it plays like a shipped one", async () => {
  const { gm } = seats;
  const name = `Mind <img src=x onerror="throw 1"> {{x}}`;
  await press(gm, await gm.editSheet(AGENT), "New Usage");
  const sheet = gm.window();
  for (const row of [
    "Add a part",
    "Add a part",
    "Add a part",
    "Add a variant",
    "Add a variant",
    "Add an effect",
    "Add an effect",
  ]) {
    await press(gm, sheet, row);
  }
  await sheet.locator("[data-list=price][data-index='2']").click();
  await gm.quiet();
  await fill(gm, sheet, { "system.effects.0.dice": "lots", "system.variants.1.key": "Variant 1" });
  expect(await problemAt(sheet, "system.effects.0.dice")).toContain("“lots” is not a roll");
  expect(await problemAt(sheet, "system.variants.1.key")).toContain("already a variant");
  await fill(gm, sheet, {
    name,
    "system.discipline": "assault",
    "system.contact": "assault",
    "system.price.0.dc": 12,
    "system.price.1.kind": "range",
    "system.variants.1.key": "Lingering",
    "system.variants.1.cost": 2,
    "system.variants.1.duration.unit": "rounds",
    "system.effects.0.dice": " 3 D 4 ",
    "system.effects.1.kind": "stun",
    "system.effects.1.amount": 2,
    "system.summary": name,
  });

  const dialog = await declare(gm, name, {
    by: AGENT,
    at: [KINETIC],
    with: { variant: "Lingering", range: "continental" },
  });
  expect(await figures(dialog)).toEqual({ DC: "17", "PSI cost": "4", Odds: "70%" });
  await submit(gm, [7, 1, 2, 3]);
  expect(await fullText(seats.players[0].card())).toContain(`${name} Psionic agent strikes at your mind.`);
  await answer(seats.players[0], "Roll Fortitude", [7]);
  expect(await stateOf(gm, KINETIC)).toMatchObject({ stamina: 32, effects: [{ kind: "stun", lasts: { count: 2 } }] });
  expect(await stateOf(gm, AGENT)).toMatchObject({ pool: 12, running: ["power"] });
});
