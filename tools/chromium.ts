import { execFileSync } from "node:child_process";
import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";
import { chromium } from "playwright-core";
import { readText, ROOT } from "./files.ts";

/** Chromium without its windows, which runs the scenarios a third faster. */
const SHELL = "chromium-headless-shell";
const COMMANDS = [SHELL, "chromium", "google-chrome", "google-chrome-stable", "chromium-browser"];

function installed(): string | undefined {
  const { PATH = "", PROGRAMFILES = "", LOCALAPPDATA = "" } = process.env;
  return [
    ...COMMANDS.flatMap((command) => PATH.split(delimiter).map((folder) => join(folder, command))),
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
    "/Applications/Chromium.app/Contents/MacOS/Chromium",
    ...[PROGRAMFILES, LOCALAPPDATA].map((folder) => join(folder, "Google/Chrome/Application/chrome.exe")),
    chromium.executablePath(),
  ].find((path) => existsSync(path));
}

function install(): void {
  const options = { stdio: "inherit", env: { ...process.env, DEBIAN_FRONTEND: "noninteractive" } } as const;
  const isDebian = existsSync("/etc/os-release") && /^ID=debian$/m.test(readText("/etc/os-release"));
  if (isDebian && process.getuid?.() === 0) {
    execFileSync("apt-get", ["update", "-qq"], options);
    execFileSync("apt-get", ["install", "-qq", "--no-install-recommends", SHELL, "fonts-liberation"], options);
  } else {
    execFileSync(process.execPath, [join(ROOT, "node_modules/playwright-core/cli.js"), "install", "chromium"], options);
  }
}

/** Leaves the path of a Chromium or Chrome in `PSIONICS_CHROMIUM`, installing one if the machine has none. */
export function provideChromium(): void {
  if (!process.env.PSIONICS_CHROMIUM && !installed()) install();
  const path = process.env.PSIONICS_CHROMIUM || installed();
  if (!path || !existsSync(path)) {
    throw new Error(`There is no browser${path ? ` at ${path}` : ""}. Set PSIONICS_CHROMIUM to a Chromium or Chrome.`);
  }
  process.env.PSIONICS_CHROMIUM = path;
}
