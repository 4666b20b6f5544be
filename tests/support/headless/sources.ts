import { join } from "node:path";
import postcss from "postcss";
import { build } from "vite";
import type { TestProject } from "vitest/node";
import { contentsOf } from "../../../tools/build/documents.ts";
import { mergedLanguage } from "../../../tools/build/language.ts";
import { manifestOf } from "../../../tools/build/manifest.ts";
import { SHELVES } from "../../../tools/build/packs.ts";
import { filesIn, readText, ROOT } from "../../../tools/files.ts";
import type { Content } from "../../../tools/table/shared/protocol.ts";
import type { StyleRule } from "./styles.ts";

/** What the headless table runs, made in memory from the source as it stands. */
export interface Sources {
  readonly client: string;
  readonly system: string;
  readonly content: Content;
  readonly styles: readonly StyleRule[];
}

const TEMPLATES = join(ROOT, "templates");
const STYLES = ["tools/table/public/core.css", "tools/table/public/table.css", "styles/psionics.css"];

/** Vitest's global setup. */
export async function setup(project: TestProject) {
  const provide = async () => {
    const [client, system, ...sheets] = await Promise.all(
      ["tools/table/client/main.ts", "src/main.ts", ...STYLES].map(bundled),
    );
    project.provide("sources", { client, system, content: content(), styles: sheets.flatMap(rulesIn) });
  };
  project.onTestsRerun(provide);
  await provide();
}

async function bundled(entry: string): Promise<string> {
  const built = await build({
    root: ROOT,
    configFile: false,
    publicDir: false,
    logLevel: "error",
    define: { TEMPLATE_PATHS: JSON.stringify(filesIn(TEMPLATES)) },
    build: {
      write: false,
      minify: false,
      modulePreload: false,
      // A browser this old has no nested CSS, so every rule comes out with its whole selector.
      cssTarget: "chrome111",
      cssMinify: entry.endsWith(".css"),
      lib: entry.endsWith(".ts") && { entry, formats: ["es"] },
      rolldownOptions: {
        input: join(ROOT, entry),
        output: { codeSplitting: false },
      },
    },
    plugins: [{ name: "headless", enforce: "pre", transform: lightened }],
  });
  const [{ output }] = [built].flat();
  const { code, source } = output.find(({ fileName }) => fileName.endsWith(".css")) ?? output[0];
  return code ?? String(source);
}

/** The tabs are lent a Handlebars that is loaded already and a way to run the system, and need no icons. */
function lightened(code: string, id: string) {
  if (id.includes("/node_modules/handlebars/")) return "export default ownHandlebars;";
  if (id.endsWith("/client/main.ts")) return code.replace(/\bimport\(/, "importSystem(");
  return id.endsWith(".css") ? code.replace(/@import "fontawesome.*/, "") : undefined;
}

function content(): Content {
  const manifest = manifestOf(SHELVES);
  const templates = filesIn(TEMPLATES).map((file) => [
    `systems/${manifest.id}/templates/${file}`,
    readText(TEMPLATES, file),
  ]);
  const shelved = SHELVES.flatMap(({ packs }) => packs);
  const packs = shelved.map((pack) => [pack.name, contentsOf(pack, shelved).documents]);
  const all = {
    manifest,
    languages: [mergedLanguage("en")],
    templates: Object.fromEntries(templates),
    packs: Object.fromEntries(packs),
  };
  return JSON.parse(JSON.stringify(all, (field, value) => (field === "_key" ? undefined : value)));
}

/** Foundry's cascade layers. A system's styles are put in "system". */
const LAYERS = "reset variables elements blocks applications compatibility layouts system modules exceptions".split(
  " ",
);

/** The declarations that decide what is seen. Those that depend on a size or a preference are left out. */
function rulesIn(sheet: string): StyleRule[] {
  const rules: StyleRule[] = [];
  postcss.parse(sheet).walkDecls(/^(display|visibility|text-transform)$/, ({ parent, prop, value, important }) => {
    const { name = "layer", params = "system" } = parent.parent;
    if (parent.type !== "rule" || name !== "layer") return;
    const layer = important ? LAYERS.length : LAYERS.indexOf(params);
    for (const selector of parent.selectors) {
      if (!/::|:(before|after)/.test(selector)) rules.push({ selector, property: prop, value, layer });
    }
  });
  return rules;
}
