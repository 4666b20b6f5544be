import { describe, expect, test } from "vitest";
import { press, shows, textOf } from "../../support/steps.ts";
import { openTable, PROFILES, type User } from "../../support/table.ts";
import { addChanges, addEffect, GAMES, seated } from "./games.ts";

const WORDS = {
  trinity: { key: "system.soak.lethal", row: "Lethal soak +2", formula: "soak.lethal", rating: "Psi rating" },
  t20: { key: "system.ac", row: "AC +2", formula: "ac", rating: "PSI" },
};

const MODES = ["multiply", "add", "downgrade", "upgrade", "override"];

async function ledgerTab(user: User, actor: string) {
  const sheet = await user.openSheet(actor);
  await sheet.locator("nav [data-tab=ledger]").click();
  await user.quiet();
  return sheet;
}

const inFormulas = (user: User, actor: string, ...paths: string[]) =>
  user.run(
    ([name, paths]) => paths.map((path) => foundry.utils.getProperty(actorNamed(name).getRollData(), path)),
    [actor, paths],
  );

/** Every member of the actor and of its model, and every path in their stored data. */
const everyKey = (user: User, actor: string): Promise<string[]> =>
  user.run((name) => {
    const membersOf = (object) =>
      object ? [...Object.getOwnPropertyNames(object), ...membersOf(Object.getPrototypeOf(object))] : [];
    const actor = actorNamed(name);
    const members = [...membersOf(actor), ...membersOf(actor.system).map((each) => `system.${each}`)];
    const stored = Object.keys(foundry.utils.flattenObject({ ...actor.toObject(), items: [] }));
    return [...new Set([...members, ...stored])].flatMap((key) => [key, `${key}.more`]);
  }, actor);

async function opensEveryTab(user: User, actor: string) {
  const tabs = (await user.editSheet(actor)).locator("nav [data-tab]");
  expect(await tabs.count()).toBeGreaterThan(3);
  for (let at = 0; at < (await tabs.count()); at++) await tabs.nth(at).click();
  await user.closeWindows();
}

