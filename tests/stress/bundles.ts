import { join } from "node:path";
import { build } from "vite";

export interface Bundles {
  readonly table: string;
  readonly system: string;
}

/** Scripts that can be run many times in one process, once for each tab. Each leaves its exports in `bundle`. */
export async function buildBundles(): Promise<Bundles> {
  return { table: await script("table-entry.ts"), system: await script("system-entry.ts") };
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
