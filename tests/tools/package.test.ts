import { execSync, spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { cpSync, existsSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, relative } from "node:path";
import { createInterface } from "node:readline";
import { pathToFileURL } from "node:url";
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { name, version } from "../../package.json";
import { DIST, filesIn, readText, ROOT, writeJson } from "../../tools/files.ts";
import { systemFiles } from "../../tools/system-files.ts";
import { scratch } from "../setup/scratch.ts";

/** The project as others get it: cloned, packed or fetched from git, outside the checkout and with nothing installed. */

const INSTALLING = 5 * 60_000;
const top = mkdtempSync(join(tmpdir(), "psionics-user-"));
const clone = join(top, "a fresh clone");
const env = { ...process.env, npm_config_prefer_offline: "true", npm_config_audit: "false", PORT: "0" };
const shell = (command, cwd) => execSync(command, { cwd, env, encoding: "utf8", stdio: "pipe" });

/** Starts a command that serves the table, and gives the address that it prints. */
async function addressFrom(command, cwd) {
  const server = spawn(command, { cwd, env, shell: true, detached: true, stdio: ["ignore", "pipe", "inherit"] });
  const stopped = once(server, "exit");
  onTestFinished(async () => {
    if (server.exitCode === null) process.kill(-Number(server.pid));
    await stopped;
  });
  for await (const line of createInterface(server.stdout)) {
    if (line.includes("practice table is at")) return new URL(line.split(" ").at(-1));
  }
  throw new Error(`${command} printed no address.`);
}

async function expectTableAt(url) {
  expect(url.hostname).toMatch(/^(127\.0\.0\.1|localhost)$/);
  expect(await (await fetch(url)).text()).toMatch(/practice table/i);
  expect(await (await fetch(new URL("/systems/psionics/system.json", url))).json()).toMatchObject({ version });
}

beforeAll(() => {
  const ignored = [".git", ...readText(ROOT, ".gitignore").replaceAll("/", "").split(/\s+/).filter(Boolean)];
  cpSync(ROOT, clone, { recursive: true, filter: (path) => !ignored.includes(relative(ROOT, path)) });
  const git = "git -c user.name=test -c user.email=test@example.org -c commit.gpgsign=false";
  shell(`${git} init && ${git} add . && ${git} commit -m test`, clone);
});

afterAll(() => rmSync(top, { recursive: true }), INSTALLING);

test("npm start on a fresh clone installs, builds and serves the table", { timeout: INSTALLING }, async () => {
  await expectTableAt(await addressFrom("npm start", clone));
  expect(shell("git status --porcelain", clone)).toBe("");
});

describe.each([
  ["tarball", packed],
  ["git URL", () => `git+${pathToFileURL(gitHost()).href}`],
])("installed from a %s", (source, address) => {
  const cwd = join(top, source);
  const node = (args, more = {}) =>
    spawnSync(process.execPath, args, { cwd, encoding: "utf8", env: { ...env, ...more } });
  const psionics = (args, more?) => node(["node_modules/psionics/build/cli.js", ...args], more);

  beforeAll(() => {
    writeJson(join(cwd, "package.json"), { type: "module" });
    shell(`npm install "${address()}"`, cwd);
  }, INSTALLING);

  test("psionics install puts the whole system in place", () => {
    const data = scratch({ "Data/systems/": "" });
    expect(psionics(["install", data]).status).toBe(0);
    const scripts = (files) => files.filter((file) => !/^packs\/.*\/(?!CURRENT)/.test(file));
    expect(scripts(filesIn(join(data, "Data/systems/psionics")))).toEqual(scripts(systemFiles(DIST)));
  });

  test("psionics table serves the table, and a second one on its port says what is wrong", async () => {
    const url = await addressFrom("npm exec --offline -- psionics table", cwd);
    await expectTableAt(url);
    const second = psionics(["table", scratch()], { PORT: url.port });
    expect(second).toMatchObject({ status: 1, stderr: `Port ${url.port} is in use. Set PORT to another.\n` });
  });

  test.each([
    [["tabel"], {}, `no command "tabel"`],
    [["table"], { PORT: "eighty" }, `PORT is "eighty"`],
    [["install", "My", "Data"], {}, "in quotes"],
    [["install", "--force"], {}, "no option --force"],
    [["install", "."], {}, "not Foundry's user data"],
  ])("psionics %j %j is refused", (args, more, complaint) => {
    expect(psionics(args, more)).toMatchObject({ status: 1, stderr: expect.stringContaining(complaint) });
  });

  test("psionics/rules runs, and has types", () => {
    const script = `import { RulesError, t20, trinity } from "psionics/rules";
      const { dc } = t20.price("farsense", { range: "continental", senses: ["sight", "hearing", "smell", "touch", "taste"] });
      console.log(dc, trinity.odds({ psi: 1 }).success, RulesError.name);`;
    writeFileSync(join(cwd, "use.js"), script);
    expect(node(["use.js"]).stdout).toBe("29 0.4 RulesError\n");

    writeFileSync(join(cwd, "use.ts"), `${script}\ntrinity.odds({ psi: "7" });`);
    const tsc = join(ROOT, "node_modules/typescript/bin/tsc");
    const { stdout } = node([tsc, "--strict", "--noEmit", "--module", "nodenext", "use.ts"]);
    expect(stdout.trim().split("\n")).toEqual([expect.stringMatching(/^use\.ts\(4,.*'string' is not assignable/)]);
  });
});

/** Where `npm start` has just built the clone, it is not built again. The git URL's install shows that `prepare` builds. */
function packed() {
  const isBuilt = existsSync(join(clone, "build/cli.js"));
  shell(`npm pack --ignore-scripts=${isBuilt} --pack-destination "${top}"`, clone);
  return join(top, `${name}-${version}.tgz`);
}

function gitHost() {
  shell(`git clone --bare "${clone}" psionics.git`, top);
  return join(top, "psionics.git");
}
