import { describe, expect, test } from "vitest";
import { HOUR } from "../../../src/rules/clock.ts";
import { DEFAULT_RULINGS } from "../../../src/rules/t20/rulings.ts";
import {
  answer,
  button,
  declare,
  figures,
  fullText,
  fill,
  KINETIC,
  press,
  problemAt,
  SEER,
  sharedTable,
  stateOf,
  submit,
  TELEPATH,
  textOf,
  use,
} from "./play.ts";

const seats = sharedTable([TELEPATH, SEER]);
const state = (actor: string) => stateOf(seats.gm, actor);

async function rest(actor: string) {
  await seats.gm.closeWindows();
  await seats.gm.page.keyboard.press("Shift+P");
  await press(seats.gm, seats.gm.window("GM panel"), "Rest the party");
  return state(actor);
}

describe("settings", () => {
  test("every ruling is a world setting with a hint", async () => {
    const listed = await seats.gm.run(() =>
      [...game.settings.settings]
        .filter(
          ([key, { scope, config, hint }]) =>
            key.startsWith("psionics.t20-") && scope === "world" && config && game.i18n.localize(hint).endsWith("."),
        )
        .map(([key]) => key.split("-")[1]),
    );
    expect(listed).toEqual(Object.keys(DEFAULT_RULINGS));
  });

  test("the key ability, the cost of a failure, the Fortitude DC and Precognition's Time", async () => {
    const [, seer] = seats.players;
    await seats.rule("keyAbility", "wis");
    await seats.rule("failureCost", "half");
    await use(seer, "Probe", { dice: [7] });
    expect(await fullText(seer.card())).toContain("Failure 7 +7 = 14 against DC 15 PSI cost 3");
    // A card keeps the rulings under which it was rolled.
    await seats.rule("failureCost", "nothing");
    await answer(seer, "Undo");
    await answer(seer, "Redo");
    expect([(await figures(seer.card()))["PSI cost"], (await state(SEER)).pool]).toEqual(["3", 10]);

    await seats.rule("timeForEachSense", false);
    expect(await figures(await declare(seer, "Precognition", { with: { hearing: true } }))).toMatchObject({
      DC: "20",
      "PSI cost": "14",
    });
    await seats.rule("fortitudeDc", "total");
    await use(seats.players[0], "Psi Shout", { dice: [12] });
    expect(await figures(seats.players[0].card())).toMatchObject({ "Fortitude DC": "21" });
  });

  test("an empty pool need not knock out, and the pool can recover by the hour", async () => {
    const [{ gm }, [, seer]] = [seats, seats.players];
    await seats.rule("emptyPoolKnocksOut", false);
    await seats.rule("recovery", "hourly");
    await gm.update(SEER, { "system.pool.value": 1 });
    await use(seer, "Personal Shield");
    expect(await state(SEER)).toMatchObject({ pool: 0, icons: ["psionics-running"] });
    await gm.advanceTime(4 * HOUR - 1);
    expect((await state(SEER)).pool).toBe(0);
    await gm.advanceTime(2 * HOUR + 1);
    expect((await state(SEER)).pool).toBe(3);
    // A night is eight more hours, and no refill.
    expect((await rest(SEER)).pool).toBe(11);
  });

  test("the optional rules are out of sight while they are off", async () => {
    const [, seer] = seats.players;
    const signs = [/Shield drug/, /Amp pod/, /Form a gestalt/, /long focus/i];
    const shown = async () => {
      const dialog = await textOf(await declare(seer, "Precognition", { with: { days: 10_000 } }));
      const text = dialog + (await textOf(await seer.openSheet()));
      return signs.map((sign) => sign.test(text));
    };
    expect(await shown()).toEqual([false, false, false, false]);
    for (const rule of ["drugs", "amplifiers", "gestalts", "longFocus"]) await seats.rule(rule, true);
    expect(await shown()).toEqual([true, true, true, true]);
  });
});

