import { spawnSync } from "node:child_process";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { ROOT } from "../../tools/files.ts";
import { scratch } from "../setup/scratch.ts";

function run(tool, ...args) {
  const options = { cwd: ROOT, encoding: "utf8" } as const;
  const { status, stdout, stderr } = spawnSync(process.execPath, [join("node_modules", tool), ...args], options);
  return { status, output: stdout + stderr };
}

describe("the lint rules", () => {
  const lint = (path) => run("oxlint/bin/oxlint", "--config", ".oxlintrc.json", "--format", "unix", path);

  test("pass the source", () => {
    const { status, output } = lint("src");
    expect(status, output).toBe(0);
  });

  test.each([
    ["a global that v14 removed", "play", "export const id = randomID();", "no-restricted-globals"],
    ["a deprecated global", "apps", "void renderTemplate();", "no-restricted-globals"],
    ["a global that v13 lacks", "apps", "_loc();", "no-restricted-globals"],
    ["jQuery", "apps", "$();", "no-restricted-globals"],
    ["what plain HTTP lacks", "play", "crypto.randomUUID();", "no-restricted-properties"],
    ["dice in the rules", "rules", "Math.random();", "no-restricted-properties"],
    ["a clock in the rules", "rules", "Date.now();", "no-restricted-globals"],
    ["an import from a higher layer", "rules", `import "../platform/i18n.ts";`, "layers"],
    ["a shared file that knows a game", "play", `import "../rules/t20/price.ts";`, "layers"],
  ])("fail on %s", (_, layer, source, rule) => {
    const folder = scratch({ [`src/${layer}/fault.ts`]: source });
    expect(lint(folder)).toEqual({ status: 1, output: expect.stringContaining(rule) });
  });
});

// The build compiles the real rules with this configuration, and stops if they fail.
test.each(["game.user", "foundry.utils", "document.body", "process.env"])("the rules cannot reach %s", (name) => {
  const config = { extends: join(ROOT, "tsconfig.rules.json"), compilerOptions: { rootDir: "." }, include: ["."] };
  const folder = scratch({ "tsconfig.json": JSON.stringify(config), "fault.ts": `export const leak = ${name};` });
  const { status, output } = run("typescript/bin/tsc", "--noEmit", "-p", folder);
  expect(output).toContain(`Cannot find name '${name.split(".")[0]}'`);
  expect(status).not.toBe(0);
});
