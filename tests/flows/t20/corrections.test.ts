import { describe, expect, test } from "vitest";
import { HOUR } from "../../../src/rules/clock.ts";
import { storyOf } from "../../support/steps.ts";
import {
  AGENT,
  answer,
  button,
  CLERK,
  declare,
  fullText,
  GUARD,
  KINETIC,
  problemAt,
  SEER,
  sharedTable,
  stateOf,
  switchedOn,
  TELEPATH,
  textOf,
  use,
} from "./play.ts";

const seats = sharedTable([TELEPATH, SEER, KINETIC], { settings: switchedOn("drugs") });
const state = (actor: string) => stateOf(seats.gm, actor);
const changeItem = (user, actor: string, name: string, changes: object) =>
  user.run(
    ([actor, name, changes]) =>
      actorNamed(actor)
        .items.find((item) => item.name === name && item.type !== "t20Discipline")
        .update(changes)
        .then(() => {}),
    [actor, name, changes],
  );
/** Gives an actor a usage that costs 1 at DC 5, for the length of a test. */
async function written(actor: string, system: object) {
  const item = {
    name: "Written",
    type: "t20Usage",
    system: { discipline: "assault", price: [{ kind: "base", dc: 5, cost: 1 }], ...system },
  };
  await seats.gm.run(
    async ([actor, item]) => {
      await actorNamed(actor).items.getName(item.name)?.delete();
      await actorNamed(actor).createEmbeddedDocuments("Item", [item]);
    },
    [actor, item],
  );
}

describe("a new target", () => {
  test("is the only one hurt after Undo and Redo, and the first can be hit again", async () => {
    const { gm } = seats;
    const stamina = async () => [(await state(GUARD)).stamina, (await state(CLERK)).stamina];
    const [guard, clerk] = await stamina();
    await use(gm, "Psi Shout", { by: AGENT, at: [GUARD], dice: [19, 1, 2] });
    await answer(gm, "Roll Fortitude", [20]);
    await gm.target(CLERK);
    await answer(gm, "Retarget");
    await answer(gm, "Roll Fortitude", [20]);
    await answer(gm, "Undo");
    await answer(gm, "Redo");
    expect(await stamina()).toEqual([guard, clerk - 3]);
    await gm.target(GUARD);
    await answer(gm, "Retarget");
    expect(await stamina()).toEqual([guard - 3, clerk]);
  });

  test("takes over an order and a shield from the first", async () => {
    const { gm } = seats;
    await use(gm, "Coerce", { by: AGENT, at: [GUARD] });
    await gm.target(CLERK);
    await answer(gm, "Retarget");
    await answer(gm, "Let it take hold");
    expect([(await state(GUARD)).running, (await state(CLERK)).running]).toEqual([[], ["coerced"]]);
    expect((await state(AGENT)).effects).toMatchObject([{ targets: [(await state(CLERK)).uuid] }]);

    const [telepath] = seats.players;
    await use(telepath, "Multi-Shield", { at: [SEER] });
    await telepath.target(KINETIC);
    await answer(telepath, "Retarget");
    expect((await state(TELEPATH)).effects).toMatchObject([{ targets: [(await state(KINETIC)).uuid] }]);
  });

  test("is not reached beyond the range that was paid for", async () => {
    const [{ gm }, [telepath]] = [seats, seats.players];
    const x = await gm.run((name) => tokenNamed(name).x, CLERK);
    await gm.updateToken(CLERK, { x: 60_000 });
    await use(telepath, "Psi Shout", { at: [GUARD], dice: [19, 1, 2] });
    await telepath.target(CLERK);
    await answer(telepath, "Retarget");
    expect(await storyOf(telepath.card())).toBe("Customs clerk is beyond your range.");
    expect(await button(gm.card(), "Roll Fortitude").count()).toBe(0);
    const dialog = await declare(telepath, "Psi Shout", { at: [CLERK], with: { range: "sight" } });
    expect(await textOf(dialog)).toContain("Customs clerk is beyond this range");
    await gm.updateToken(CLERK, { x });
  });
});

test("an order that a shield keeps out leaves nothing running", async () => {
  const [{ gm }, [telepath]] = [seats, seats.players];
  await use(gm, "Personal Shield", { by: AGENT });
  await use(telepath, "Coerce", { at: [AGENT] });
  await answer(gm, "Roll for the breach", [1, 20]);
  expect(await state(TELEPATH)).toMatchObject({ pool: 4, running: [] });
  expect((await state(AGENT)).running).toEqual(["shield"]);
});