describe.each(GAMES)("an Active Effect in $game", (setup) => {
  const { hero, opponent } = setup;
  const { key, row, formula, rating } = WORDS[setup.game];

  test("counts only while the armour that holds it is worn", async () => {
    const { gm } = await seated(setup);
    const initiative = async () => (await inFormulas(gm, hero, "initiative"))[0];
    const before = await initiative();
    const effects = [{ name: "Bulk", system: { changes: [{ key: "system.initiative", type: "add", value: "-2" }] } }];
    await gm.run(
      ([name, item]) => actorNamed(name).createEmbeddedDocuments("Item", [item]).then(Boolean),
      [hero, { name: "Suit", type: `${setup.game}Armour`, effects }],
    );
    expect(await initiative()).toBe(before - 2);
    await gm.run(
      (name) => actorNamed(name).items.getName("Suit").update({ "system.equipped": false }).then(Boolean),
      hero,
    );
    expect(await initiative()).toBe(before);
    await shows(await ledgerTab(gm, hero), "This does nothing while Suit is not worn.");
  });

  test.each(PROFILES)("breaks no actor whatever its key, mode and value, on v%i", async (profile) => {
    const { gm } = await seated({ ...setup, profile });
    // One version takes the character, and the other the unlinked token.
    const actor = profile === 13 ? hero : opponent;
    const listed = Object.keys(await gm.read(actor, "system.effectKeys")).map((path) => path.toLowerCase());
    const isListed = (each: string) => listed.includes(each.toLowerCase().replace(/^system\./, ""));
    const others = (await everyKey(gm, actor)).filter((each) => each !== "name" && !isListed(each));
    const values = ["3", "", "two", "{}", "-1", "null", "[1]"];
    const changes = [...others, "flags.world.a", "flags.world.a.b", "_source.system.pool.value"].map((key, at) => ({
      key,
      type: MODES[at % MODES.length],
      value: values[at % values.length],
    }));
    await addChanges(gm, actor, changes);
    await gm.reload();
    await opensEveryTab(gm, actor);
    await gm.startFight(hero, opponent);
    await gm.run(() => game.combat.rollInitiative([...game.combat.combatants.keys()]).then(() => {}));
    expect(await gm.run(() => game.combat.turns.map(({ initiative }) => initiative < 50))).toEqual([true, true]);
    await setup.use(gm, hero);
    expect(await gm.read(hero, "system.pool.value")).toBe(setup.full - setup.price);
  });

  test.each(["99999999", "-99999999", "0.5"])("leaves whole numbers when every key is set to %s", async (value) => {
    const { gm } = await seated(setup);
    for (const actor of [hero, opponent]) {
      const keys = Object.keys(await gm.read(actor, "system.effectKeys"));
      await addChanges(
        gm,
        actor,
        keys.flatMap((key) => ["override", "multiply"].map((type) => ({ key, type, value }))),
      );
      await opensEveryTab(gm, actor);
      for (const number of await inFormulas(gm, actor, formula, "initiative", "pool.max")) {
        expect(Number.isInteger(number) && Math.abs(number) < 20_000, String(number)).toBe(true);
      }
    }
  });

  test.each(PROFILES)("says on its row what does nothing, and makes its other changes, on v%i", async (profile) => {
    const { gm } = await seated({ ...setup, profile });
    const harmful = ["stored", "books.closedAt", "bounds.name", "nothing", "saves.luck", "soak.fire"];
    await addChanges(gm, hero, [
      ...[...harmful, "pool", "pool.max.more"].map((path) => ({ key: `system.${path}`, type: "add", value: "3" })),
      { key: setup.rating, type: "add", value: "two" },
      { key: setup.rating, type: "custom", value: "1" },
      { key: "flags.world.glow", type: "add", value: "1" },
      { key: " Pool.max", type: "add", value: "+3" },
    ]);
    const sheet = await ledgerTab(gm, hero);
    await shows(
      sheet,
      ...harmful.map((path) => `“system.${path}” does nothing: it is not one of the keys below.`),
      "“system.pool” does nothing. Did you mean system.pool.max?",
      "since “two” is not a number",
      "does nothing in this mode",
      "flags.world.glow: 1 (left to Foundry or a module) · Full pool +3",
    );
    expect(await sheet.locator(".psi-active-effects .psi-note").count()).toBe(harmful.length + 4);
    expect([await gm.read(hero, "system.pool.max"), await gm.read(hero, "flags.world.glow")]).toEqual([
      setup.full + 3,
      1,
    ]);

    await addEffect(gm, hero, "token.light.dim", 5);
    await shows(sheet, profile === 14 ? "token.light.dim: 5 (left to Foundry" : "“token.light.dim” does nothing");
    await addEffect(gm, hero, setup.rating, -99);
    await shows(sheet, `${rating} −99`, `${rating} stops at 0.`);
  });

  test.each(PROFILES)("reaches numbers that are worked out, by keys that the sheet lists, on v%i", async (profile) => {
    const { gm } = await seated({ ...setup, profile });
    for (const actor of [hero, opponent]) {
      const before = await inFormulas(gm, actor, formula, "initiative");
      await addEffect(gm, actor, key, 2);
      await addEffect(gm, actor, "system.initiative", -1);
      expect(await inFormulas(gm, actor, formula, "initiative")).toEqual([before[0] + 2, before[1] - 1]);
    }
    await addChanges(gm, hero, [{ key, type: "upgrade", value: "30" }]);
    expect(await inFormulas(gm, hero, formula)).toEqual([30]);

    const sheet = await ledgerTab(gm, hero);
    await sheet.getByText("Keys for an effect").click();
    await shows(sheet, row, "Initiative −1", "at least 30", key);
  });

  test("moves the pool with its rating in v14's final phase, and can subtract", async () => {
    const { gm } = await seated({ ...setup, profile: 14 });
    await addChanges(gm, hero, [{ key: setup.rating, type: "subtract", value: 1, phase: "final" }]);
    expect(await gm.read(hero, "system.pool.max")).toBe(setup.full - setup.poolPerPoint);
  });
});

test("an Active Effect on the stored size of a Trinity pool changes its maximum", async () => {
  const { gm } = await seated({ game: "trinity" });
  const before = await gm.read("Telepath", "system.pool.max");
  await addEffect(gm, "Telepath", "system.poolSize", 3);
  expect(await gm.read("Telepath", "system.pool.max")).toBe(before + 3);
});

