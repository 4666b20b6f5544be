import { describe, expect, test } from "vitest";
import { HOUR } from "../../../src/rules/clock.ts";
import { storyOf } from "../../support/steps.ts";
import { openPanel } from "../shared/powers.ts";
import { lender } from "./gear.ts";
import {
  AGENT,
  answer,
  button,
  declare,
  figures,
  fill,
  fullText,
  GUARD,
  KINETIC,
  press,
  problemAt,
  SEER,
  sharedTable,
  stateOf,
  submit,
  switchedOn,
  TELEPATH,
  textOf,
  use,
} from "./play.ts";

const seats = sharedTable([TELEPATH, KINETIC], { settings: switchedOn("drugs", "amplifiers") });
const lend = lender(seats);
const state = (actor: string) => stateOf(seats.gm, actor);
const scores = (actor: string) => seats.gm.run((name) => actorNamed(name).getRollData().score, actor);
const crashes = (user) => user.messages.locator(".psi-card", { hasText: /crash(es|ed)? (as|and)/ });
const drug = (name: string, effects: object[], duration = { unit: "hours", count: 1 }) => ({
  name,
  type: "t20Drug",
  system: { drug: "custom", effects, duration },
});

describe("a GM's own drug", () => {
  test("is written on its sheet, works, and crashes", async () => {
    const [{ gm }, [player]] = [seats, seats.players];
    const before = await scores(TELEPATH);
    await lend(TELEPATH, { name: "Slow", type: "t20Drug" });
    const sheet = await gm.openSheet(TELEPATH, "Slow");
    await fill(gm, sheet, { "system.drug": "custom" });
    for (const _ of [1, 2, 3, 4]) await press(gm, sheet, "Remove row 1");
    expect(await textOf(sheet)).toContain("It does nothing yet");
    for (const _ of [1, 2]) await press(gm, sheet, "Add an effect");
    await fill(gm, sheet, { "system.duration.unit": "instant", "system.effects.0.dice": "2d6 3" });
    expect(await textOf(sheet)).toContain("This does nothing in an instant");
    expect(await problemAt(sheet, "system.effects.0.dice")).toContain("“2d6 3” is not a roll");
    await fill(gm, sheet, {
      "system.duration.unit": "minutes",
      "system.duration.count": 10,
      "system.effects.0.stat": "dex",
      "system.effects.0.dice": "2D + 3",
      "system.effects.1.kind": "crash",
      "system.effects.1.stat": "str",
      "system.effects.1.dice": "d4",
    });
    expect(await sheet.locator(".psi-note").count()).toBe(0);

    expect(await figures(await declare(player, "Slow"))).toEqual({ Dex: "+2d6+3", "Str when it ends": "−1d4" });
    await submit(player, [1, 2, 4]);
    expect(await storyOf(player.card())).toBe("You take a dose of Slow. You gain 6 Dex.");
    expect(await scores(TELEPATH)).toMatchObject({ dex: before.dex + 6, str: before.str });
    await gm.advanceTime(600);
    expect(await scores(TELEPATH)).toMatchObject({ dex: before.dex, str: before.str - 4 });
    expect(await storyOf(player.card())).toBe(
      "You crash as the effect wears off, and lose 4 Str until the GM lifts it.",
    );
  });

  test("allows its save, and hurts as a hit does", async () => {
    const [{ gm }, [player]] = [seats, seats.players];
    await lend(
      TELEPATH,
      drug("Tranq", [
        { kind: "stun", amount: 5, other: 1 },
        { kind: "staminaDamage", dice: "1d4" },
      ]),
    );
    await use(player, "Tranq", { at: [GUARD], dice: [3] });
    await answer(gm, "Take the dose");
    await answer(gm, "Roll Fortitude", [11]);
    expect(await storyOf(gm.card())).toBe(
      "Ilen Sarr doses Port guard with Tranq. Port guard loses 3 Stamina. Port guard is stunned for 1 round.",
    );
    expect(await state(GUARD)).toMatchObject({ stamina: 13, icons: ["stun"] });
    await gm.target(AGENT);
    await answer(gm, "Retarget");
    expect(await state(GUARD)).toMatchObject({ stamina: 16, icons: [] });
  });

  test("can heal, and counts only its own doses towards addiction", async () => {
    const [{ gm }, [, kinetic]] = [seats, seats.players];
    await gm.update(KINETIC, { "system.lifeblood.value": 2 });
    await lend(
      KINETIC,
      drug("Knit", [
        { kind: "mend", dice: "1d6+1" },
        { kind: "addiction", amount: 10, other: 2 },
      ]),
    );
    await use(kinetic, "Knit", { dice: [4, 19] });
    expect(await state(KINETIC)).toMatchObject({ lifeblood: 7, running: ["dose"] });
    expect(Object.keys(await figures(await declare(kinetic, "Knit")))).toEqual(["Lifeblood", "Will, DC 12"]);
    expect(Object.keys(await figures(await declare(kinetic, "PSI-High")))).toContain("Will, DC 15");
  });

  test("quotes its taker's save against addiction, to those who may know it", async () => {
    const [{ gm }, [player]] = [seats, seats.players];
    await lend(TELEPATH, drug("Bliss", [{ kind: "addiction", amount: 15, other: 5 }]));
    await gm.update(GUARD, { "system.abilities.wis": 10, "system.saves.will": 0 });
    expect(await figures(await declare(gm, "Bliss", { by: TELEPATH, at: [GUARD] }))).toEqual({ "Will, DC 15": "30%" });
    const dialog = await declare(player, "Bliss", { at: [GUARD] });
    expect(await figures(dialog)).toEqual({ Will: "?" });
    expect(await textOf(dialog)).toContain("against addiction");
    await submit(player, [15]);
    await answer(gm, "Take the dose");
    expect(await fullText(gm.card())).toContain("Will against addiction");
  });

  test("puts its taker into a sleep that only a GM ends", async () => {
    const [{ gm }, [player]] = [seats, seats.players];
    await lend(TELEPATH, drug("Nod", [{ kind: "sleep" }]));
    await use(player, "Nod", { dice: [] });
    expect(await button(await player.openSheet(), "End Nod").count()).toBe(0);
    await press(gm, await gm.openSheet(TELEPATH), "End Nod");
    expect((await state(TELEPATH)).running).toEqual([]);
  });
});

