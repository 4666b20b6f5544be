import { beforeEach, expect, test } from "vitest";
import { storyOf } from "../../support/steps.ts";
import {
  answer,
  button,
  declare,
  figures,
  GUARD,
  JUMPER,
  KINETIC,
  SEER,
  fullText,
  sharedTable,
  stateOf,
  submit,
  textOf,
  use,
} from "./play.ts";

const seats = sharedTable([KINETIC, JUMPER, SEER]);
const PLACES = {
  [KINETIC]: { x: 1000, y: 1000 },
  [JUMPER]: { x: 2000, y: 1000 },
  [SEER]: { x: 3000, y: 1000 },
  [GUARD]: { x: 1000, y: 2000 },
};
const placeOf = (name: string) => seats.gm.run((name) => ({ x: tokenNamed(name).x, y: tokenNamed(name).y }), name);
async function squaresBetween(one: string, other: string) {
  const [from, to] = [await placeOf(one), await placeOf(other)];
  return Math.max(Math.abs(from.x - to.x), Math.abs(from.y - to.y)) / 100;
}

beforeEach(async () => {
  for (const [name, place] of Object.entries(PLACES)) await seats.gm.updateToken(name, place);
  await seats.gm.update(JUMPER, { "system.abilities.psi": 30, "system.pool.value": 30 });
});

test("a person is lifted at their own mass, and slips a grip that was paid for less", async () => {
  const [kinetic] = seats.players;
  const dialog = await declare(kinetic, "Telekinetic Movement", { at: [GUARD] });
  expect(await figures(dialog)).toMatchObject({ DC: "15", "PSI cost": "5" });
  expect(await textOf(dialog)).toContain("counts at their own mass");
  await use(kinetic, "Telekinetic Movement", { at: [GUARD], with: { kg: 5 }, dice: [19, 19] });
  expect(await storyOf(kinetic.card())).toBe("You have not paid for enough mass to move Port guard.");
  expect((await stateOf(kinetic, KINETIC)).running).toEqual([]);
});

test("one who is held can be slammed each round, at a speed that hurts, until they are let go", async () => {
  const [{ gm }, [kinetic]] = [seats, seats.players];
  await use(kinetic, "Telekinetic Movement", { at: [GUARD], dice: [19, 19] });
  for (const user of [gm, kinetic]) expect(await textOf(user.card())).not.toMatch(/slam/i);
  expect(await fullText(kinetic.card())).toContain("At 12 m a round or more, Port guard could be slammed");
  expect(await button(kinetic.card(), "Slam").count()).toBe(0);
  await answer(kinetic, "Undo");

  await use(kinetic, "Telekinetic Movement", { at: [GUARD], with: { speed: 2 }, dice: [19, 19] });
  for (const stamina of [13, 10]) {
    await answer(kinetic, "Slam Port guard 2d6", [1, 2]);
    await answer(gm, "Take the damage");
    expect((await stateOf(gm, GUARD)).stamina).toBe(stamina);
  }
  expect(await storyOf(kinetic.card())).toBe("You slam Port guard into something solid.");
  await gm.update(KINETIC, { "system.stamina.value": 0 });
  expect(await button(kinetic.card(), "Slam").count()).toBe(0);
});

test("Apport brings a token beside the user, by its owner's click, and Undo puts it back", async () => {
  const [{ gm }, [, jumper]] = [seats, seats.players];
  await use(jumper, "Apport", { at: [GUARD], dice: [20] });
  expect(await storyOf(jumper.card())).toBe("You fetch Port guard through Jump space.");
  expect(await placeOf(GUARD)).toEqual(PLACES[GUARD]);
  await answer(gm, "Move Port guard’s token");
  expect(await squaresBetween(GUARD, JUMPER)).toBe(1);
  await answer(gm, "Undo");
  expect(await placeOf(GUARD)).toEqual(PLACES[GUARD]);
});

test("Teleport goes to a targeted token, and takes along one who is within touch at their mass", async () => {
  const [, jumper, seer] = seats.players;
  await use(jumper, "Teleport", { at: [GUARD], dice: [20] });
  expect(await textOf(jumper.card())).toContain("You vanish, and appear beside Port guard. Undo");
  expect(await squaresBetween(JUMPER, GUARD)).toBe(1);
  await answer(jumper, "Undo");
  expect(await placeOf(JUMPER)).toEqual(PLACES[JUMPER]);

  await seats.gm.updateToken(SEER, { x: 2100 });
  expect(await figures(await declare(jumper, "Teleport", { at: [GUARD, SEER] }))).toMatchObject({ DC: "25" });
  const far = await declare(jumper, "Teleport", { at: [GUARD, SEER], with: { range: "planetary" } });
  expect(await textOf(far)).toContain("which leaves Sefa Maruun behind");
  const dialog = await declare(jumper, "Teleport", { at: [SEER, GUARD], with: { kg: "20 lb" } });
  expect(await textOf(dialog)).toContain("Read as about 9.07 kg.");
  await submit(jumper, [20]);
  expect(await storyOf(jumper.card())).toBe(
    "You vanish, and appear beside Port guard. You have not paid for enough mass to move Sefa Maruun.",
  );
  await answer(jumper, "Undo");

  // With somebody on the line between them, the arrivals stand off it.
  await seats.gm.updateToken(GUARD, { x: 900, y: 1000 });
  await use(jumper, "Teleport", { at: [GUARD, SEER], dice: [20] });
  expect(await storyOf(jumper.card())).toBe("You vanish, and appear beside Port guard. You take Sefa Maruun along.");
  await answer(seer, "Move Sefa Maruun’s token");
  expect([
    await squaresBetween(JUMPER, GUARD),
    await squaresBetween(SEER, GUARD),
    await squaresBetween(SEER, JUMPER),
    await squaresBetween(JUMPER, KINETIC),
    await squaresBetween(SEER, KINETIC),
  ]).not.toContain(0);
  expect(await squaresBetween(SEER, GUARD)).toBe(1);
});