test("long focus that breaks costs nothing, casts nothing, and is barred until a rest", async () => {
  const [, seer] = seats.players;
  await seats.rule("longFocus", true);
  await use(seer, "Probe", { with: { focusDc: 2, focusCost: 1, goodSurroundings: true }, dice: [1, 1, 20, 20] });
  expect(await fullText(seer.card())).toMatch(
    /Your focus breaks.*Long focus 1 1 \+10 against DC 10, 12 The focus broke/,
  );
  expect(await state(SEER)).toMatchObject({ pool: 13, running: ["focusBar"] });
  expect(await problemAt(await declare(seer, "Probe", { with: { focusDc: 1 } }), "focusDc")).toContain("barred");
  expect(await button(await seer.openSheet(), "End Long focus").count()).toBe(0);
  await use(seer, "Probe");
  expect(await rest(SEER)).toMatchObject({ pool: 13, running: [] });
});

describe("drugs", () => {
  test("PSI-High refreshes, addicts, burns a point in four hours, and crashes", async () => {
    const { gm } = seats;
    await seats.rule("drugs", true);
    const dose = (...dice: number[]) => use(gm, "PSI-High", { by: KINETIC, dice });
    await gm.update(KINETIC, { "system.abilities.con": 10, "system.lifeblood.value": 10 });
    await dose(6, 12);
    await gm.advanceTime(HOUR - 60);
    await dose(8, 16);
    expect(await fullText(gm.card())).toMatch(/is addicted.*Will against addiction 16 \+3 = 19 against DC 20/);
    expect(await state(KINETIC)).toMatchObject({
      pool: 19,
      max: 19,
      psi: 11,
      running: ["dose", "psiHigh", "dose", "addiction"],
    });
    for (const psi of [11, 11, 10]) {
      await gm.advanceTime(HOUR - 60);
      await dose(2, 1);
      expect(await state(KINETIC)).toMatchObject({ psi, pool: psi + 2 });
    }
    await gm.advanceTime(24 * HOUR);
    expect(await state(KINETIC)).toMatchObject({ pool: 10, lifeblood: 10, running: ["addiction", "crash"] });
    const sheet = await gm.openSheet(KINETIC);
    expect(await textOf(sheet)).toContain("Cannot move");
    await press(gm, sheet, "End PSI-High crash");
    expect(await textOf(sheet)).not.toContain("Cannot move");
  });

  test("the Shield drug stacks on its target, whose owner takes each dose", async () => {
    const [telepath, seer] = seats.players;
    await seats.rule("drugs", true);
    for (const face of [4, 3]) {
      await use(seer, "Shield drug", { at: [TELEPATH], dice: [face] });
      expect(await button(seer.card(), "Take the dose").count()).toBe(0);
      await answer(telepath, "Take the dose");
    }
    expect(await state(TELEPATH)).toMatchObject({ pool: 7, max: 7, psi: 14 });
    expect(await telepath.run(() => actorNamed().getRollData().score)).toMatchObject({
      int: 8,
      wis: 8,
      cha: 7,
      psi: 7,
    });
    expect([(await rest(TELEPATH)).max, (await state(SEER)).max]).toEqual([7, 13]);
  });
});

describe("amplifiers", () => {
  test("a helmet lasts ten minutes, and putting it on again does not refill the pool", async () => {
    const [{ gm }, [telepath]] = [seats, seats.players];
    await seats.rule("amplifiers", true);
    await use(telepath, "Booster helmet");
    expect(await state(TELEPATH)).toMatchObject({ pool: 16, max: 16, psi: 14 });
    await use(telepath, "Probe");
    await use(telepath, "Booster helmet");
    expect(await state(TELEPATH)).toMatchObject({ pool: 10, max: 16 });
    await gm.advanceTime(600);
    expect(await state(TELEPATH)).toMatchObject({ pool: 10, max: 14, running: [] });
  });

  test.each([
    [14, ["stun"]],
    [13, ["dead"]],
  ])("a pod adds Int, and its malfunction at DC 15 on a %i leaves %j", async (face, icons) => {
    const [{ gm }, [, seer]] = [seats, seats.players];
    await seats.rule("amplifiers", true);
    await use(seer, "Amp pod");
    expect(await state(SEER)).toMatchObject({ pool: 28, max: 28 });
    await press(gm, await gm.openSheet(SEER), "Malfunction");
    await submit(gm, [face]);
    expect(await state(SEER)).toMatchObject({ pool: 13, max: 13, icons });
  });
});

