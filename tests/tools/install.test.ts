import { readdirSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { findSystemsFolder } from "../../tools/cli/data-folder.ts";
import { install } from "../../tools/cli/install.ts";
import { DIST, filesIn, readText, writeJson } from "../../tools/files.ts";
import { systemFiles } from "../../tools/system-files.ts";
import { scratch } from "../setup/scratch.ts";

describe("finding Foundry's user data", () => {
  test.each([
    ["win32", "AppData/Local/FoundryVTT"],
    ["darwin", "Library/Application Support/FoundryVTT"],
    ["linux", ".local/share/FoundryVTT"],
    ["linux", "FoundryVTT"],
  ])("on %s looks in ~/%s", (platform, usual) => {
    const home = scratch({ [`${usual}/Data/systems/`]: "" });
    expect(findSystemsFolder(undefined, { platform, home, env: {} })).toBe(join(home, usual, "Data/systems"));
  });

  test("follows user data that was moved in Foundry's settings", () => {
    const home = scratch({ "Elsewhere/Data/systems/": "", "FoundryVTT/Data/systems/": "" });
    writeJson(join(home, "FoundryVTT/Config/options.json"), { dataPath: join(home, "Elsewhere") });
    const machine = { platform: "linux", home, env: {} };
    expect(findSystemsFolder(undefined, machine)).toBe(join(home, "Elsewhere/Data/systems"));
  });

  test.each(["~/My VTT", "~/My VTT/", "~/My VTT/Data", "~/My VTT/Data/systems"])("takes %s", (given) => {
    const home = scratch({ "My VTT/Data/systems/": "" });
    expect(findSystemsFolder(given, { platform: "linux", home, env: {} })).toBe(join(home, "My VTT/Data/systems"));
  });

  test("refuses a folder that is not Foundry's, and one that is not there", () => {
    const folder = scratch({ "Data/accounts.csv": "" });
    expect(() => findSystemsFolder(folder)).toThrow("is not Foundry's user data");
    expect(() => findSystemsFolder(join(folder, "typo"))).toThrow("does not exist");
  });
});

describe("installing", () => {
  test("replaces an earlier install whole, and touches no other system", () => {
    const systems = scratch({ "other/system.json": "{}" });
    const target = install(DIST, systems);
    writeFileSync(join(target, "obsolete.js"), "");
    install(DIST, systems);
    expect(filesIn(target)).toEqual(systemFiles(DIST));
    expect(readdirSync(systems).toSorted()).toEqual(["other", "psionics"]);
  });

  test.each([
    ["system.json", `{ "id": "psionics", "title": "Mind Games" }`, `another package, "Mind Games"`],
    ["system.json", `\uFEFF{ "id": "other" }`, `another package, "other"`],
    ["system.json", "{ broken", "not valid JSON"],
    ["notes.txt", "mine", "not this system's"],
    [".git/HEAD", "main", "git checkout"],
  ])("leaves a folder with %s %s alone", (name, text, complaint) => {
    const systems = scratch({ [`psionics/${name}`]: text });
    expect(() => install(DIST, systems)).toThrow(complaint);
    expect(filesIn(systems)).toEqual([`psionics/${name}`]);
    expect(readText(systems, "psionics", name)).toBe(text);
  });

  test("leaves a developer's link alone", () => {
    const systems = scratch();
    symlinkSync(scratch(), join(systems, "psionics"), "junction");
    expect(() => install(DIST, systems)).toThrow("is a link");
  });

  test("keeps the earlier install when the copy fails", () => {
    const systems = scratch();
    const target = install(DIST, systems);
    expect(() => install(join(systems, "absent"), systems)).toThrow("ENOENT");
    expect(filesIn(target)).toEqual(systemFiles(DIST));
    expect(readdirSync(systems)).toEqual(["psionics"]);
  });
});
