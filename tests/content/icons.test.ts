import { describe, expect, test } from "vitest";
import { drawIcon } from "../../tools/build/icons.ts";
import { SHELVES } from "../../tools/build/packs.ts";
import { DIST, filesIn, readText } from "../../tools/files.ts";
import released from "./released.json";

const shipped = filesIn(DIST);
const packs = SHELVES.flatMap((shelf) => shelf.packs).filter(({ type }) => type === "Item" || type === "Actor");

test("every icon that a released world can hold is still shipped", () => {
  expect(shipped).toEqual(expect.arrayContaining(released.icons));
});

describe.each(packs)("in $name", ({ entries }) => {
  test("no two entries look alike", () => {
    const looks = entries.map(({ img }) => readText(DIST, img.replace("systems/psionics/", "")));
    expect(entries.filter((_, at) => looks.indexOf(looks[at]) < at).map(({ name }) => name)).toEqual([]);
  });
});

test("the artists' credit ships beside the icons", () => {
  expect(readText(DIST, "icons/CREDITS.md")).toMatch(/game-icons\.net, under CC BY 3\.0/);
});

test("a glyph that the set lacks fails the build", () => {
  expect(() => drawIcon({ glyph: "no-such-glyph", colour: "#000" })).toThrow(`no glyph called "no-such-glyph"`);
});
