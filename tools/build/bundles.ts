import { execFileSync } from "node:child_process";
import { existsSync } from "node:fs";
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
  if (
    !existsSync(join(ROOT, entry)) ||
    (entry.includes("cli") && !existsSync(join(ROOT, "tools/table/server/index.ts")))
  )
    return console.warn(`${entry} is missing`);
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
        output: { [file.endsWith(".css") ? "assetFileNames" : "entryFileNames"]: basename(file), ...output },
      },
    },
  });
}

/** An empty game stands in for one that is not written yet. */
const absentGames = {
  name: "absent-games",
  resolveId(source: string): string | undefined {
    const id = /^\.\/games\/(t20|trinity)\.ts$/.exec(source)?.[1];
    return id && !existsSync(join(ROOT, "src", source)) ? `\0absent:${id}` : undefined;
  },
  load(file: string): string | undefined {
    const id = /^\0absent:(.+)$/.exec(file)?.[1];
    const rest = `roundSeconds: 6, initiative: "1d10", actors: {}, items: {}, cards: {}, replies: {}, init() {}, tools: () => []`;
    return id && `export const ${id.toUpperCase()} = { id: "${id}", ${rest} };`;
  },
};

const absentStyles = ["trinity", "t20"]
  .filter((id) => !existsSync(join(ROOT, `styles/${id}.css`)))
  .map((id) => ({ find: new RegExp(`^(\\./)?${id}\\.css$`), replacement: join(ROOT, "styles/theme.css") }));

export async function bundleSystem(): Promise<void> {
  const templates = existsSync(join(ROOT, "templates")) ? filesIn(join(ROOT, "templates")) : [];
  await Promise.all([
    bundle(
      "src/main.ts",
      join(DIST, "psionics.js"),
      { codeSplitting: false, minify: { mangle: { keepNames }, compress: { keepNames }, codegen: true } },
      { plugins: [absentGames], build: { license }, define: { TEMPLATE_PATHS: JSON.stringify(templates) } },
    ),
    bundle("styles/psionics.css", join(DIST, "psionics.css"), {}, { resolve: { alias: absentStyles } }),
    bundle("src/rules/index.ts", join(DIST, "rules.js")).catch((error: Error) => console.warn(error.message)),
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
