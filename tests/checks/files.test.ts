import { describe, expect, test } from "vitest";
import { checkAddresses, checkPaths } from "../../tools/checks/manifest.ts";
import { readScript } from "../../tools/checks/script.ts";
import { checkTemplates } from "../../tools/checks/templates.ts";
import { SHELVES } from "../../tools/build/packs.ts";
import { DIST, readText, ROOT } from "../../tools/files.ts";
import { files, manifest, scripts, templates } from "./built.ts";

describe("the manifest's paths", () => {
  test("are all shipped", () => {
    expect(checkPaths(manifest, files)).toEqual([]);
  });

  test.each([
    ["a wrong case", { esmodules: ["Psionics.js"] }, /Psionics\.js/],
    ["a pack that was not compiled", { packs: [{ path: "packs/lost" }] }, /packs\/lost/],
    ["a maximum version", { compatibility: { minimum: "13", maximum: "13" } }, /maximum/],
  ])("fail on %s", (_, change, complaint) => {
    expect(checkPaths({ ...manifest, ...change }, files)).toEqual([expect.stringMatching(complaint)]);
  });
});

describe("the icons and templates that are named", () => {
  const FOLDERS = { icon: "icons/%.svg", template: "templates/%.hbs", fragment: "templates/%.hbs" };
  const addressesIn = ({ calls }) =>
    calls
      .filter(({ name, text }) => Object.hasOwn(FOLDERS, name) && !text.includes("*"))
      .map(({ name, text }) => `systems/psionics/${FOLDERS[name].replace("%", text)}`);

  test("are all shipped", () => {
    const named = [SHELVES, templates, scripts.map(addressesIn), scripts.map(({ strings }) => strings)];
    expect(checkAddresses(JSON.stringify(named), files)).toEqual([]);
  });

  test("fail on one that is not", () => {
    const named = addressesIn(readScript(`icon("shared/psi"); icon("shared/Psi"); template("lost")`));
    expect(checkAddresses(named.join(" "), files)).toEqual([
      "icons/shared/Psi.svg is used but not shipped.",
      "templates/lost.hbs is used but not shipped.",
    ]);
  });
});

describe("the templates", () => {
  test("compile with the helpers and partials that will be there", () => {
    expect(checkTemplates(templates)).toEqual([]);
  });

  test.each([
    ["a helper that Foundry lacks", "{{add a b}}", /unknown helper add/],
    ["a helper that v14 removed", "{{#select a}}{{/select}}", /unknown helper select/],
    ["an unknown partial", "{{> psionics/shared/lost}}", /no partial psionics\/shared\/lost/],
    ["an unclosed block", "{{#if a}}", /Parse error/],
    ["a nested form", "<form></form>", /nested/],
    ["a tab without a group", `<a data-tab="one"></a><a data-group="g" data-tab="two"></a>`, /data-group/],
    ["an unescaped name", "{{{name}}}", /unescaped/],
    ["an unquoted attribute", "<img alt={{name}}>", /quotes/],
  ])("fail on %s", (_, source, complaint) => {
    expect(checkTemplates({ "a.hbs": source })).toEqual([expect.stringMatching(complaint)]);
  });
});

describe("the bundle", () => {
  test("imports nothing, since a browser could not resolve it", () => {
    expect(readScript(readText(DIST, "psionics.js")).imports).toEqual([]);
  });

  test("would be caught importing", () => {
    expect(readScript(`import "handlebars"; await import("x");`).imports).toHaveLength(2);
  });
});

test("the lockfile names no registry, so that it installs from any", () => {
  expect(readText(ROOT, "package-lock.json")).not.toContain(`"resolved"`);
});
