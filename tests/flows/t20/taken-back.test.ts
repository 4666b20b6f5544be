import { expect, test } from "vitest";
import { storyOf } from "../../support/steps.ts";
import { lender } from "./gear.ts";
import { AGENT, answer, GUARD, KINETIC, press, sharedTable, stateOf, submit, TELEPATH, use } from "./play.ts";

const seats = sharedTable([TELEPATH, KINETIC]);
const lend = lender(seats);
const running = async (actor: string) => (await stateOf(seats.gm, actor)).running;

test("an order that its victim takes back is gone from the story and from its giver, until it is redone", async () => {
  const [telepath, kinetic] = seats.players;
  await use(telepath, "Coerce", { at: [KINETIC] });
  await answer(kinetic, "Let it take hold");
  await answer(kinetic, "Undo");
  expect(await storyOf(telepath.card())).toBe(
    "You strike at Brakka Dunn’s mind. What it did to Brakka Dunn has been undone.",
  );
  expect([await running(TELEPATH), await running(KINETIC)]).toEqual([[], []]);
  await answer(kinetic, "Redo");
  expect(await storyOf(telepath.card())).toBe("Brakka Dunn must do as you ordered.");
  expect([await running(TELEPATH), await running(KINETIC)]).toEqual([["hold"], ["coerced"]]);
});

test("healing that its patient takes back is no longer told", async () => {
  const [telepath, kinetic] = seats.players;
  const system = { discipline: "commune", effects: [{ kind: "healTarget", amount: 1, other: 2 }] };
  await lend(TELEPATH, { name: "Soothe", type: "t20Usage", system });
  await seats.gm.update(KINETIC, { "system.stamina.value": 1 });
  await use(telepath, "Soothe", { at: [KINETIC] });
  await answer(kinetic, "Apply");
  await answer(kinetic, "Undo");
  expect(await storyOf(kinetic.card())).toBe("Ilen Sarr uses Soothe on you. What it did to you has been undone.");
});

test("first aid that its patient takes back is no longer told", async () => {
  const [telepath, kinetic] = seats.players;
  await seats.gm.update(KINETIC, { "system.lifeblood.value": -2 });
  await telepath.target(KINETIC);
  await press(telepath, await telepath.openSheet(), "First aid");
  await submit(telepath, [20]);
  await answer(kinetic, "Apply");
  await answer(kinetic, "Undo");
  expect(await storyOf(kinetic.card())).toBe("Ilen Sarr gives you first aid. What it did to you has been undone.");
});

test("a different order is added to the first, and the same one renews it however it is typed", async () => {
  const [{ gm }, [telepath]] = [seats, seats.players];
  await gm.update(TELEPATH, { "system.abilities.psi": 40, "system.pool.value": 40 });
  for (const intent of ["Let us through", "Forget the manifest", "let us  through!"]) {
    await use(telepath, "Coerce", { at: [GUARD], with: { intent } });
    await answer(gm, "Let it take hold");
  }
  await use(gm, "Coerce", { by: AGENT, at: [GUARD], with: { intent: "Let us through" } });
  const notes = async (actor) => (await stateOf(gm, actor)).effects.map(({ note }) => note.toLowerCase().slice(0, 6));
  expect(await notes(TELEPATH)).toEqual(["forget", "let us"]);
  expect(await notes(GUARD)).toEqual(["forget", "let us", "let us"]);
});
