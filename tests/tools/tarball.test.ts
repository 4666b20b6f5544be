import { execFileSync, execSync, spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, beforeAll, expect, onTestFinished, test } from "vitest";
import { name, version } from "../../package.json";
import { DIST, filesIn, ROOT, writeJson } from "../../tools/files.ts";
import { systemFiles } from "../../tools/system-files.ts";
import { scratch } from "../setup/scratch.ts";

/** The package as a user gets it: packed, and installed outside the checkout with none of our dependencies. */

const cwd = mkdtempSync(join(tmpdir(), "psionics-user-"));
const CLI = join(cwd, "node_modules/psionics/build/cli.js");

const psionics = (args, env = {}) =>
  spawnSync(process.execPath, [CLI, ...args], { cwd, encoding: "utf8", env: { ...process.env, ...env } });

beforeAll(() => {
  writeJson(join(cwd, "package.json"), { type: "module" });
  execSync(`npm pack --ignore-scripts --silent --pack-destination "${cwd}"`, { cwd: ROOT });
  execSync(`npm install --offline --no-audit --silent ./${name}-${version}.tgz`, { cwd });
}, 120_000);

afterAll(() => rmSync(cwd, { recursive: true }));

test("the command is linked", () => {
  expect(execSync("npm exec --offline -- psionics --version", { cwd, encoding: "utf8" }).trim()).toBe(version);
});

test("psionics install puts the whole system in place", () => {
  const data = scratch({ "Data/systems/": "" });
  expect(psionics(["install", data]).status).toBe(0);
  expect(filesIn(join(data, "Data/systems/psionics"))).toEqual(systemFiles(DIST));
});

test("psionics table serves the table, and a second one on its port says what is wrong", async () => {
  const table = spawn(process.execPath, [CLI, "table"], { cwd, env: { ...process.env, PORT: "0" } });
  const stopped = once(table, "exit");
  onTestFinished(() => void table.kill());
  const [greeting] = await once(table.stdout, "data");
  const url = new URL(/http:\S+/.exec(greeting)[0]);
  expect(await (await fetch(url)).text()).toMatch(/practice table/i);

  const second = psionics(["table", scratch()], { PORT: url.port });
  expect(second).toMatchObject({ status: 1, stderr: `Port ${url.port} is in use. Set PORT to another.\n` });
  table.kill();
  await stopped;
});

test.each([
  [["tabel"], {}, `no command "tabel"`],
  [["table"], { PORT: "eighty" }, `PORT is "eighty"`],
  [["install", "My", "Data"], {}, "in quotes"],
  [["install", "--force"], {}, "no option --force"],
  [["install", "."], {}, "not Foundry's user data"],
])("psionics %j %j is refused", (args, env, complaint) => {
  expect(psionics(args, env)).toMatchObject({ status: 1, stderr: expect.stringContaining(complaint) });
});

test("psionics/rules runs, and has types", () => {
  const source = `import { RulesError, t20, trinity } from "psionics/rules";
    console.log(new RulesError("pool", "blank").field, typeof t20, typeof trinity);`;
  writeFileSync(join(cwd, "use.js"), source);
  expect(execFileSync(process.execPath, ["use.js"], { cwd, encoding: "utf8" })).toBe("pool object object\n");

  writeFileSync(join(cwd, "use.ts"), `${source}\nnew RulesError(7, "blank");`);
  const tsc = [join(ROOT, "node_modules/typescript/bin/tsc"), "--strict", "--noEmit", "--module", "nodenext", "use.ts"];
  const { stdout } = spawnSync(process.execPath, tsc, { cwd, encoding: "utf8" });
  expect(stdout.trim().split("\n")).toEqual([expect.stringMatching(/^use\.ts\(3,.*'number' is not assignable/)]);
});
