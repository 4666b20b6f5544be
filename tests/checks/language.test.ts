import { describe, expect, test } from "vitest";
import { checkKeysExist, checkKeysUsed, checkTree, keysOf } from "../../tools/checks/language.ts";
import { readScript } from "../../tools/checks/script.ts";
import { language, scripts, templates } from "./built.ts";

describe("the language file", () => {
  const keys = keysOf(language);
  const uses = { scripts, templates: Object.values(templates), implied: keys.filter((k) => /^TYPES|FIELDS/.test(k)) };

  test("is one tree", () => {
    expect(checkTree(keys)).toEqual([]);
  });

  test("holds every key that is used", () => {
    expect(checkKeysExist(keys, uses)).toEqual([]);
  });

  test("holds no key that is unused", () => {
    expect(checkKeysUsed(keys, uses)).toEqual([]);
  });
});

describe("the language checks", () => {
  const usedBy = (source, template = "") => ({ scripts: [readScript(source)], templates: [template], implied: [] });

  test.each([
    [{ PSIONICS: { Pool: "a", "Pool.Max": "b" } }, "PSIONICS.Pool is both a text and a parent."],
    [{ PSIONICS: { Pool: "a" }, "PSIONICS.Pool": "b" }, "PSIONICS.Pool is defined twice."],
    [{ Cancel: "a" }, "Cancel is outside PSIONICS."],
  ])("fail on the tree %j", (tree, complaint) => {
    expect(checkTree(keysOf(tree))).toEqual([complaint]);
  });

  test.each([
    [`t("Card.lost")`, "", "PSIONICS.Card.lost"],
    [`key("Card")`, "", "PSIONICS.Card"],
    ["t(`Lost.${code}`)", "", "PSIONICS.Lost.*"],
    ["", `{{localize "PSIONICS.Card.lost"}}`, "PSIONICS.Card.lost"],
  ])("fail on a missing key in %s%s", (source, template, missing) => {
    expect(checkKeysExist(["PSIONICS.Card.undo"], usedBy(source, template))).toEqual([
      `${missing} is used but not defined.`,
    ]);
  });

  test("fail on an unused key, even behind a template literal or in a comment", () => {
    const keys = ["Card.undo", "Card.redo", "Error.blank", "Error.stale"].map((key) => `PSIONICS.${key}`);
    const source = 't("Card.undo"); t(`Error.${code}`); fail("blank"); // t("Card.redo") stale';
    expect(checkKeysUsed(keys, usedBy(source))).toEqual([
      "PSIONICS.Card.redo is defined but not used.",
      "PSIONICS.Error.stale is defined but not used.",
    ]);
  });
});
