import { describe, expect, test } from "vitest";
import { USAGE_TEXTS } from "../../../src/content/t20/usage-texts.ts";
import { DAY, HOUR, MINUTE } from "../../../src/rules/clock.ts";
import { USAGE_KEYS } from "../../../src/rules/t20/usages.ts";
import type { User } from "../../support/table.ts";
import {
  AGENT,
  answer,
  button,
  CLERK,
  declare,
  figures,
  fullText,
  GUARD,
  KINETIC,
  press,
  problemAt,
  SEER,
  sharedTable,
  stateOf,
  submit,
  TELEPATH,
  textOf,
  use,
} from "./play.ts";

/** The Telepath is given every Talent, 4 ranks in each new Discipline, and a PSI of 40: +15 on every check. */
async function prepare(gm: User) {
  await gm.run(async (name) => {
    const actor = actorNamed(name);
    const powers = await game.packs.get("psionics.t20-powers").getDocuments();
    const lacked = powers.filter(
      (item) => item.type !== "t20Feat" && !actor.items.some((own) => own.name === item.name && own.type === item.type),
    );
    const items = lacked.map((item) => ({ ...item.toObject(), folder: null }));
    for (const { type, system } of items) if (type === "t20Discipline") system.ranks = 4;
    await actor.createEmbeddedDocuments("Item", items);
    await actor.update({ system: { abilities: { psi: 40 }, pool: { value: 40 } } });
  }, TELEPATH);
}

const seats = sharedTable([TELEPATH], { prepare });
let gm: User;
let player: User;
const state = (actor = TELEPATH) => stateOf(gm, actor);
const agentUses = (name: string, at: string[] = [], dice = [19]) => use(gm, name, { by: AGENT, at, dice });

/** What is running now ends after exactly this long. */
async function expectToLast(seconds: number) {
  await gm.advanceTime(seconds - 1);
  expect((await state()).running).not.toEqual([]);
  await gm.advanceTime(1);
  expect(await state()).toMatchObject({ running: [], icons: [] });
}

/** Upkeep falls due after exactly this long, and is paid. */
async function expectUpkeep(seconds: number, cost: number) {
  const { pool } = await state();
  await gm.advanceTime(seconds - 1);
  expect(await player.window("Upkeep").count()).toBe(0);
  await gm.advanceTime(1);
  await press(player, player.window("Upkeep"), `Pay ${cost}`);
  expect((await state()).pool).toBe(pool - cost);
}

async function expectToReadOnlyTheUnshielded(name: string, cost: number, seconds: number) {
  await agentUses("Personal Shield");
  await use(player, name, { at: [GUARD, AGENT] });
  expect(await fullText(gm.card())).toMatch(
    /Ilen Sarr [\w ]+ Port guard(’s \w+)?\. A shield keeps Ilen Sarr out of Psionic agent’s mind/,
  );
  expect((await state()).pool).toBe(40 - cost);
  expect((await state(AGENT)).running).toEqual(["shield"]);
  await expectToLast(seconds);
}