test("a GM's own amplifier starts from the author's, replaces another, and can fail by itself", async () => {
  const [{ gm }, [player]] = [seats, seats.players];
  await lend(TELEPATH, "Amp pod", { name: "Crystal" });
  const sheet = await gm.openSheet(TELEPATH, "Crystal");
  expect(await textOf(sheet)).toContain("Can malfunction Rounds stunned: 5");
  await fill(gm, sheet, {
    "system.amplifier": "custom",
    "system.effects.0.kind": "raisePsi",
    "system.effects.0.dice": "2d6+3",
    "system.effects.1.amount": 2,
  });
  await use(player, "Booster helmet");
  await use(player, "Crystal", { dice: [1, 1] });
  expect(await state(TELEPATH)).toMatchObject({ pool: 19, max: 19, running: ["amplifier"] });
  await press(gm, await gm.openSheet(TELEPATH), "Malfunction");
  await submit(gm, [19]);
  expect(await storyOf(player.card())).toBe("You survive the shock, and are stunned for 2 rounds.");
  expect(await state(TELEPATH)).toMatchObject({ max: 14, running: ["stun"] });
});

test("a written usage tells only what happens, and says its own line", async () => {
  const [player, kinetic] = seats.players;
  const effects = [
    { kind: "staminaDamage", dice: "2" },
    { kind: "lower", stat: "str", dice: "2" },
  ];
  const system = { discipline: "assault", contact: "body", effects, summary: "The limbs go slack." };
  await lend(TELEPATH, { name: "Sap", type: "t20Usage", system });
  await use(player, "Sap", { at: [KINETIC] });
  expect(await storyOf(kinetic.card())).toBe("Ilen Sarr uses Sap on you. The limbs go slack.");
});

