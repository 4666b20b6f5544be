import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { filesIn, readText, ROOT } from "../files.ts";

const FOLDERS = ["t20", "trinity"].map((game) => join(ROOT, "src/rules", game, "kinds"));
const INDEX = "index.ts";

/** The rules also run in plain Node, where a bundler's glob import would not, so the list of kinds is a written file. */
export function listKinds(): void {
  for (const folder of FOLDERS) writeIndex(folder);
}

function writeIndex(folder: string): void {
  const lines = filesIn(folder)
    .filter((file) => file !== INDEX && file.endsWith(".ts"))
    .map((file) => `export { ${camelCase(file.slice(0, -".ts".length))} } from "./${file}";\n`);
  const text = `/** The build writes this list from the files beside it. Worlds store these names. */\n${lines.join("")}`;
  if (text !== readText(folder, INDEX)) writeFileSync(join(folder, INDEX), text);
}

function camelCase(name: string): string {
  return name.replace(/-(.)/g, (_match, letter: string) => letter.toUpperCase());
}