test("Active Effects reach a Trinity attack", async () => {
  const { gm } = await seated({ game: "trinity" });
  const thug = await gm.createActor({
    name: "Thug",
    type: "trinityOpponent",
    system: { dice: 4 },
    items: [{ name: "Club", type: "trinityWeapon", system: { damage: 2, accuracy: 0, addsStrength: true } }],
  });
  for (const [key, value] of Object.entries({ attack: 2, damage: 3, difficulty: 1, "attributes.strength": 1 })) {
    await addEffect(gm, thug, `system.${key}`, value);
  }
  await gm.run(
    (name) =>
      actorNamed(name)
        .items.getName("Club")
        .use({ dialog: false })
        .then(() => {}),
    thug,
  );
  const { dice, difficulty, hit } = await gm.run(() => game.messages.contents.at(-1).system.toObject());
  expect([dice.length, difficulty, hit.levels]).toEqual([4 + 2, 1, 2 + 3 + (2 + 1)]);
});

test("Active Effects reach T20 saves, attacks, skills and Disciplines, each once", async () => {
  const { gm } = await seated({ game: "t20" });
  const numbers = () =>
    gm.run(() => {
      const { system, items } = actorNamed("Ilen");
      const skill = items.find(({ type }) => type === "t20Skill").system;
      const totals = [system.save("will"), system.save("reflex"), system.attack("str"), system.attack("dex")];
      return {
        skill: skill.knownAs,
        totals: [...totals, system.skillBonus(skill), system.skillsIn("commune")[0].bonus],
      };
    });
  const { skill, totals } = await numbers();
  const added = {
    saves: 1,
    "saves.will": 2,
    attack: 1,
    "attack.melee": 4,
    skills: 1,
    [`skills.${skill}`]: 5,
    "disciplines.commune": 7,
  };
  await addChanges(
    gm,
    "Ilen",
    Object.entries(added).map(([path, value]) => ({ key: `system.${path}`, type: "add", value })),
  );
  expect((await numbers()).totals.map((total, at) => total - totals[at])).toEqual([3, 1, 5, 1, 6, 7]);
});

test("an effect is added, opened again and deleted in Play mode, and seats of both versions agree on it", async () => {
  const table = await openTable({ game: "t20", profile: 14 });
  const [gm, ilen] = [await table.join("gm"), await table.join("Ilen", { profile: 13 })];
  const stored = await gm.read("Ilen", "system.abilities.str");
  for (const [user, other, tool, value] of [
    [gm, ilen, "Add an Active Effect", 4],
    [ilen, gm, "Edit New effect", 2],
  ] as const) {
    await press(user, await ledgerTab(user, "Ilen"), tool);
    await user.window().getByLabel("Attribute key").first().fill("system.abilities.str");
    await user.window().getByLabel("Effect value").first().fill(String(value));
    await press(user, user.window(), "Submit changes");
    expect(await other.read("Ilen", "system.abilities.str")).toBe(stored + value);
  }
  await press(ilen, await ledgerTab(ilen, "Ilen"), "Delete New effect");
  await press(ilen, ilen.window(), "Yes");
  expect(await gm.read("Ilen", "system.abilities.str")).toBe(stored);
});

test("an Item in the sidebar lists its game's keys, and words its effects", async () => {
  const { gm } = await seated({ game: "t20", profile: 13 });
  await gm.run(async () => {
    const changes = ["system.ac", "system.skills.spot"].map((key) => ({ key, mode: 2, value: "1" }));
    const item = await Item.create({
      name: "Charm",
      type: "t20Gear",
      effects: [{ name: "Ward", transfer: false, changes }],
    });
    await item.sheet.render(true);
  });
  await press(gm, gm.window(), "Effects");
  await gm.window().getByText("Keys for an effect").click();
  await shows(gm.window(), "AC +1", "only on an actor whose sheet lists it", "until the effect is set to apply");
  expect(await textOf(gm.window().locator(".psi-effect-keys"))).toContain("system.attack.melee");
});
