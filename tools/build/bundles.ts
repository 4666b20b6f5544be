import { execFileSync } from "node:child_process";
import { basename, dirname, join } from "node:path";
import { build, type InlineConfig, type Rolldown } from "vite";
import { BUILD, DIST, filesIn, ROOT } from "../files.ts";

/** The oldest browsers that Foundry v13 runs in. */
const BROWSERS = ["chrome123", "firefox128", "safari17.5"];

/** Foundry names hooks and sheets after their classes. */
const keepNames = { class: true, function: false };

/** The notices of the libraries in a bundle, which their licences ask to travel with it. */
const license = { fileName: "BUNDLED.md" };

async function bundle(
  entry: string,
  file: string,
  output: Rolldown.OutputOptions = {},
  config: InlineConfig = {},
): Promise<void> {
  await build({
    root: ROOT,
    configFile: false,
    publicDir: false,
    logLevel: "warn",
    ...config,
    build: {
      outDir: dirname(file),
      emptyOutDir: false,
      target: BROWSERS,
      minify: false,
      cssMinify: true,
      modulePreload: false,
      reportCompressedSize: false,
      assetsInlineLimit: Infinity,
      chunkSizeWarningLimit: Infinity,
      ...config.build,
      rolldownOptions: {
        input: join(ROOT, entry),
        preserveEntrySignatures: "strict",
        checks: { bundlerTimings: false },
        output: { ...(!file.endsWith(".css") && { entryFileNames: basename(file) }), ...output },
      },
    },
  });
}

export async function bundleSystem(): Promise<void> {
  const templates = filesIn(join(ROOT, "templates"));
  await Promise.all([
    bundle(
      "src/main.ts",
      join(DIST, "psionics.js"),
      {
        codeSplitting: false,
        comments: false,
        minify: { mangle: { keepNames }, compress: { keepNames }, codegen: true },
      },
      { build: { license, sourcemap: true }, define: { TEMPLATE_PATHS: JSON.stringify(templates) } },
    ),
    bundle(
      "styles/psionics.css",
      join(DIST, "psionics.css"),
      { assetFileNames: ({ names }) => (names[0]?.endsWith(".css") ? "psionics.css" : "fonts/[name][extname]") },
      { base: "./" },
    ),
    bundle("src/rules/index.ts", join(DIST, "rules.js")),
  ]);
}

/** An installed package has no dependencies and runs no TypeScript, so the tools ship bundled. */
export async function bundleTools(): Promise<void> {
  await Promise.all([
    bundle(
      "tools/table/client/main.ts",
      join(BUILD, "table/client.js"),
      { codeSplitting: false },
      { build: { license } },
    ),
    bundle(
      "tools/cli/main.ts",
      join(BUILD, "cli.js"),
      { codeSplitting: false },
      { ssr: { noExternal: true }, build: { license, ssr: true, target: "node20" } },
    ),
  ]);
}

export function emitRulesTypes(): void {
  const tsc = join(ROOT, "node_modules/typescript/bin/tsc");
  execFileSync(process.execPath, [tsc, "-p", "tsconfig.rules.json"], { cwd: ROOT, stdio: "inherit" });
}
