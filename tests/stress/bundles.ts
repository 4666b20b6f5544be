import { join } from "node:path";
import { build } from "vite";
import { BUILD, DIST } from "../../tools/files.ts";
import { readContent } from "../../tools/table/server/content.ts";
import type { Content } from "../../tools/table/shared/protocol.ts";

export interface Bundles {
  readonly table: string;
  readonly system: string;
  readonly content: Content;
}

/** Scripts that can be run many times in one process, once for each tab. Each leaves its exports in `bundle`. */
export async function buildBundles(): Promise<Bundles> {
  const content = readContent(DIST, join(BUILD, "table"));
  return { table: await script("table-entry.ts"), system: await script("system-entry.ts"), content };
}

async function script(entry: string): Promise<string> {
  const [{ output }] = await build({
    configFile: false,
    logLevel: "error",
    define: { TEMPLATE_PATHS: "[]" },
    build: {
      write: false,
      minify: false,
      lib: { entry: join(import.meta.dirname, entry), formats: ["iife"], name: "bundle" },
    },
  });
  return output[0].code;
}
