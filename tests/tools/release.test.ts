import { readFileSync } from "node:fs";
import { join } from "node:path";
import { strFromU8, unzipSync } from "fflate";
import { expect, test } from "vitest";
import { version } from "../../package.json";
import { checkPaths } from "../../tools/checks/manifest.ts";
import { DIST, readText } from "../../tools/files.ts";
import { writeRelease } from "../../tools/release.ts";
import { scratch } from "../setup/scratch.ts";

function release(address?: string) {
  const folder = scratch();
  writeRelease(DIST, folder, address);
  const zip = unzipSync(readFileSync(join(folder, "psionics.zip")));
  expect(strFromU8(zip["system.json"])).toBe(readText(folder, "system.json"));
  return { files: Object.keys(zip), manifest: JSON.parse(readText(folder, "system.json")) };
}

test("the zip holds what its manifest names, and invents no address", () => {
  const { files, manifest } = release();
  expect(checkPaths(manifest, files)).toEqual([]);
  expect(files).not.toContain("rules.js");
  expect(manifest).not.toHaveProperty("manifest");
  expect(manifest).not.toHaveProperty("download");
});

test.each(["", "/", ".git", "/releases"])("a GitHub address that ends in '%s' gives its release links", (end) => {
  expect(release(`https://github.com/owner/name${end}`).manifest).toMatchObject({
    manifest: "https://github.com/owner/name/releases/latest/download/system.json",
    download: `https://github.com/owner/name/releases/download/v${version}/psionics.zip`,
  });
});

test("any other address is a folder that holds both files", () => {
  expect(release("https://example.org/vtt/").manifest).toMatchObject({
    manifest: "https://example.org/vtt/system.json",
    download: "https://example.org/vtt/psionics.zip",
  });
});

test("what is no web address is refused", () => {
  expect(() => release("owner/name")).toThrow("is not a web address");
});
