import { expect, test } from "vitest";
import { lender } from "./gear.ts";
import { AGENT, answer, CLERK, declare, GUARD, sharedTable, switchedOn, TELEPATH, textOf, use } from "./play.ts";

const seats = sharedTable([TELEPATH], { settings: switchedOn("drugs", "amplifiers") });
const lend = lender(seats);

async function count(name: string, text: string) {
  const [player] = seats.players;
  const box = (await player.editSheet()).getByLabel(new RegExp(`(Doses of|cells for) ${name}`));
  await box.fill(text);
  await box.blur();
  await player.quiet();
}

const left = (name: string) =>
  seats.gm.run((name) => actorNamed("Ilen").system.dosesOf(actorNamed("Ilen").items.getName(name)), name);

test("a counted drug runs out, Undo gives the dose back, and a blank count never runs out", async () => {
  const [player] = seats.players;
  await lend(TELEPATH, "PSI-High");
  await use(player, "PSI-High", { dice: [3, 20] });
  expect(await left("PSI-High")).toBeNull();

  await count("PSI-High", "1");
  await use(player, "PSI-High", { dice: [3, 20] });
  expect(await left("PSI-High")).toBe(0);
  expect(await textOf(await declare(player, "PSI-High"))).toContain("There is no dose of PSI-High left");
  await answer(player, "Undo");
  expect(await left("PSI-High")).toBe(1);
  await count("PSI-High", "+2");
  expect(await left("PSI-High")).toBe(3);
  await count("PSI-High", "");
  expect(await left("PSI-High")).toBeNull();
});

test("a drug that is given costs its giver a dose for each target", async () => {
  const [player] = seats.players;
  await lend(TELEPATH, "Shield drug");
  await count("Shield drug", "2");
  const dialog = await declare(player, "Shield drug", { at: [GUARD, CLERK, AGENT] });
  expect(await textOf(dialog)).toContain("That takes 3 doses of Shield drug, with only 2 left");
  await use(player, "Shield drug", { at: [GUARD], dice: [3] });
  expect(await left("Shield drug")).toBe(1);
  await player.target(GUARD, CLERK);
  await answer(player, "Retarget");
  expect(await left("Shield drug")).toBe(0);
  await answer(player, "Undo");
  expect(await left("Shield drug")).toBe(2);
});

test("an amplifier uses up its power cells", async () => {
  await lend(TELEPATH, "Booster helmet", { name: "Tin hat" });
  await count("Tin hat", "1");
  await use(seats.players[0], "Tin hat", { dice: [] });
  expect(await textOf(await declare(seats.players[0], "Tin hat"))).toContain("There is no power cell left for Tin hat");
});
