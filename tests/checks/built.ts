import { join } from "node:path";
import { readScript } from "../../tools/checks/script.ts";
import { DIST, filesIn, readText, ROOT } from "../../tools/files.ts";
import { systemFiles } from "../../tools/system-files.ts";

/** What `npm run build` wrote, and the sources that it wrote it from. */

export const manifest = JSON.parse(readText(DIST, "system.json"));
export const files = systemFiles(DIST);
export const language = JSON.parse(readText(DIST, "lang/en.json"));

export const templates = Object.fromEntries(
  filesIn(join(DIST, "templates")).map((path) => [path, readText(DIST, "templates", path)]),
);

export const scripts = filesIn(join(ROOT, "src"))
  .filter((path) => !/^(content|types)\//.test(path))
  .map((path) => readScript(readText(ROOT, "src", path)));