const SCENARIOS: Record<string, (name: string) => Promise<void>> = {
  async personalShield(name) {
    await use(player, name);
    await use(player, name);
    expect(await state()).toMatchObject({ pool: 38, running: ["shield"] });
    // 22 against 22: the defender wins ties, and the blocked Shout is still paid for.
    await agentUses("Psi Shout", [TELEPATH], [19, 8, 8]);
    await answer(player, "Roll for the breach", [12, 1]);
    expect(await fullText(player.card())).toMatch(/Your shield holds against Psionic agent/);
    expect(await button(gm.card(), "Roll Fortitude").count()).toBe(0);
    expect(await state()).toMatchObject({ stamina: 28, running: ["shield"] });
    expect((await state(AGENT)).pool).toBe(11);
    await agentUses("Psi Shout", [TELEPATH], [19, 8, 8]);
    await answer(player, "Roll for the breach", [13, 1]);
    expect((await state()).running).toEqual([]);
    await answer(player, "Undo");
    expect((await state()).running).toEqual(["shield"]);
  },

  async multiShield(name) {
    await use(player, name, { at: [KINETIC, SEER] });
    const covered = [(await state(KINETIC)).uuid, (await state(SEER)).uuid];
    expect(await state()).toMatchObject({
      pool: 37,
      effects: [{ targets: covered, concentration: true, upkeep: null }],
    });
    await agentUses("Read Surface Thoughts", [SEER]);
    expect(await fullText(gm.card())).toContain("A shield keeps Psionic agent out of Sefa Maruun’s mind");
    await agentUses("Psi Shout", [KINETIC], [19, 1, 2]);
    await answer(player, "Roll for the breach", [20, 1]);
    await answer(gm, "Roll Fortitude", [20]);
    expect((await state(KINETIC)).stamina).toBe(35);
    expect((await state()).running).toEqual([]);

    await use(player, name, { at: [KINETIC] });
    await press(player, await player.openSheet(), "Concentration");
    await submit(player, [2]);
    expect((await state()).running).toEqual([]);
  },

  async mirrorShield(name) {
    await use(player, name, { at: [AGENT] });
    expect(await state()).toMatchObject({
      pool: 35,
      effects: [{ kind: "mirror", targets: [(await state(AGENT)).uuid] }],
    });
    await agentUses("Read Surface Thoughts", [SEER]);
    expect(await fullText(gm.card())).toMatch(/rebounds on Psionic agent\. Psionic agent listens/);
    await agentUses("Psi Shout", [SEER], [19, 3, 4]);
    await answer(player, "Roll for the breach", [2, 10]);
    await answer(gm, "Roll Fortitude", [20]);
    expect([(await state(AGENT)).stamina, (await state(SEER)).stamina]).toEqual([25, 24]);
    await agentUses("Psi Shout", [SEER], [19, 3, 4]);
    await answer(player, "Roll for the breach", [20, 1]);
    await answer(gm, "Roll Fortitude", [20]);
    expect([(await state(AGENT)).stamina, (await state(SEER)).stamina]).toEqual([25, 17]);
    expect((await state()).running).toEqual([]);
  },

  empathy: (name) => expectToReadOnlyTheUnshielded(name, 1, MINUTE),

  async projectiveEmpathy(name) {
    await agentUses("Personal Shield");
    await use(player, name, { at: [AGENT] });
    expect(await fullText(gm.card())).toMatch(/sends a feeling .*comes through Psionic agent’s shield/);
    expect([(await state()).pool, (await state(AGENT)).running]).toEqual([38, ["shield"]]);
    await expectToLast(MINUTE);
  },

  async readSurfaceThoughts(name) {
    await expectToReadOnlyTheUnshielded(name, 2, MINUTE);
    expect(await fullText(gm.card())).not.toContain("notices");
    await use(player, name, { at: [CLERK] });
    expect(await fullText(gm.card())).toContain("Customs clerk is psionic, and notices");
  },

  projectThoughts: (name) => expectToReadOnlyTheUnshielded(name, 4, 2 * MINUTE),

  async probe(name) {
    await agentUses("Veil", [GUARD]);
    await use(player, name, { at: [GUARD] });
    expect(await fullText(player.card())).not.toContain("Veil");
    await answer(gm, "Lift Veil");
    expect((await state(AGENT)).running).toEqual([]);
    await expectToLast(5 * MINUTE);
    await gm.update(TELEPATH, { "system.pool.value": 40 });
    await expectToReadOnlyTheUnshielded(name, 6, 5 * MINUTE);
  },

  async psiShout(name) {
    expect(await problemAt(await declare(player, name, { at: [GUARD, CLERK] }), "discipline")).toContain(
      "one target, not 2",
    );
    await use(player, name, { at: [GUARD], dice: [19, 3, 4] });
    expect(await figures(player.card())).toMatchObject({ "Fortitude DC": "25" });
    await answer(gm, "Roll Fortitude", [20]);
    expect(await state(GUARD)).toMatchObject({ stamina: 9, lifeblood: 12, running: [] });
    // What Stamina cannot take goes to Lifeblood.
    await use(player, name, { at: [GUARD], dice: [19, 6, 6] });
    await answer(gm, "Roll Fortitude", [19]);
    expect(await state(GUARD)).toMatchObject({
      stamina: 0,
      lifeblood: 9,
      effects: [{ lasts: { unit: "rounds", count: 1 } }],
    });
    expect(new Set((await state(GUARD)).icons)).toEqual(new Set(["stun", "unconscious"]));
  },

  async psiBlast(name) {
    for (const [save, rounds, stamina] of [
      [20, 1, 26],
      [2, 3, 20],
    ]) {
      await use(player, name, { at: [AGENT], dice: [19, 1, 1, 1, 1, 1, 1] });
      await answer(gm, "Roll Fortitude", [save]);
      await gm.advanceTime(6 * rounds - 1);
      expect(await state(AGENT)).toMatchObject({ stamina, icons: ["stun"] });
      await gm.advanceTime(1);
      expect((await state(AGENT)).icons).toEqual([]);
    }
    expect((await state()).pool).toBe(10);
  },

  async coerce(name) {
    await use(player, name, { at: [GUARD], with: { days: "1 week" } });
    expect(await state()).toMatchObject({
      pool: 19,
      effects: [{ kind: "hold", targets: [(await state(GUARD)).uuid] }],
    });
    await answer(gm, "Let it take hold");
    expect(await textOf(await gm.openSheet(GUARD))).toMatch(/Coerced .*7 days left/);
    await expectToLast(7 * DAY);
    expect((await state(GUARD)).running).toEqual([]);

    // Behind a shield, it takes hold only once that is breached.
    await agentUses("Personal Shield");
    await use(player, name, { at: [AGENT] });
    expect((await state(AGENT)).running).toEqual(["shield"]);
    await answer(gm, "Roll for the breach", [10, 10]);
    expect((await state(AGENT)).running).toEqual(["coerced"]);
    expect((await state()).effects).toMatchObject([{ targets: [(await state(AGENT)).uuid] }]);
  },

  async veil(name) {
    await use(player, name, { at: [GUARD], with: { variant: "totalVeil" } });
    expect(await fullText(gm.card())).toContain("against DC 16");
    await expectUpkeep(5 * MINUTE, 10);
    expect((await state()).effects).toMatchObject([{ kind: "veil", concentration: true }]);
    await answer(player, "Undo");
    await use(player, name, { at: [GUARD], with: { variant: "complexVeil" } });
    await expectUpkeep(2 * HOUR, 10);
    await answer(player, "Undo");
    await use(player, name, { at: [GUARD] });
    await gm.advanceTime(1000 * DAY);
    expect(await state()).toMatchObject({
      pool: 30,
      effects: [{ upkeep: null, targets: [(await state(GUARD)).uuid] }],
    });
  },

  async telekineticMovement(name) {
    await use(player, name, { at: [GUARD], with: { kg: "80 kg", speed: 2 }, dice: [19, 11] });
    expect(await figures(player.card())).toMatchObject({ "PSI cost": "10", "Metres a round": "80" });
    expect(await fullText(player.card())).toContain("You seize Port guard");
    expect(await state(GUARD)).toMatchObject({ stamina: 16, lifeblood: 12 });
    await expectUpkeep(6, 10);
    await use(gm, "Pistol", { by: GUARD, at: [TELEPATH], dice: [19, 4] });
    await answer(player, "Take the damage");
    await answer(player, "Keep concentrating DC 14", [6]);
    expect(await state()).toMatchObject({ pool: 20, running: [] });
  },

  async telekineticManipulation(name) {
    const strike = (bypassArmour: boolean, ...dice: number[]) =>
      use(player, name, { at: [GUARD], with: { kg: 100, bypassArmour }, dice: [19, ...dice] });
    await strike(false, 10, 6, 6);
    expect(await fullText(player.card())).toContain("You miss Port guard");
    await strike(true, 11, 6, 2, 5);
    await answer(gm, "Take the damage");
    expect(await state(GUARD)).toMatchObject({ stamina: 9, lifeblood: 10 });
    await strike(true, 11, 7, 2, 5);
    await answer(gm, "Take the damage");
    expect(await state(GUARD)).toMatchObject({ stamina: 9, lifeblood: 3 });
    expect((await state()).pool).toBe(19);

    // A shield can be breached by a blow, and never stops it.
    await agentUses("Personal Shield");
    await use(player, name, { at: [AGENT], dice: [19, 19, 3] });
    await answer(gm, "Roll for the breach", [1, 20]);
    await answer(gm, "Take the damage");
    expect(await state(AGENT)).toMatchObject({ stamina: 29, lifeblood: 10, running: ["shield"] });
  },

  async quantumKinesis(name) {
    await gm.run(async (name) => {
      await actorNamed(name)
        .items.find(({ system }) => system.works && system.discipline === "quantumKinesis")
        .update({ name: "Electricity" });
    }, TELEPATH);
    await use(player, name, { at: [GUARD], with: { tier: 4 } });
    expect(await fullText(player.card())).toContain("Electricity · Generate a small flow");
    await answer(gm, "Deal damage");
    await submit(gm, [2, 7]);
    expect(await state(GUARD)).toMatchObject({ stamina: 7, lifeblood: 8 });
    expect(await state()).toMatchObject({ pool: 26, effects: [{ concentration: true, upkeep: null }] });
  },

  async farsense(name) {
    await use(player, name, { with: { taste: true, range: "planetary" } });
    expect((await state()).pool).toBe(33);
    await expectToLast(5 * MINUTE);
  },

  async extraSensoryPerception(name) {
    await use(player, name, { with: { shift: "difficult" } });
    expect(await state()).toMatchObject({ pool: 36, effects: [{ concentration: true }] });
    await expectUpkeep(5 * MINUTE, 4);
  },

  async precognition(name) {
    await use(player, name);
    expect(await state()).toMatchObject({ pool: 28, running: ["power", "lock"], icons: [] });
    await gm.advanceTime(MINUTE);
    expect((await state()).running).toEqual(["lock"]);
    expect(await problemAt(await declare(player, name), "discipline")).toContain("free again in 59 minutes");
    await expectToLast(59 * MINUTE);
    await submit(player, [19]);
    expect((await state()).pool).toBe(16);
  },

  async teleport(name) {
    expect(await (await declare(player, name)).locator("[name=range][value=touch]").count()).toBe(0);
    await use(player, name, { with: { range: "continental", kg: 0 } });
    expect(await state()).toMatchObject({ pool: 34, running: [] });
    expect(await fullText(gm.card())).toContain("Ilen Sarr uses Teleport");
  },

  async apport(name) {
    await agentUses("Personal Shield");
    await use(player, name, { at: [AGENT], with: { kg: "80 kg" } });
    expect(await state()).toMatchObject({ pool: 30, running: [] });
    expect(await fullText(gm.card())).toContain("Ilen Sarr fetches Psionic agent");
  },

  async enhanceAttribute(name) {
    const dex = () =>
      gm.run((name) => [actorNamed(name).system.abilities.dex, actorNamed(name).getRollData().ac], TELEPATH);
    expect(await (await declare(player, name)).locator("[value='abilities.psi']").count()).toBe(0);
    await use(player, name, { with: { subject: "abilities.dex", amount: 2 } });
    await use(player, name, { with: { subject: "abilities.dex", amount: 6 } });
    expect([(await state()).pool, ...(await dex())]).toEqual([32, 12, 15]);
    await expectToLast(15 * MINUTE);
    expect(await dex()).toEqual([12, 12]);
  },

  async enhanceSkill(name) {
    const bonus = async () => (await figures(await declare(player, "Spot"))).d20;
    const spot = await gm.run((name) => actorNamed(name).items.getName("Spot").id, TELEPATH);
    await use(player, name, { with: { subject: `skills.${spot}`, amount: 3, minutes: 40 } });
    expect([(await state()).pool, await bonus()]).toEqual([34, "+8"]);
    await expectToLast(40 * MINUTE);
    expect(await bonus()).toBe("+5");
  },

  async regeneration(name) {
    await gm.update(TELEPATH, { "system.stamina.value": 3, "system.lifeblood.value": 5 });
    await use(player, name, { with: { amount: 2 } });
    expect(await state()).toMatchObject({ pool: 38, stamina: 23, lifeblood: 7 });
    await use(player, name, { with: { amount: 9 } });
    expect(await state()).toMatchObject({ pool: 29, stamina: 28, lifeblood: 12 });
    await answer(player, "Undo");
    expect(await state()).toMatchObject({ pool: 38, stamina: 23, lifeblood: 7 });
  },

  async suspendAnimation(name) {
    await use(player, "Personal Shield");
    await use(player, name, { with: { days: "2 years" } });
    expect(await state()).toMatchObject({ pool: 31, running: ["sleep"], icons: ["unconscious"] });
    await expectToLast(730 * DAY);
  },

  async unaging(name) {
    await use(player, name, { dice: [12] });
    expect(await state()).toMatchObject({ pool: 25, running: [] });
    await use(player, name, { dice: [13] });
    await gm.advanceTime(1000 * DAY);
    expect(await state()).toMatchObject({ pool: 10, effects: [{ name: "Unaging" }] });
  },
};

describe("what each usage does to the actors", () => {
  test.each(USAGE_KEYS)("%s", async (key) => {
    [gm, player] = [seats.gm, seats.players[0]];
    await SCENARIOS[key](USAGE_TEXTS[key].name);
  });
});
