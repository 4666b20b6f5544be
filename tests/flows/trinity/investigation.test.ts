import { expect, test } from "vitest";
import { mode } from "../../../src/content/trinity/modes.ts";
import { openTable, type User } from "../../support/table.ts";
import { cast, click } from "../faults/powers.ts";
import { openPanel } from "../shared/powers.ts";
import { button, declare, faces, healthOf, pay, press, roll, say, shows, storyOn, textOf } from "./play.ts";

/** Everything that a player can bring onto their screen: the log, and each tab of their sheet. */
async function wholeScreen(user: User) {
  const sheet = await user.openSheet();
  let seen = "";
  for (const tab of await sheet.locator("[data-action=tab]").all()) {
    await tab.click();
    seen += await user.everything();
  }
  await user.closeWindows();
  return seen;
}

async function keptFrom(users: readonly User[], secret: RegExp) {
  for (const user of users) expect(secret.exec(await wholeScreen(user))?.[0]).toBeUndefined();
}

async function tab(user: User, name: string, actor?: string) {
  const sheet = await user.openSheet(actor);
  await press(user, sheet, name);
  return sheet;
}

/** Casts from the sheet, with the intent in its own box, and pays. */
async function use(user: User, [power, level], { actor = "", aim = "", intent = "", successes = 3 } = {}) {
  const dialog = await declare(user, await tab(user, "Psi", actor || undefined), power, level);
  await say(dialog, aim);
  await dialog.locator("[name=intent]").fill(intent);
  await roll(user, faces(6, successes));
  await pay(user);
  await user.closeWindows();
}

async function answer(user: User, text?: string) {
  if (text) await user.card().locator("textarea").fill(text);
  await press(user, user.card(), /^Tell/);
}

test("an investigation: who turned the guard?", { timeout: 300_000 }, async () => {
  const table = await openTable({ game: "trinity" });
  const [gm, telepath, seer, kinetic] = await table.joinAll("gm", "Telepath", "Seer", "Kinetic");
  const players = [telepath, seer, kinetic];
  const teach = (actor, { name, type, system }) =>
    gm.run(
      async ([actor, item]) => {
        await actorNamed(actor).createEmbeddedDocuments("Item", [item]);
      },
      [actor, { name, type, system }],
    );
  await teach("Rogue psion", mode("psychbending", 4));
  await teach("Seer", mode("iatrosis", 4));
  await gm.updateToken("Rogue psion", { hidden: true, name: "Doctor Voss" });
  const mind = { thoughts: "The cellar must stay shut.", memories: "A woman in grey came at midnight." };
  await gm.update("Guard", { "system.mind": mind });

  // A hidden psion plants an order, in private.
  await gm.setRollMode("gm");
  await gm.target("Guard");
  await use(gm, ["Psychbending", 3], {
    actor: "Doctor Voss",
    aim: "the scene",
    intent: "Let nobody below",
    successes: 5,
  });
  await click(gm, "resist", faces(10, 0));
  const panel = await openPanel(gm);
  await shows(panel, "Guard: Controlled by Doctor Voss", "Let nobody below");
  expect(await button(panel, /^End Psychbending/).count()).toBe(1);
  await gm.closeWindows();

  // She clouds the Kinetic's mind too, and his player cannot tell.
  const before = await textOf(await tab(kinetic, "Mind"));
  await gm.target("Kinetic");
  await use(gm, ["Psychbending", 3], {
    actor: "Doctor Voss",
    aim: "the scene",
    intent: "Overlook the hatch",
    successes: 5,
  });
  await click(gm, "resist", faces(10, 0));
  await shows(await tab(gm, "Mind", "Kinetic"), "Overlook the hatch");
  await gm.closeWindows();
  expect(await textOf(await tab(kinetic, "Mind"))).toBe(before);
  await keptFrom(players, /nobody below|Overlook|Voss|Controlled/);
  await gm.setRollMode("public");

  // The Telepath reads the guard. The GM has his thoughts ready, and tells her alone with one click.
  await telepath.target("Guard");
  await use(telepath, ["Mindshare", 2], { intent: "What is he guarding?" });
  await click(gm, "resist", faces(10, 0));
  expect(await storyOn(telepath.card())).toBe("You read Guard’s thoughts.");
  await keptFrom(players, /cellar/);
  await answer(gm);
  await shows(telepath.card(), "What is he guarding?", mind.thoughts);
  await keptFrom([seer, kinetic], /cellar/);

  // A deeper search digs out the order, and who gave it.
  await use(telepath, ["Mindshare", 4]);
  await click(gm, "resist", faces(10, 0));
  await answer(gm);
  await shows(telepath.card(), mind.memories, "An order from Doctor Voss: “Let nobody below”");
  await keptFrom([seer, kinetic], /woman in grey|nobody below|Voss/);

  // She tells the Seer without a sound, and reads the Kinetic, whose player answers for himself.
  await gm.update("Telepath", { "system.pool.value": 12 });
  await telepath.target("Seer");
  await use(telepath, ["Mindshare", 1], { intent: "Try the stairs" });
  await keptFrom([seer], /Try the stairs/);
  await click(seer, "waive");
  await shows(seer.card(), "Telepath speaks in your mind.", "Try the stairs");
  await telepath.target("Kinetic");
  await use(telepath, ["Mindshare", 2]);
  await click(kinetic, "waive");
  await answer(kinetic, "There is no other way down.");
  await shows(telepath.card(), "There is no other way down.");
  await keptFrom([kinetic], /Try the stairs|Overlook/);
  await keptFrom([seer], /no other way down/);

  // The Seer looks ahead, and the vision comes due.
  await use(seer, ["Psychometry", 5], { intent: "Who opens this door next?" });
  await gm.card().getByLabel("How far off in time").fill("20 minutes from now");
  // What is typed outranks the list.
  await gm.card().getByLabel("Past or future").selectOption("past");
  await answer(gm, "A gurney, pushed at a run.");
  await shows(await tab(seer, "Mind"), "A gurney, pushed at a run.", "In 20 minutes");
  await gm.advanceTime(1200);
  await shows(gm.card(), "The moment that Seer foresaw has come", "A gurney");
  await keptFrom([telepath, kinetic], /gurney/);

  // The gurney hits the Kinetic, and the Seer heals him.
  await gm.update("Kinetic", { "system.health.lethal": 3 });
  await shows(await openPanel(gm), "3 lethal");
  await seer.target("Kinetic");
  await use(seer, ["Iatrosis", 2], { aim: "heal 2 lethal" });
  expect(await button(seer.card(), "Take healing").count()).toBe(0);
  await press(kinetic, kinetic.card(), "Take healing");
  expect(await storyOn(kinetic.card())).toMatch(/^Seer tends your wounds\. You get back 2 health levels/);
  expect(await healthOf(gm, "Kinetic")).toEqual({ bashing: 0, lethal: 1 });

  // What is on a mind outlives the log, and stays as secret.
  await gm.run(async () => {
    await ChatMessage.deleteDocuments(game.messages.map(({ id }) => id));
  });
  await shows(await tab(gm, "Mind", "Kinetic"), "Controlled by Doctor Voss");
  await shows(await tab(seer, "Mind"), "A gurney");
  await keptFrom(players, /Overlook|nobody below|Voss/);
});

