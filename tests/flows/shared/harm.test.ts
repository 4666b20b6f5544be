import { describe, expect, test } from "vitest";
import { button, press, runningOn, textOf, unfold } from "../../support/steps.ts";
import { fill } from "../t20/play.ts";
import { answer, correct, finish, seat, select, story, tool } from "./contests.ts";
import { cast } from "./powers.ts";
import { openTable } from "../../support/table.ts";

const WORDS = {
  trinity: { path: "system.health.lethal", typed: "three Lethal", whole: 0, hurt: 3, healed: 1, type: "lethal" },
  t20: { path: "system.lifeblood.value", typed: "three lifeblood", whole: 10, hurt: 7, healed: 9, type: "Lifeblood" },
};

describe.each(["trinity", "t20"] as const)("a GM's damage and healing in %s", (game) => {
  const { path, typed, whole, hurt, healed, type } = WORDS[game];
  const meters = (gm, ...names: string[]) => Promise.all(names.map((name) => gm.read(name, path)));

  test("reach the selected tokens at once, and can be undone, corrected and moved", async () => {
    const { gm, ann } = await seat(game);
    await select(gm, "Ann", "Sentry", "Lurker");
    const dialog = await tool(gm, "Deal damage");
    expect(await textOf(dialog)).not.toMatch(/blank|in red|price/);
    await finish(gm);
    expect(await textOf(dialog)).toContain("This is blank");
    await fill(gm, dialog, { amount: typed, intent: "The gantry falls" });
    expect(await textOf(dialog)).toContain(`Ann 3 ${type}`);
    await finish(gm);
    expect(await meters(gm, "Ann", "Sentry", "Lurker", "Bo")).toEqual([hurt, hurt, hurt, whole]);
    expect(await story(gm)).toBe("Ann, Sentry and Lurker are hurt.");
    expect(await story(ann)).toBe(`You take 3 ${type} damage.`);
    expect(await textOf(ann.card().locator(".psi-tally"))).toBe(`Ann 3 ${type} Sentry Takes damage`);
    expect(await ann.messages.count()).toBe(1);

    await press(gm, gm.card(), "Undo");
    expect(await meters(gm, "Ann", "Sentry", "Lurker")).toEqual([whole, whole, whole]);
    expect(await ann.everything()).not.toMatch(/Lurker|Someone/);
    await press(gm, gm.card(), "Redo");
    await gm.target("Bo");
    await press(gm, gm.card(), "Retarget");
    expect(await meters(gm, "Ann", "Sentry", "Bo")).toEqual([whole, whole, hurt]);
    await correct(gm, { Amount: "1" });
    expect(await meters(gm, "Bo")).toEqual([healed]);
  });

  test("say why the dead cannot be healed", async () => {
    const { gm } = await seat(game);
    await gm.update("Ann", { [path]: game === "t20" ? -10 : 9 });
    await select(gm, "Ann");
    const dialog = await tool(gm, "Heal");
    await fill(gm, dialog, { amount: "all" });
    expect(await textOf(dialog)).toContain("Healing does nothing for the dead.");
  });

  test("need no token, show on the panel, and heal no more than was lost", async () => {
    const { gm, ann } = await seat(game);
    await tool(gm, "Damage Ann");
    await finish(gm, { amount: `1d4 ${type}` }, [3]);
    expect(await textOf(gm.window("GM panel").locator(".psi-party li", { hasText: "Ann" }))).toMatch(
      new RegExp(type, "i"),
    );
    await tool(gm, "Heal Ann");
    await finish(gm, { amount: `+2 ${type}` });
    expect(await meters(gm, "Ann")).toEqual([healed]);
    await tool(gm, "Heal Ann");
    await finish(gm, { amount: `50 ${type}` });
    expect(await story(ann)).toBe(`You are healed of 1 ${type} damage.`);
    await press(gm, gm.card(), "Undo");
    expect(await meters(gm, "Ann")).toEqual([healed]);
  });

  test("foresee the dice that are typed by hand, and tell why the dead do not heal", async () => {
    const { gm } = await seat(game);
    const dialog = await tool(gm, "Damage Ann");
    await fill(gm, dialog, { amount: `2d20 ${type}`, byHand: "14 15" });
    expect(await textOf(dialog.locator(".psi-quote"))).toBe(`Ann 29 ${type} · dead`);
    await finish(gm);
    await gm.update("Bo", { [path]: hurt });
    await select(gm, "Ann", "Bo");
    await tool(gm, "Heal");
    await finish(gm, { amount: `1 ${type}` });
    expect(await textOf(gm.card())).toContain("Ann No change · dead");
  });

  test("post no card for a healing that would heal nobody", async () => {
    const { gm } = await seat(game);
    const dialog = await tool(gm, "Heal Ann");
    await finish(gm, { amount: "2" });
    expect(await textOf(dialog)).toContain("Nobody who is ticked has any of that to heal.");
    expect(await gm.messages.count()).toBe(0);
  });

  test("take a type by its letter, heal what is hurt unless told otherwise, and heal all", async () => {
    const { gm } = await seat(game);
    const [other, letter] = game === "trinity" ? ["system.health.bashing", "b"] : ["system.stamina.value", "s"];
    const unhurt = await gm.read("Ann", other);
    const harm = async (title, amount) => {
      await tool(gm, title);
      await finish(gm, { amount });
    };
    await harm("Damage Ann", "3L");
    await harm("Heal Ann", "2");
    expect(await meters(gm, "Ann")).toEqual([healed]);
    await harm("Damage Ann", `2 ${letter}`);
    expect(await gm.read("Ann", other)).not.toBe(unhurt);
    await harm("Heal Ann", "all");
    expect([await gm.read("Ann", path), await gm.read("Ann", other)]).toEqual([whole, unhurt]);
  });

  test("stay unseen when they are blind, or on hidden tokens alone", async () => {
    const { gm, ann } = await seat(game);
    await select(gm, "Lurker");
    await tool(gm, "Deal damage");
    await finish(gm, { amount: typed });
    await tool(gm, "Damage Ann");
    await finish(gm, { amount: typed, intent: "Slow poison", rollMode: "blind" });
    expect(await meters(gm, "Ann", "Lurker")).toEqual([hurt, hurt]);
    expect(await ann.messages.count()).toBe(0);
    await ann.openSheet("Ann");
    expect(await ann.everything()).not.toMatch(/poison|Lurker/);

    await press(gm, await unfold(gm.card()), "Reveal");
    expect(await story(ann)).toBe(`You take 3 ${type} damage.`);
  });

  test("say what is wrong, and follow the selection while the dialog is open", async () => {
    const { gm } = await seat(game);
    const dialog = await tool(gm, "Deal damage");
    await finish(gm, { amount: "ouch" });
    expect(await textOf(dialog)).toContain("“ouch” is not a number.");
    await finish(gm, { amount: typed });
    expect(await textOf(dialog)).toContain("Select a token, or tick somebody.");
    await select(gm, "Sentry");
    await finish(gm);
    expect(await meters(gm, "Sentry")).toEqual([hurt]);
  });
});