describe("a crash", () => {
  test("stays with a duplicate, as an addiction does, until a GM ends it there", async () => {
    const [{ gm }, [, kinetic]] = [seats, seats.players];
    await use(kinetic, "PSI-High", { dice: [5, 1] });
    await gm.advanceTime(HOUR);
    const copy = await gm.run(
      async (name) => (await actorNamed(name).clone({ name: "Copy" }, { save: true })).uuid,
      KINETIC,
    );
    expect((await state(copy)).running).toEqual(["addiction", "crash"]);
    expect((await scores(copy)).con).toBe((await scores(KINETIC)).con);
    await press(gm, await gm.openSheet(copy), "End PSI-High crash");
    expect((await state(copy)).running).toEqual(["addiction"]);
    expect((await state(KINETIC)).running).toContain("crash");
    await gm.run(
      (uuid) =>
        fromUuidSync(uuid)
          .delete()
          .then(() => {}),
      copy,
    );
  });

  test("gets one card, from which only a GM lifts it", async () => {
    const [{ gm }, [telepath, kinetic]] = [seats, seats.players];
    await gm.update(KINETIC, { "system.abilities.con": 10 });
    await use(kinetic, "PSI-High", { dice: [5, 19] });
    await gm.advanceTime(HOUR);
    await gm.advanceTime(HOUR);
    expect(await crashes(telepath).count()).toBe(1);
    expect(await storyOf(kinetic.card())).toBe(
      "You crash as the effect wears off, and lose 10 Con until the GM lifts it. You cannot move.",
    );
    expect(await kinetic.card().locator(".psi-card button").count()).toBe(0);
    expect(await button(gm.card(), "Undo").count()).toBe(0);
    await answer(gm, "Lift the crash");
    expect((await scores(KINETIC)).con).toBe(10);
    expect(await storyOf(telepath.card())).toBe("Brakka Dunn crashed and lost 10 Con, but that is over now.");
  });

  test.each([
    ["public", [1, 1, 1]],
    ["gm", [1, 1, 0]],
    ["blind", [1, 0, 0]],
  ])("after a %s dose that the GM ends is seen by %j", async (rollMode, seen) => {
    const [{ gm }, [telepath, kinetic]] = [seats, seats.players];
    await use(kinetic, "PSI-High", { with: { rollMode }, dice: [5, 19] });
    await press(gm, await gm.openSheet(KINETIC), "End PSI-High");
    expect(await Promise.all([gm, kinetic, telepath].map((user) => crashes(user).count()))).toEqual(seen);
  });

  test("of an opponent's is the GM's business", async () => {
    const [{ gm }, [player]] = [seats, seats.players];
    await lend(AGENT, "PSI-High");
    await use(gm, "PSI-High", { by: AGENT, dice: [5, 19] });
    await gm.advanceTime(HOUR);
    expect([await crashes(gm).count(), await player.messages.locator(".psi-card").count()]).toEqual([1, 1]);
  });
});

describe("a psi-shield", () => {
  test("keeps out Commune and Assault while it is worn, and is among the minds in play", async () => {
    const [{ gm }, [player]] = [seats, seats.players];
    const panel = await openPanel(gm);
    await lend(GUARD, "Psi-shield helmet");
    expect(await textOf(panel)).toContain("Port guard: Behind a psi-shield");
    for (const power of ["Projective Empathy", "Psi Shout"]) {
      await use(player, power, { at: [GUARD], dice: [19, 1, 1] });
      expect(await storyOf(gm.card())).toBe("Port guard’s psi-shield keeps Ilen Sarr out.");
      expect(await gm.card().locator(".psi-button.is-primary").count()).toBe(0);
    }
    await gm.run(
      (name) =>
        actorNamed(name)
          .items.getName("Psi-shield helmet")
          .update({ "system.equipped": false })
          .then(() => {}),
      GUARD,
    );
    expect(await textOf(panel)).not.toContain("psi-shield");
    await use(player, "Psi Shout", { at: [GUARD], dice: [19, 1, 1] });
    expect(await button(gm.card(), "Roll Fortitude").count()).toBe(1);
  });

  test("stops its wearer's own Telepathy, and nothing else", async () => {
    const { gm } = seats;
    await lend(SEER, "Psi-shield helmet");
    expect(await textOf(await declare(gm, "Empathy", { by: SEER }))).toContain("Take it off first");
    expect(await textOf(await declare(gm, "Farsense", { by: SEER }))).not.toContain("Take it off first");
  });
});

test("the usage editor gives a new kind its own numbers, and warns beside the row", async () => {
  const { gm } = seats;
  await lend(TELEPATH, { name: "Whisper", type: "t20Usage" });
  const sheet = await gm.openSheet(TELEPATH, "Whisper");
  await press(gm, sheet, "Add an effect");
  expect(await textOf(sheet.locator(".psi-t20-part"))).toContain("slips past every shield");
  await fill(gm, sheet, { "system.contact": "assault", "system.effects.0.kind": "addiction" });
  expect(await sheet.locator(".psi-t20-part .psi-note").count()).toBe(0);
  expect(await sheet.locator('[name="system.effects.0.amount"]').inputValue()).toBe("15");
});
