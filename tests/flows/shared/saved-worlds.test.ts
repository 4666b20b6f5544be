import { existsSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { DATA_FORMAT } from "../../../src/data/migrations.ts";
import manifest from "../../../system.json";
import { filesIn, readText, ROOT } from "../../../tools/files.ts";
import { button, POOL, press, runningOn, textOf } from "../../support/steps.ts";
import { openTable, PROFILES, type User } from "../../support/table.ts";
import { FACTS, MOVED } from "../../worlds/facts.ts";
import { cast } from "./powers.ts";

/** The expected values are the saved files themselves, and what `facts.ts` says of them. No migration computes any. */

const worldIn = (file: string) => JSON.parse(readText(ROOT, "tests/worlds", `${file}.json`));
const isForGm = ({ type, system }) => "title" in system && type !== "notice";
const formatOf = (gm: User) => gm.run(() => game.settings.get("psionics", "dataFormat"));

/** Every stored value of every Actor, Item, token delta and message, by its path. */
function valuesOf({ actors, scenes, messages }) {
  const deltas = scenes[0].tokens.filter(({ delta }) => delta).map(({ _id, delta }) => ({ ...delta, _id }));
  const items = actors.flatMap((actor) => actor.items.map((item) => ({ ...item, _id: `${actor._id}/${item._id}` })));
  const leaves = (path: string, value: unknown) =>
    typeof value === "object" && value !== null
      ? Object.entries(value).flatMap(([key, each]) => leaves(`${path}.${key}`, each))
      : [[path, value]];
  return Object.fromEntries(
    [...actors, ...items, ...deltas, ...messages].flatMap(({ _id, name, img, system }) =>
      leaves(_id, { name, img, system }).filter(([, value]) => value !== undefined),
    ),
  );
}

function factsOf(gm: User, names: string[]) {
  return gm.run(
    (names) =>
      Object.fromEntries(
        names.map((name) => {
          const { pool, books } = actorNamed(name).system;
          const running = books.effects.map(({ name }) => name);
          return [name, { pool: pool.value, running, entries: books.ledger.length }];
        }),
      ),
    names,
  );
}

describe.each(PROFILES)("on v%i", (profile) => {
  // Only an older format is written back, which is where the two versions differ.
  const files = Object.keys(FACTS).filter((file) => profile === 14 || !file.startsWith(`format-${DATA_FORMAT}/`));

  test.each(files)("the world %s opens whole, and is written back once", async (file) => {
    const table = await openTable({ profile, world: worldIn(file) });
    const gm = await table.join("gm");

    const saved = Object.entries(valuesOf(worldIn(file))).filter(([path]) => !MOVED.test(`${file}/${path}`));
    expect(valuesOf(await table.snapshot())).toMatchObject(Object.fromEntries(saved));
    expect(await factsOf(gm, Object.keys(FACTS[file]))).toEqual(FACTS[file]);
    expect(await formatOf(gm)).toBe(DATA_FORMAT);

    const cards = await gm.messages.allInnerTexts();
    expect(cards).toHaveLength(worldIn(file).messages.filter(isForGm).length);
    expect(cards.join()).not.toMatch(/cannot be read|Pending/i);
    for (const { _id, name } of worldIn(file).actors) {
      expect(await textOf((await gm.openSheet(`Actor.${_id}`)).locator(".window-title"))).toContain(name);
      await gm.closeWindows();
    }

    table.network.writes();
    await gm.reload();
    expect(table.network.writes()).toEqual([]);
  });
});

test("every saved world has its facts, and those of today's format hold every subtype", () => {
  const files = filesIn(join(ROOT, "tests/worlds")).filter((file) => file.endsWith(".json"));
  expect(
    Object.keys(FACTS)
      .map((file) => `${file}.json`)
      .sort(),
  ).toEqual(files.sort());

  const worlds = Object.keys(FACTS)
    .filter((file) => file.startsWith(`format-${DATA_FORMAT}/`))
    .map(worldIn);
  const documents = worlds.flatMap(({ actors, messages }) => [
    ...actors,
    ...actors.flatMap(({ items }) => items),
    ...messages,
  ]);
  const held = new Set(documents.map(({ type }) => type));
  expect(
    Object.values(manifest.documentTypes)
      .flatMap(Object.keys)
      .filter((type) => !held.has(type)),
  ).toEqual([]);
});

test.each(Object.keys(FACTS))("every icon that the world %s holds is still shipped", (file) => {
  const paths = new Set(JSON.stringify(worldIn(file)).match(/(?<=systems\/psionics\/)[^"]+/g));
  expect(paths.size).toBeGreaterThan(0);
  expect([...paths].filter((path) => !existsSync(join(ROOT, "dist", path)))).toEqual([]);
});

test("a player who comes before any GM can play a world of format 1, and writes no upgrade", async () => {
  const table = await openTable({ world: worldIn("format-1/t20") });
  const jory = await table.join("Jory");
  await press(jory, jory.card("Teleport"), "Undo");
  expect(await jory.read("Jory", POOL)).toBe(12);
  expect(await formatOf(jory)).toBe(1);

  const gm = await table.join("gm");
  expect(await gm.read("Jory", POOL)).toBe(12);
  await press(gm, gm.card("Teleport"), "Redo");
  expect(await gm.read("Jory", POOL)).toBe(5);
});

test("a Trinity world of format 1 is still played: its cards undo, its effects run out, and its powers cast", async () => {
  const table = await openTable({ world: worldIn("format-1/trinity") });
  const gm = await table.join("gm");
  await press(gm, gm.card("Chitin"), "Undo");
  expect(await runningOn(gm, "Shifter")).toEqual([]);
  expect(await button(gm.card("Chitin"), "Redo").count()).toBe(1);

  await gm.advanceTime(24 * 3600);
  expect(await runningOn(gm, "Kinetic")).toEqual([]);
  await cast(gm, "Kinetic", "Force sheath");
  expect(await gm.read("Kinetic", POOL)).toBeLessThan(12);
});

test("a world from a newer build is met with a warning, and keeps its format", async () => {
  const table = await openTable({ settings: { "psionics.dataFormat": DATA_FORMAT + 1 } });
  table.allow(/data format/);
  const gm = await table.join("gm");
  expect(await gm.notifications.innerText()).toContain(`data format ${DATA_FORMAT + 1}`);
  expect(await formatOf(gm)).toBe(DATA_FORMAT + 1);
});

describe("with one more migration, which renames a key of one subtype", () => {
  const patch = (script: string) => `${script}
    Hooks.once("init", () => {
      const model = CONFIG.Actor.dataModels.trinityCharacter;
      const convert = (system) => {
        if ("story" in system) system.biography = system.story;
        delete system.story;
      };
      model.migrations = [...model.migrations, { to: 2, convert }];
    });`;

  function older() {
    const world = worldIn("format-1/trinity");
    for (const { type, system } of world.actors) {
      if (type !== "trinityCharacter") continue;
      system.story = system.biography;
      delete system.biography;
    }
    return world;
  }

  test("the old key leaves the database, and never comes back over a later edit", async () => {
    const table = await openTable({ world: older(), patch });
    const gm = await table.join("gm");
    const [{ system }] = (await table.snapshot()).actors;
    expect(system.biography).toBe(worldIn("format-1/trinity").actors[0].system.biography);
    expect(system.biography).not.toBe("");
    expect(system).not.toHaveProperty("story");

    await gm.update("Telepath", { "system.biography": "<p>Rewritten.</p>" });
    await gm.reload();
    expect(await gm.read("Telepath", "system.biography")).toBe("<p>Rewritten.</p>");
  });

  test("an upgrade that is interrupted is finished at the next load", async () => {
    const whole = await openTable({ world: older(), patch });
    await whole.join("gm");

    const table = await openTable({ world: older(), patch });
    const lost = table.network.hold({ action: "update", type: "Actor" });
    const first = await table.join("gm");
    expect(lost.count).toBeGreaterThan(0);
    expect(await formatOf(first)).toBe(1);
    await first.leave();
    lost.drop();

    expect(await formatOf(await table.join("gm"))).toBe(DATA_FORMAT);
    expect(valuesOf(await table.snapshot())).toEqual(valuesOf(await whole.snapshot()));
  });
});
