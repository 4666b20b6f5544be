import { expect, test } from "vitest";
import { lender } from "./gear.ts";
import { answer, button, SEER, sharedTable, stateOf, switchedOn, TELEPATH, use } from "./play.ts";

const seats = sharedTable([], { settings: switchedOn("drugs", "amplifiers") });
const lend = lender(seats);
const [HOUR, row] = [{ unit: "hours", count: 1 }, (kind, rest) => ({ kind, amount: 0, other: 0, ...rest })];

function rename(actor: string, from: string, name: string) {
  return seats.gm.run(
    async ([actor, from, name]) => {
      // A usage may share its Discipline's name.
      const items = actorNamed(actor).items.filter((item) => item.name === from);
      await (items.find(({ isPower }) => isPower) ?? items[0]).update({ name });
    },
    [actor, from, name],
  );
}

test("Unaging halts ageing whatever it is called, and no other usage does by taking its name", async () => {
  const { gm } = seats;
  await gm.update(SEER, { "system.abilities.psi": 40, "system.pool.value": 40 });
  await gm.drop(await gm.editSheet(SEER), "t20-powers", "Unaging");
  await gm.run(async () => {
    await actorNamed("Sefa").items.getName("Unconscious").update({ "system.bonus": 30 });
  });
  await use(gm, "Unaging", { by: SEER });
  await answer(gm, "Undo");
  await rename(SEER, "Unaging", "The long noon");
  await answer(gm, "Redo");
  expect(await gm.read(SEER, "system.age.pauses")).toHaveLength(1);

  await use(gm, "Farsense", { by: SEER });
  await rename(SEER, "Farsense", "Second wind");
  await rename(SEER, "The long noon", "Farsense");
  await gm.update(SEER, { "system.homeworld": "Regina" });
  expect(await gm.read(SEER, "system.age.pauses")).toHaveLength(1);
});

test("a drug that is renamed in use is still the same drug", async () => {
  const effects = [row("raise", { stat: "str", dice: "2" }), row("addiction", { amount: 15, other: 5 })];
  await lend(TELEPATH, { name: "Stim", type: "t20Drug", system: { drug: "custom", effects, duration: HOUR } });
  await use(seats.gm, "Stim", { by: TELEPATH, dice: [19] });
  await rename(TELEPATH, "Stim", "Red-eye");
  // 16 would have met the DC of a first dose.
  const face = 16 - (await seats.gm.run(() => actorNamed("Ilen").system.save("will")));
  await use(seats.gm, "Red-eye", { by: TELEPATH, dice: [face] });
  expect((await stateOf(seats.gm, TELEPATH)).running.toSorted()).toEqual(["addiction", "dose", "dose", "drug"]);
});

test("an amplifier that is renamed while it runs can still malfunction", async () => {
  const effects = [row("addModifier", { stat: "int" }), row("malfunction", { amount: 2 })];
  await lend(TELEPATH, { name: "Rig", type: "t20Amplifier", system: { amplifier: "custom", effects, duration: HOUR } });
  for (const [from, to] of [
    ["Rig", "Crown"],
    ["Crown", "Halo"],
  ]) {
    await use(seats.gm, from, { by: TELEPATH, dice: [] });
    await rename(TELEPATH, from, to);
    expect(await button(await seats.gm.openSheet(TELEPATH), "Malfunction").count()).toBe(1);
  }
});

test("a hand-made skill keeps its feats when it is renamed, and one that nothing names follows its new name", async () => {
  await lend(TELEPATH, { name: "Zero-G Chess", type: "t20Skill", system: {} });
  await lend(TELEPATH, { name: "Spott", type: "t20Skill", system: {} });
  const modifiers = [{ stat: "skills.zero-g-chess", amount: 3 }];
  await lend(TELEPATH, { name: "Grandmaster", type: "t20Feat", system: { modifiers } });
  await rename(TELEPATH, "Zero-G Chess", "Chess");
  await rename(TELEPATH, "Spott", "Forgery");
  const found = await seats.gm.run(() => {
    const { system, items } = actorNamed("Ilen");
    const [chess, forgery] = ["Chess", "Forgery"].map((name) => items.getName(name).system);
    return [system.skillBonus(chess) - system.skillBonus(forgery), forgery.aliases[1]];
  });
  expect(found).toEqual([3, "skills.forgery"]);
});