test("an open order is known to its victim and named on its keeper's sheet, and an opponent's words go no further", async () => {
  const table = await openTable({ game: "trinity" });
  const [gm, telepath, seer] = await table.joinAll("gm", "Telepath", "Seer");
  await telepath.target("Seer");
  await cast(telepath, "psychbending", faces(6, 3), { level: 2, aim: "10 minutes", intent: "Hand it over" });
  await click(telepath, "pay");
  await click(seer, "waive");
  await shows(await tab(seer, "Mind"), "Controlled by Telepath", "Hand it over");
  await shows(await telepath.openSheet(), "On Seer");

  await gm.update("Telepath", { ownership: { [table.idOf("Telepath")]: 0 } });
  await gm.target("Kinetic");
  await cast(gm, "psychbending", faces(6, 3), { level: 2, intent: "Drop the case" }, "Telepath");
  await click(gm, "pay");
  await click(gm, "waive");
  await keptFrom([seer], /Drop the case/);
  await shows((await table.join("Kinetic")).card(), "control over you", "Drop the case");
});

test.each([
  ["empathy", 1, "What Guard feels"],
  ["mindshare", 3, "What Guard remembers"],
  ["mindshare", 5, "What Guard is thinking"],
  ["telesthesia", 1, "What the senses find"],
  ["psychonavigation", 1, "What the senses find"],
])("%s %i asks the GM: %s", async (key, level, heading) => {
  const gm = await (await openTable({ game: "trinity" })).join("gm");
  const { name, type, system } = mode(key, 5);
  await gm.createActor(
    { name: "Reader", type: "trinityCharacter", system: { psi: 6 }, items: [{ name, type, system }] },
    { x: 0, y: 0 },
  );
  await gm.target("Guard");
  for (const [result, asks] of [
    ["utility", 1],
    ["bashing", 0],
  ]) {
    await cast(gm, key, faces(6, 2), { level, result, reach: "medium" }, "Reader");
    await click(gm, "pay");
    expect(await gm.card().getByText(heading).count()).toBe(asks);
  }
});
