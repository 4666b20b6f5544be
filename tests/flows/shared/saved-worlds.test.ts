import { join } from "node:path";
import { build } from "vite";
import { describe, expect, test } from "vitest";
import { DATA_FORMAT, migrate } from "../../../src/data/migrations.ts";
import manifest from "../../../system.json";
import { filesIn, readText, ROOT } from "../../../tools/files.ts";
import { openTable, PROFILES, type User } from "../../support/table.ts";
import { POOL } from "./powers.ts";

const FOLDER = join(ROOT, "tests/worlds");
const FILES = filesIn(FOLDER).filter((file) => file.endsWith(".json"));
const worldIn = (file: string) => JSON.parse(readText(FOLDER, file));
const documentsOf = ({ actors, messages }) => [...actors, ...actors.flatMap(({ items }) => items), ...messages];

/** The stored `system` data of every Actor, Item and message that has loaded, in the order of `documentsOf`. */
function loaded(gm: User) {
  return gm.run(() =>
    [...game.actors, ...game.actors.contents.flatMap(({ items }) => items.contents), ...game.messages].map(
      (document) => document.toObject().system,
    ),
  );
}

describe.each(PROFILES)("on v%i", (profile) => {
  test.each(FILES)("the world %s opens whole, and opening it changes no document", async (file) => {
    const world = worldIn(file);
    const table = await openTable({ profile, world: structuredClone(world) });
    const gm = await table.join("gm");
    expect(await loaded(gm)).toMatchObject(documentsOf(world).map(({ system }) => migrate(system)));

    const deltas = world.scenes[0].tokens.filter(({ delta }) => delta?.system);
    for (const { name, delta } of deltas)
      expect(await gm.read(name, "_source.system")).toMatchObject(migrate(delta.system));

    const cards = await gm.messages.allInnerTexts();
    expect(cards.length).toBeGreaterThan(0);
    expect(cards.join()).not.toContain("cannot be read");
    for (const { _id, name } of world.actors) {
      expect(await (await gm.openSheet(`Actor.${_id}`)).locator("[name=name]").inputValue()).toBe(name);
      await gm.closeWindows();
    }
    expect(table.network.writes().filter(({ type }) => type !== "Setting")).toEqual([]);
  });
});

test("today's format has saved worlds, and they hold every subtype", () => {
  const worlds = FILES.filter((file) => file.startsWith(`format-${DATA_FORMAT}/`)).map(worldIn);
  const held = new Set(worlds.flatMap(documentsOf).map(({ type }) => type));
  const declared = Object.values(manifest.documentTypes).flatMap(Object.keys);
  expect(declared.filter((type) => !held.has(type))).toEqual([]);
});

test("a casting in a saved world can still be undone", async () => {
  const table = await openTable({ world: worldIn("format-1/t20.json") });
  const gm = await table.join("gm");
  expect(await gm.read("Jory", POOL)).toBe(5);
  await gm
    .card("Teleport")
    .getByRole("button", { name: /^Undo$/ })
    .click();
  expect(await gm.read("Jory", POOL)).toBe(12);
});

test("a world from a newer build is met with a warning, and keeps its format", async () => {
  const table = await openTable({ settings: { "psionics.dataFormat": DATA_FORMAT + 1 } });
  table.allow(/data format/);
  const gm = await table.join("gm");
  expect(await gm.notifications.innerText()).toContain(`data format ${DATA_FORMAT + 1}`);
  expect(await gm.run(() => game.settings.get("psionics", "dataFormat"))).toBe(DATA_FORMAT + 1);
});

test("a build with one more migration converts a saved world, however often it is opened", async () => {
  const saved = worldIn("format-1/trinity.json");
  const world = JSON.parse(JSON.stringify(saved).replaceAll('"biography":', '"story":'));
  const script = await systemWith(`(system) => {
    if ("story" in system) system.biography ??= system.story;
    delete system.story;
  }`);
  const table = await openTable({ world });
  await table.host.context.route("**/psionics.js", (route) =>
    route.fulfill({ contentType: "text/javascript", body: script }),
  );

  const gm = await table.join("gm");
  const expected = documentsOf(saved).map(({ system }) => migrate(system));
  expect(saved.actors[0].system.biography).not.toBe("");
  expect(await loaded(gm)).toMatchObject(expected);
  await gm.reload();
  expect(await loaded(gm)).toMatchObject(expected);
  expect(await gm.run(() => game.settings.get("psionics", "dataFormat"))).toBe(DATA_FORMAT + 1);

  await gm.update("Telepath", { "system.biography": "<p>Rewritten.</p>" });
  await gm.reload();
  expect(await gm.read("Telepath", "system.biography")).toBe("<p>Rewritten.</p>");
});

/** The system's script, with one more function at the end of `MIGRATIONS`. */
async function systemWith(migration: string): Promise<string> {
  const transform = (code: string) =>
    code.replace("export const DATA_FORMAT", (line) => `MIGRATIONS.push(${migration});\n${line}`);
  const [{ output }] = await build({
    configFile: false,
    logLevel: "error",
    define: { TEMPLATE_PATHS: JSON.stringify(filesIn(join(ROOT, "templates"))) },
    plugins: [{ name: "migration", enforce: "pre", transform }],
    build: { write: false, minify: false, lib: { entry: join(ROOT, "src/main.ts"), formats: ["es"] } },
  });
  return output[0].code;
}