test("a usage with a Veil and a Shield does both, and one with two rows of damage deals both", async () => {
  const { gm } = seats;
  await written(AGENT, {
    contact: "assault",
    duration: { unit: "minutes", count: 10 },
    effects: [{ kind: "veil" }, { kind: "shield" }],
  });
  await use(gm, "Written", { by: AGENT, at: [GUARD] });
  expect([(await state(AGENT)).running, (await state(GUARD)).running]).toEqual([["shield", "veil"], ["veiled"]]);
  await gm.advanceTime(600);
  expect([(await state(AGENT)).running, (await state(GUARD)).running]).toEqual([[], []]);

  await written(AGENT, {
    contact: "assault",
    effects: ["1d4", "1d6+2"].map((dice) => ({ kind: "staminaDamage", dice })),
  });
  await use(gm, "Written", { by: AGENT, at: [GUARD], dice: [19, 3, 4] });
  await answer(gm, "Take the damage");
  expect((await state(GUARD)).stamina).toBe(16 - 9);
});

test("the button says what a hit will really cost, and that it kills", async () => {
  const { gm } = seats;
  await gm.update(GUARD, { "system.stamina.value": 2, "system.lifeblood.value": 7 });
  await use(gm, "Shotgun", { by: KINETIC, at: [GUARD], dice: [18, 2, 5, 6] });
  await answer(gm, "Take the damage 2 Stamina and 15 Lifeblood · down and dying");
  expect(await state(GUARD)).toMatchObject({ stamina: 0, lifeblood: -8 });
  await answer(gm, "Undo");

  await changeItem(gm, KINETIC, "Shotgun", { "system.dice": "3d8" });
  await use(gm, "Shotgun", { by: KINETIC, at: [GUARD], dice: [18, 2, 5, 7] });
  await answer(gm, "Take the damage 2 Stamina and 17 Lifeblood · kills");
  expect(await state(GUARD)).toMatchObject({ stamina: 0, lifeblood: -10, icons: ["dead"] });
  expect(await storyOf(gm.card())).toContain("Port guard is killed.");
});

test("renaming a usage neither lifts its lock nor lets it stack", async () => {
  const [telepath, seer] = seats.players;
  await use(seer, "Precognition");
  await changeItem(seer, SEER, "Precognition", { name: "Foresight" });
  expect(await problemAt(await declare(seer, "Foresight"), "discipline")).toContain("used too recently");
  await changeItem(seer, SEER, "Foresight", { name: "Precognition" });

  const raise = { with: { subject: "abilities.str", amount: 2 } };
  await use(telepath, "Enhance Attribute", raise);
  await changeItem(telepath, TELEPATH, "Enhance Attribute", { name: "Brawn" });
  await use(telepath, "Brawn", raise);
  expect((await state(TELEPATH)).running).toEqual(["enhanceAbility"]);
  await changeItem(telepath, TELEPATH, "Brawn", { name: "Enhance Attribute" });
});

test("a player's change to a usage is marked on the GM's card, and the GM's note stays off their sheet", async () => {
  const [{ gm }, [telepath]] = [seats, seats.players];
  const before = await gm.run((name) => actorNamed(name).items.getName("Coerce").toObject().system, TELEPATH);
  expect(await textOf(await telepath.openSheet(TELEPATH, "Coerce"))).not.toContain("Note for the GM");
  expect(await telepath.everything()).not.toContain(before.note);

  await changeItem(telepath, TELEPATH, "Coerce", {
    "system.price": before.price.with(0, { ...before.price[0], cost: 1 }),
  });
  await use(telepath, "Coerce", { at: [GUARD] });
  expect((await state(TELEPATH)).pool).toBe(13);
  expect(await textOf(gm.card())).toMatch(
    /Player 1 has changed this usage\. It differs from the author’s in its price\./,
  );
  expect(await fullText(telepath.card())).not.toContain("changed");

  await changeItem(gm, TELEPATH, "Coerce", { "system.price": before.price });
  await use(telepath, "Coerce", { at: [GUARD] });
  expect(await textOf(gm.card())).not.toMatch(/changed|differs/);
});

