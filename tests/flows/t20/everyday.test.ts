import { expect, test } from "vitest";
import { storyOf } from "../../support/steps.ts";
import { openPanel } from "../shared/powers.ts";
import { lender } from "./gear.ts";
import * as play from "./play.ts";
import {
  AGENT,
  answer,
  CLERK,
  declare,
  figures,
  fullText,
  GUARD,
  JUMPER,
  press,
  SEER,
  stateOf,
  TELEPATH,
  textOf,
  use,
} from "./play.ts";

/** Dialogs and cards say what will happen and what has, and offer nothing that cannot work. */

const seats = play.sharedTable([TELEPATH], { settings: play.switchedOn("amplifiers", "longFocus", "gestalts") });
const lend = lender(seats);

test("a melee attack names its target, and warns of one who stands far off", async () => {
  const [player] = seats.players;
  await lend(TELEPATH, "Cutlass");
  expect(await textOf(await declare(player, "Cutlass", { at: [GUARD] }))).toMatch(
    /Aimed at Port guard.*beyond arm’s reach/,
  );
  await play.submit(player, [1]);
  expect(await textOf(seats.gm.card())).toMatch(/Port guard is \d+ m away on the map/);
  expect(await fullText(player.card())).not.toContain("Damage");
});

test("a GM types a threat and its confirmation, and the critical hit lists no armour", async () => {
  const { gm } = seats;
  await lend(AGENT, "Shotgun");
  await use(gm, "Shotgun", { by: AGENT, at: [GUARD], with: { byHand: "20 18", distance: 1 }, dice: [] });
  expect(await storyOf(gm.card())).toContain("critical hit");
  await answer(gm, "Take the damage");
  expect(await fullText(gm.card())).toContain("armour ignored");
  const dialog = await declare(gm, "Shotgun", { by: AGENT, with: { byHand: "20 18 3" } });
  expect(await textOf(dialog)).toContain("takes 2 dice, not 3");
});

test("no remedy falls short of the target, and a range that does has no odds", async () => {
  const dialog = await declare(seats.gm, "Apport", { by: JUMPER, at: [GUARD] });
  expect(await textOf(dialog)).not.toMatch(/Touch range|behind/);
  await play.fill(seats.gm, dialog, { range: "touch", modifier: 20 });
  expect((await figures(dialog)).Odds).toBe("0%");
});

test("long focus does not count a boost that will be over by then", async () => {
  const [player] = seats.players;
  await seats.gm.update(TELEPATH, { "system.abilities.int": 18 });
  await lend(TELEPATH, "Booster helmet", { name: "Tin hat" });
  const quote = async (focusDc) => textOf(await declare(player, "Probe", { with: { focusDc } }));
  const terms = (text) => [/d20 \+\d+/.exec(text)[0], /leaves \d+/i.exec(text)[0]];
  const plain = terms(await quote(2));
  await use(player, "Tin hat", { dice: [] });
  expect(terms(await quote(0))).not.toEqual(plain);
  expect(terms(await quote(2))).toEqual(plain);
  expect(await quote(2)).toContain("Tin hat will be over before the focus is");
});

test("a prober is told of the Veil that they lift", async () => {
  const [{ gm }, [player]] = [seats, seats.players];
  await use(gm, "Veil", { by: AGENT, at: [CLERK] });
  await use(player, "Probe", { at: [CLERK] });
  expect(await storyOf(player.card())).not.toContain("veil");
  await answer(gm, "Lift Veil");
  expect(await storyOf(player.card())).toContain("You find a veil there, and lift it.");
});

test("a gestalt that nobody joins says so", async () => {
  const { gm } = seats;
  await gm.target(SEER);
  await press(gm, await gm.openSheet(TELEPATH), "Form a gestalt");
  await play.submit(gm);
  await answer(gm, "Join", [1]);
  expect(await storyOf(gm.card())).toBe("Sefa Maruun fails to join Ilen Sarr, so there is no gestalt.");
});