test("Trinity's soak counts unless the GM says otherwise", async () => {
  const { gm } = await seat("trinity");
  await tool(gm, "Damage Ann");
  await finish(gm, { amount: 5 });
  expect(await story(gm)).toBe("Ann takes 3 bashing damage.");
  await tool(gm, "Damage Ann");
  await finish(gm, { amount: 4, ignoresArmour: true });
  expect(await story(gm)).toBe("Ann takes 4 bashing damage. Ann falls unconscious.");
});

test("a T20 hit meets armour, and tests the concentration of one who keeps up a power", async () => {
  const table = await openTable({ game: "t20" });
  const [gm, kinetic] = [await table.join("gm"), await table.join("Brakka")];
  await cast(kinetic, "Brakka", "Telekinetic Movement", { kg: 1 });
  expect(await runningOn(gm, "Brakka")).toHaveLength(1);
  await select(gm, "Brakka", "guard");
  await tool(gm, "Deal damage");
  await finish(gm, { amount: "3d6" }, [1, 2, 6]);
  expect(await textOf(gm.card())).toContain("Port guard 9 Stamina and 4 Lifeblood");

  expect(await textOf(button(kinetic.card(), /^Keep concentrating/))).toContain("DC 19");
  await answer(kinetic, /^Keep concentrating/, [1]);
  expect(await runningOn(gm, "Brakka")).toEqual([]);
  await press(gm, gm.card(), "Undo");
  expect(await runningOn(gm, "Brakka")).toHaveLength(1);
});

test("Trinity: the GM gives Willpower back, up to its rating", async () => {
  const { gm, ann } = await seat("trinity");
  await gm.update("Ann", { "system.willpower": { value: 1, max: 5 } });
  for (const [amount, regained] of [
    ["1 wp", 1],
    ["all Willpower", 3],
  ]) {
    await tool(gm, "Heal Ann");
    await finish(gm, { amount });
    expect(await story(ann)).toBe(`You regain ${regained} Willpower.`);
  }
  expect(await gm.read("Ann", "system.willpower.value")).toBe(5);
});

test("Trinity: bashing fills the track and never kills, and then any lethal hit does", async () => {
  const { gm } = await seat("trinity");
  const deal = async (amount) => {
    await tool(gm, "Damage Ann");
    await finish(gm, { amount });
    return gm.read("Ann", "system.conditions");
  };
  expect([await deal("30 bashing"), await deal("1 lethal")]).toEqual([["unconscious"], ["dead"]]);
  await press(gm, gm.card(), "Undo");
  const sheet = await gm.openSheet("Ann");
  const box = (type) => sheet.locator(`[name='system.health.${type}']`).inputValue();
  expect([await box("bashing"), await box("lethal")]).toEqual(["0", "7"]);
  expect(await gm.read("Ann", "system.conditions")).toEqual(["unconscious"]);
});