describe("gestalts", () => {
  async function call(dice: [number, number]) {
    const [telepath, seer] = seats.players;
    await seats.rule("gestalts", true);
    await seer.target();
    await press(seer, await seer.openSheet(), "Form a gestalt");
    await fill(seer, seer.window(), { discipline: "farsense" });
    expect(await textOf(seer.window())).toContain("Ilen Sarr needs a rank in Farsense");
    await fill(seer, seer.window(), { discipline: "commune" });
    await submit(seer);
    await answer(telepath, "Join", [dice[1]]);
    await answer(seer, "Join", [dice[0]]);
  }

  test("pool PSI and ranks, pay by the hour, and give back what is left in proportion", async () => {
    const [{ gm }, [, seer]] = [seats, seats.players];
    await call([12, 7]);
    await answer(seer, "Link");
    expect(await figures(seer.card())).toEqual({ DC: "17", Pool: "15", Rank: "8" });
    await use(seer, "Empathy", { dice: [1] });
    expect(await fullText(seer.card())).toContain("1 +9 = 10");
    await gm.advanceTime(HOUR);
    await press(seer, seer.window("Upkeep"), "Pay 10");
    expect((await state(SEER)).pool).toBe(4);
    await answer(seer, "End the link", [], seer.card("Gestalt"));
    expect(await state(SEER)).toMatchObject({ pool: 3, max: 13, running: [] });
    expect(await state(TELEPATH)).toMatchObject({ pool: 3, running: [] });
  });

  test("one who fails pays and stays out, and without the active member the others’ shares go back", async () => {
    const [, seer] = seats.players;
    await call([11, 7]);
    expect(await button(seer.card(), "Link").count()).toBe(0);
    expect([(await state(SEER)).pool, (await state(TELEPATH)).pool]).toEqual([8, 9]);
  });

  test("are offered as a remedy", async () => {
    const [{ gm }, [, seer]] = [seats, seats.players];
    await seats.rule("gestalts", true);
    await gm.update(SEER, { "system.pool.value": 8 });
    const dialog = await declare(seer, "Probe", { with: { range: "planetary" } });
    await press(seer, dialog, "A gestalt with Ilen Sarr DC 25 · 8 PSI · 25%");
    expect(await figures(seer.window("Form a gestalt"))).toEqual({ DC: "17", Pool: "10", Rank: "8" });
  });
});

describe("PSI growth", () => {
  test("option two rolls 1d8 for every two psionic levels, once, and Wis is tested in place of PSI", async () => {
    const [, seer] = seats.players;
    await seats.rule("growth", "two");
    await seats.gm.update(SEER, { "system.psionicLevels": 5 });
    const sheet = await seer.openSheet();
    await seer.loadDice(3, 8);
    await press(seer, sheet, "Roll PSI growth: d8 + d8");
    expect(await state(SEER)).toMatchObject({ psi: 24, pool: 24 });
    expect(await seer.read(SEER, "system.growth")).toEqual([
      { sides: 8, face: 3 },
      { sides: 8, face: 8 },
    ]);
    expect(await button(sheet, "Roll PSI growth").count()).toBe(0);
    await use(seer, "Farsense", { dice: [1] });
    expect(await fullText(seer.card())).toContain("1 +12 = 13");
  });

  test("option one starts with one die, and owes the rest", async () => {
    const { gm } = seats;
    await seats.rule("growth", "one");
    const system = { level: 3, psionicLevels: 3, abilities: { con: 18, wis: 18 } };
    const novice = await gm.createActor({ name: "Novice", type: "t20Character", system }, false);
    const sheet = await gm.openSheet(novice);
    await press(gm, sheet, "Become a psionic");
    await submit(gm, [4, 6, 1]);
    expect(await fullText(gm.card())).toMatch(/PSI 4, .*for level 1.*Psychokinesis Gained 6 Total 10 against DC 10/);
    await gm.loadDice(5, 6);
    await press(gm, sheet, "Roll PSI growth: d6 + d6");
    expect(await state(novice)).toMatchObject({ psi: 15, pool: 15 });
  });
});
