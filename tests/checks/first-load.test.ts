import { appendFileSync, cpSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { build } from "vite";
import { afterAll, beforeAll, expect, test } from "vitest";
import { rehearse } from "../../tools/checks/rehearse.ts";
import { DIST, ROOT } from "../../tools/files.ts";
import { scratch } from "../setup/scratch.ts";

/** The build rehearses the real system on both versions. These break a copy, to show that it would notice. */

const outDir = mkdtempSync(join(tmpdir(), "psionics-rehearsal-"));

// Loading the table from its source would take most of each test's time.
beforeAll(async () => {
  await build({
    configFile: false,
    logLevel: "error",
    ssr: { noExternal: true },
    // `tools/files.ts` finds the build from where it lies.
    define: { "import.meta.dirname": JSON.stringify(join(ROOT, "tools")) },
    build: {
      ssr: join(ROOT, "tools/checks/first-load.ts"),
      outDir,
      rolldownOptions: { output: { entryFileNames: "[name].mjs", codeSplitting: false } },
    },
  });
}, 60_000);

afterAll(() => rmSync(outDir, { recursive: true }));

function rehearseWith(script, generation = 14) {
  const system = scratch({ "package.json": `{ "type": "module" }` });
  cpSync(DIST, system, { recursive: true });
  appendFileSync(join(system, "psionics.js"), `\n;{${script}}`);
  return rehearse(system, generation, [join(outDir, "first-load.mjs")]);
}

const atInit = (script) => `Hooks.once("init", () => { const { dataModels } = CONFIG.Item; ${script} });`;
const gear = (body) => atInit(`dataModels.t20Gear = class Gear extends dataModels.t20Gear { ${body} };`);
const fields = (list) =>
  gear(`static defineSchema() {
    const { HTMLField, NumberField } = foundry.data.fields, one = new NumberField();
    return { ...super.defineSchema(), ${list} };
  }`);
const sheet = (body) =>
  atInit(`foundry.documents.collections.Items.registerSheet("psionics", class { ${body} }, { types: ["t20Gear"] });`);

test("an unbroken copy passes", async () => {
  expect(await rehearseWith("")).toBe("");
});

test.each([
  ["a name that only v14 has", atInit(`game.settings.get("core", "messageMode")`), /messageMode/, 13],
  ["game read at module load", "game.i18n;", /before the init hook/],
  ["a model that system.json lacks", atInit("dataModels.ring = dataModels.t20Gear"), /ring is missing from system/],
  [
    "a model registered after an await",
    atInit(`const { t20Gear } = dataModels;
      delete dataModels.t20Gear;
      Promise.resolve().then(() => Object.assign(dataModels, { t20Gear }));`),
    /t20Gear is missing from the models registered in init/,
  ],
  ["a required field with no initial", fields("mass: new NumberField({ required: true, nullable: false })"), /mass/],
  ["one field in two places", fields("a: one, b: one"), /used in two schemas/],
  ["a reserved field name", fields("parent: one"), /reserved/],
  ["rich text that the server is not told of", fields("lore: new HTMLField()"), /htmlFields/],
  ["an Item that assumes an actor", gear("prepareDerivedData() { this.parent.actor.name; }"), /null/],
  ["a migration that returns nothing", gear("static migrateData() {}"), /has to return the data/],
  ["a migration that adds defaults", gear(`static migrateData(data) { return { description: "", ...data }; }`), /adds/],
  ["a template outside the system's folder", sheet(`static PARTS = { a: { template: "a.hbs" } };`), /no template at a/],
  ["a sheet that never saves", sheet("static PARTS = {};"), /lacks submitOnChange/],
  ["a class that lost its name", sheet("static PARTS = {};"), /lost its name/],
  [
    "a compendium entry that does not fit its schema",
    atInit(`dataModels.t20Usage.schema.fields.description.validate = (text) => text === "";`),
    /system\.description is .* not valid/,
  ],
])("the rehearsal fails on %s", async (_, script, complaint, generation?) => {
  expect(await rehearseWith(script, generation)).toMatch(complaint);
});
