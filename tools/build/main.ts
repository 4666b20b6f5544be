import { cpSync, rmSync } from "node:fs";
import { join } from "node:path";
import { parseArgs } from "node:util";
import { rehearse } from "../checks/rehearse.ts";
import { BUILD, DIST, ROOT, writeJson } from "../files.ts";
import { GENERATIONS } from "../table/shared/protocol.ts";
import { bundleSystem, bundleTools, emitRulesTypes } from "./bundles.ts";
import { listKinds } from "./kinds.ts";
import { mergedLanguage } from "./language.ts";

const { quick } = parseArgs({ options: { quick: { type: "boolean" } } }).values;
const TABLE = join(BUILD, "table");

function copy(from: string, to: string): void {
  cpSync(join(ROOT, from), to, { recursive: true });
}

for (const folder of [DIST, BUILD]) rmSync(folder, { recursive: true, force: true });
listKinds();
// These load the rules, which would fail while a list still named a kind that has been deleted.
const [{ contentsOf }, { writeIcons }, { manifestOf }, { compile, SHELVES }] = await Promise.all([
  import("./documents.ts"),
  import("./icons.ts"),
  import("./manifest.ts"),
  import("./packs.ts"),
]);
await Promise.all([bundleSystem(), bundleTools()]);

for (const path of ["templates", "LICENSE"]) copy(path, join(DIST, path));
writeIcons(DIST);
writeJson(join(DIST, "lang/en.json"), mergedLanguage("en"));
for (const font of ["cinzel", "chakra-petch"]) {
  copy(`node_modules/@fontsource/${font}/LICENSE`, join(DIST, "fonts", `${font}-LICENSE.txt`));
}
copy("tools/table/public", TABLE);
for (const path of ["LICENSE", "files/signika-latin-400-normal.woff2", "files/signika-latin-600-normal.woff2"]) {
  copy(`node_modules/@fontsource/signika/${path}`, join(TABLE, "signika", path));
}
for (const path of ["css/all.min.css", "webfonts", "LICENSE.txt"]) {
  copy(`node_modules/@fortawesome/fontawesome-free/${path}`, join(TABLE, "fontawesome", path));
}

writeJson(join(DIST, "system.json"), manifestOf(SHELVES));

const packs = SHELVES.flatMap((shelf) => shelf.packs);
for (const pack of packs) {
  const contents = contentsOf(pack, packs);
  const withoutKeys = JSON.stringify(contents.documents, (field, value) => (field === "_key" ? undefined : value));
  writeJson(join(TABLE, "packs", `${pack.name}.json`), JSON.parse(withoutKeys));
  if (!quick) await compile(contents, join(DIST, "packs", pack.name));
}

if (quick) {
  console.log("Built dist/ for the practice table only: no compiled packs, no types and no checks.");
} else {
  emitRulesTypes();
  const faults = (await Promise.all(GENERATIONS.map((generation) => rehearse(DIST, generation)))).join("");
  console.log(faults ? `dist/ would fail to load in Foundry:\n${faults}` : "Built dist/.");
  process.exitCode = faults ? 1 : 0;
}
