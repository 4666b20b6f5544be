import { expect, test } from "vitest";
import { clearLog, storyOf } from "../../support/steps.ts";
import {
  answer,
  button,
  figures,
  JUMPER,
  press,
  SEER,
  sharedTable,
  stateOf,
  submit,
  switchedOn,
  TELEPATH,
  use,
} from "./play.ts";

/** The Seer (13) leads the Telepath (14) and the Jumper (12), who is taught what a link needs. */
const seats = sharedTable([SEER, TELEPATH, JUMPER], {
  settings: switchedOn("gestalts", "amplifiers", "drugs"),
  prepare: (gm) =>
    gm.run(
      async ([from, to]) => {
        const taught = ({ type, system }) =>
          type === "t20Talent" || ["commune", "unconscious"].includes(type === "t20Discipline" && system.discipline);
        await actorNamed(to).createEmbeddedDocuments(
          "Item",
          actorNamed(from)
            .items.filter(taught)
            .map((item) => item.toObject()),
        );
      },
      [TELEPATH, JUMPER],
    ),
});
const state = (actor: string) => stateOf(seats.gm, actor);
const pools = () => Promise.all([SEER, TELEPATH, JUMPER].map(async (actor) => (await state(actor)).pool));
const communeBonus = () => seats.gm.run((name) => actorNamed(name).system.skillsIn("commune")[0].bonus, SEER);

async function link() {
  const [seer] = seats.players;
  await seer.target();
  await press(seer, await seer.openSheet(), "Form a gestalt");
  await seer.window().locator("[name=discipline]").selectOption("commune");
  await submit(seer);
  for (const member of seats.players) await answer(member, "Join", [20]);
  await answer(seer, "Link");
  expect(await pools()).toEqual([21, 1, 1]);
}

test("shares return by themselves, and once, though the log has been cleared", async () => {
  const [seer] = seats.players;
  await link();
  await clearLog(seats.gm);
  await press(seer, await seer.openSheet(), "End Gestalt");
  expect(await pools()).toEqual([8, 9, 7]);
  for (const actor of [SEER, TELEPATH, JUMPER]) expect((await state(actor)).running).toEqual([]);
  await seats.gm.advanceTime(60);
  expect(await pools()).toEqual([8, 9, 7]);
});

test("an ended gestalt's card offers nothing to take back", async () => {
  const [seer, telepath] = seats.players;
  await link();
  await answer(seer, "End the link");
  expect(await storyOf(telepath.card())).toContain("gone back to its members");
  expect(await button(telepath.card(), "Take back").or(button(telepath.card(), "Leave")).count()).toBe(0);
});

test("a member who leaves takes their part, and the rank and the upkeep then count the rest", async () => {
  const [seer, telepath, jumper] = seats.players;
  const alone = await communeBonus();
  await link();
  const lent = (await communeBonus()) - alone;
  await use(seer, "Probe");
  await answer(jumper, "Leave the link", [], jumper.card("Gestalt"));
  // 15 of 21 are left, and the Jumper put in 6.
  expect(await pools()).toEqual([11, 1, 5]);
  expect((await communeBonus()) - alone).toBe(lent / 2);
  expect((await state(SEER)).effects.find(({ kind }) => kind === "gestalt").upkeep.cost).toBe(10);
  expect(await storyOf(seer.card("Gestalt"))).toContain("You lead a gestalt with Ilen Sarr,");
  expect(await figures(seer.card("Gestalt"))).toMatchObject({ DC: "18" });

  // One member is no gestalt.
  await press(telepath, await telepath.openSheet(), "End Gestalt link");
  expect(await pools()).toEqual([6, 7, 5]);
  expect(await communeBonus()).toBe(alone);
});

test("a member who dies leaves, and it ends when the leader is knocked out", async () => {
  const { gm } = seats;
  await link();
  await gm.update(JUMPER, { "system.lifeblood.value": -10 });
  expect(await pools()).toEqual([15, 1, 7]);
  await gm.update(SEER, { "system.stamina.value": 0 });
  expect(await pools()).toEqual([8, 9, 7]);
  expect([(await state(SEER)).running, (await state(TELEPATH)).running]).toEqual([[], []]);
});

test("the leader's amp pod adds to the gestalt's pool", async () => {
  const [seer] = seats.players;
  await link();
  await use(seer, "Amp pod");
  expect(await state(SEER)).toMatchObject({ pool: 36, max: 36 });
  await answer(seer, "End the link", [], seer.card("Gestalt"));
  expect(await pools()).toEqual([23, 9, 7]);
});

test("Undo gives every member back all that they paid", async () => {
  await link();
  await answer(seats.gm, "Undo");
  expect(await pools()).toEqual([13, 14, 12]);
});

test("lifting a Shield drug gives back the points that it took, so its victim stays awake", async () => {
  const [{ gm }, [seer, telepath]] = [seats, seats.players];
  for (const face of [10, 6]) {
    await use(seer, "Shield drug", { at: [TELEPATH], dice: [face] });
    await answer(telepath, "Take the dose");
  }
  expect(await state(TELEPATH)).toMatchObject({ pool: 0, max: 0, icons: expect.not.arrayContaining(["unconscious"]) });
  const sheet = await gm.openSheet(TELEPATH);
  for (const pool of [4, 14]) {
    await press(gm, sheet, "End Shield drug");
    expect(await state(TELEPATH)).toMatchObject({
      pool,
      max: pool,
      icons: expect.not.arrayContaining(["unconscious"]),
    });
  }
});