describe("what is rolled blind", () => {
  async function blindShout() {
    await use(seats.gm, "Psi Shout", { by: AGENT, at: [SEER], with: { rollMode: "blind" }, dice: [19, 2, 3] });
    await answer(seats.gm, "Roll Fortitude", [1]);
  }

  test("stuns with no sign, and only the GM is warned or can undo it, even once the log is cleared", async () => {
    const [{ gm }, [, seer]] = [seats, seats.players];
    await blindShout();
    expect(await state(SEER)).toMatchObject({ stamina: 19, running: ["stun"], icons: [] });
    expect(await textOf(await declare(gm, "Probe", { by: SEER }))).toContain("Stunned: the GM decides");
    await declare(seer, "Probe");
    await seer.openSheet();
    expect(await seer.everything()).not.toMatch(/Stun|Psi Shout starts/);

    await gm.run(() => ChatMessage.deleteDocuments(game.messages.map(({ id }) => id)).then(() => {}));
    const sheet = await seer.openSheet();
    await sheet.locator("[data-action=tab][data-tab=ledger]").click();
    expect(await textOf(sheet)).not.toMatch(/Psi Shout|Stun/);
    expect(await button(sheet, "Undo").count()).toBe(0);
  });

  test("is told, with its stun, once the GM reveals it", async () => {
    const [{ gm }, [, seer]] = [seats, seats.players];
    await blindShout();
    await answer(gm, "Reveal");
    expect(await storyOf(seer.card("Psi Shout"))).toBe(
      "Psionic agent batters your mind, and deals 5 Stamina. You are stunned for 1 round.",
    );
    expect((await state(SEER)).icons).toEqual(["stun"]);
  });

  test("costs the full price until it is revealed, where a failure would cost 1", async () => {
    const [{ gm }, [, seer]] = [seats, seats.players];
    await seats.rule("failureCost", "one");
    await use(seer, "Precognition", { dice: [1] });
    expect((await state(SEER)).pool).toBe(1);
    await answer(gm, "Reveal");
    expect((await state(SEER)).pool).toBe(12);
  });
});

test("a hidden psion's shield over a player's character is named nowhere", async () => {
  const [{ gm }, [, seer]] = [seats, seats.players];
  await written(AGENT, {
    duration: { unit: "minutes", count: 10 },
    effects: [{ kind: "groupShield" }, { kind: "lower", stat: "wis", dice: "2" }],
  });
  await gm.updateToken(AGENT, { hidden: true });
  await use(gm, "Written", { by: AGENT, at: [SEER] });
  expect((await state(SEER)).running).toEqual(["power"]);
  await seer.openSheet();
  expect(await seer.everything()).not.toContain("Written");
  await gm.updateToken(AGENT, { hidden: false });
});

test("only a GM can undo a drug after its crash, and the pool is then as it was", async () => {
  const [{ gm }, [, , kinetic]] = [seats, seats.players];
  await use(kinetic, "PSI-High", { dice: [4, 1] });
  expect(await button(kinetic.card(), "Undo").count()).toBe(1);
  await gm.advanceTime(HOUR);
  expect(await state(KINETIC)).toMatchObject({ pool: 11, running: ["dose", "addiction", "crash"] });
  expect(await button(kinetic.card("a dose of"), "Undo").count()).toBe(0);
  await answer(gm, "Undo", [], gm.card("a dose of"));
  expect(await state(KINETIC)).toMatchObject({ pool: 11, running: [] });
});

describe("a deleted token", () => {
  const spare = async (system = {}) => {
    const data = await seats.gm.run((name) => actorNamed(name).toObject(), AGENT);
    return seats.gm.createActor({
      ...data,
      _id: null,
      name: "Double",
      prototypeToken: { name: "Double" },
      system: { ...data.system, ...system },
    });
  };
  const remove = (uuid: string) =>
    seats.gm.run(
      (uuid) =>
        fromUuidSync(uuid)
          .token.delete()
          .then(() => {}),
      uuid,
    );

  test("is asked nothing more", async () => {
    const [{ gm }, [telepath]] = [seats, seats.players];
    const double = await spare();
    await use(telepath, "Psi Shout", { at: ["Double"], dice: [19, 1, 2] });
    expect(await button(gm.card(), "Roll Fortitude").count()).toBe(1);
    await remove(double);
    expect(await button(gm.card(), "Roll Fortitude").count()).toBe(0);
  });

  test("keeps up no shield and no order", async () => {
    const [{ gm }, [telepath, seer]] = [seats, seats.players];
    const double = await spare();
    await written(double, { duration: { unit: "untilEnded" }, effects: [{ kind: "groupShield" }] });
    await use(gm, "Written", { by: double, at: [GUARD] });
    await use(gm, "Coerce", { by: double, at: [SEER] });
    const sheet = await seer.openSheet();
    expect(await textOf(sheet)).toContain("Coerced");
    await use(telepath, "Psi Shout", { at: [GUARD], dice: [19, 1, 2] });
    expect(await button(gm.card(), "Roll for the breach").count()).toBe(1);
    await remove(double);
    expect(await button(gm.card(), "Roll Fortitude").count()).toBe(1);
    expect(await textOf(sheet)).not.toMatch(/Coerced(?!” is over)/);
  });
});