test("an Active Effect on Con leaves the healthy healthy, and switching it heals nobody", async () => {
  const { gm } = seats;
  const { lifeblood } = await stateOf(gm, TELEPATH);
  const now = async () => (await stateOf(gm, TELEPATH)).lifeblood - lifeblood;
  await gm.run(async () => {
    const changes = [{ key: "system.abilities.con", type: "add", value: "2" }];
    await actorNamed("Ilen").createEmbeddedDocuments("ActiveEffect", [{ name: "Tough", system: { changes } }]);
  });
  await gm.quiet();
  expect(await now()).toBe(2);
  await gm.update(TELEPATH, { "system.lifeblood.value": lifeblood + 1 });
  for (const [disabled, expected] of [
    [true, 0],
    [false, 1],
  ]) {
    await gm.run(async (disabled) => {
      await actorNamed("Ilen").effects.getName("Tough").update({ disabled });
    }, disabled);
    await gm.quiet();
    expect(await now()).toBe(expected);
  }
  await gm.run(async () => {
    await actorNamed("Ilen").effects.getName("Tough").delete();
  });
});

test("gear that is dropped twice makes one pile", async () => {
  const sheet = await seats.gm.editSheet(GUARD);
  for (const _ of [1, 2]) await seats.gm.drop(sheet, "t20-equipment", "Power cell");
  const piles = await seats.gm.run(() =>
    actorNamed("guard")
      .items.filter(({ name }) => name === "Power cell")
      .map(({ system }) => system.quantity),
  );
  expect(piles).toEqual([2]);
});

test("undoing an awakening takes its Talents too, and is no second roll", async () => {
  const { gm } = seats;
  await gm.run(async () => {
    await Actor.create({ name: "Tam", type: "t20Character" });
  });
  const sheet = await gm.editSheet("Tam");
  await press(gm, sheet, "Become a psionic");
  await play.submit(gm, [4, 4, 1]);
  const items = () => gm.run(() => actorNamed("Tam").items.size);
  const learned = await items();
  await answer(gm, "Undo");
  expect([learned > 0, await items()]).toEqual([true, 0]);
  expect(await play.button(sheet, "Become a psionic").count()).toBe(0);
  expect(await textOf(sheet)).not.toContain("training feat");
  await answer(gm, "Redo");
  expect(await items()).toBe(learned);
});

test("a new Talent starts from the name that was typed for its Item", async () => {
  const { gm } = seats;
  await gm.run(async () => {
    await (await Item.create({ name: "Machine Empathy", type: "t20Talent" })).sheet.render(true);
  });
  const sheet = gm.window("Machine Empathy");
  expect(await sheet.textContent()).toContain("“Machine Empathy” counts as Telepathy");
  await press(gm, sheet, "Details");
  await press(gm, sheet, "New Talent");
  await play.submit(gm);
  expect(await gm.run(() => game.items.getName("Machine Empathy").system.talent)).toBe("Machine Empathy");
});

test("a mirror is told of after the attempt that meets it", async () => {
  await use(seats.players[0], "Mirror Shield", { at: [AGENT] });
  await use(seats.gm, "Coerce", { by: AGENT, at: [SEER] });
  expect(await storyOf(seats.gm.card())).toMatch(/strikes at Sefa Maruun’s mind\. Ilen Sarr’s mirror is in the way/);
});

test("a GM can ask for a skill that nobody has, at its own ability", async () => {
  const { gm } = seats;
  await press(gm, await openPanel(gm), "Ask for a roll");
  await play.fill(gm, gm.window(), { skill: "swim" });
  expect(await gm.window().locator("[name=trait]").inputValue()).toBe("str");
});

test("a usage of a group's own that gives a vision asks whether it is of the past", async () => {
  const system = { discipline: "commune", effects: [{ kind: "vision" }] };
  await lend(TELEPATH, { name: "Echoes", type: "t20Usage", system });
  const dialog = await declare(seats.players[0], "Echoes");
  expect(await dialog.locator("[name=when]").count()).toBe(2);
});
