import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { RulesError } from "../../../src/rules/errors.ts";
import { DEFAULT_TABLES } from "../../../src/rules/trinity/tables.ts";
import { loadHeadless } from "../../../tools/table/headless.ts";

/** How the interface reads what people type into the aim and the tables editor. It needs the language file. */

await loadHeadless("trinity", 14);
const { Input } = await import("../../../src/apps/dialog/input.ts");
const { readAim } = await import("../../../src/apps/trinity/dialog/aim-text.ts");
const { readRow, readTablesFrom, valuesOf } = await import("../../../src/apps/trinity/tables/values.ts");

describe("an aim", () => {
  const read = (text, inUse = []) => readAim(text, { psi: 6, teleports: false, tables: DEFAULT_TABLES }, inUse);

  test.each([
    [
      "those two, ten minutes, the rest into control",
      { "table.targets": "2", "table.duration": "3", result: "control", allOut: "true" },
    ],
    ["Area 4, Range 2, 10 minutes.", { "table.area": "4", "table.range": "2", "table.duration": "3" }],
    ["  AREA: 20m;100 metres and 80kg ", { "table.area": "4", "table.range": "3", "table.weight": "3" }],
    ["1,000 m,1,5 hours", { "table.range": "5", "table.duration": "6" }],
    ["Area 4,Range 2", { "table.area": "4", "table.range": "2" }],
    ["for the rest of the scene", { "table.duration": "5" }],
    ["all three of them", { "table.targets": "3" }],
    ["half an hour", { "table.duration": "4" }],
    ["a day", { "table.duration": "6" }],
    ["5 targets", { "table.targets": "3" }],
    ["Targets 5", { "table.targets": "5" }],
    ["one target", { "table.targets": "1" }],
    ["travel time a turn", { "table.travel": "4" }],
    ["instant", { "table.duration": "1" }],
    ["weight", { "table.weight": "0" }],
    ["refined", { "table.utility": "4" }],
    ["4 lethal damage", { result: "lethal", goal: "4" }],
    ["major control", { result: "control", goal: "3" }],
    ["+3 soak", { result: "modifier", stat: "soak", goal: "3" }],
    ["everything else into Strength", { result: "modifier", stat: "strength", allOut: "true" }],
  ])("“%s” is understood", (text, values) => {
    expect(read(text)).toEqual(values);
  });

  test("gives an amount to the table that is in use", () => {
    expect(read("3 days", ["time"])).toEqual({ "table.time": "4" });
  });

  test.each([
    ["sideways", "aimUnclear"],
    ["range 5 kg", "aimUnclear"],
    ["-30 m", "aimUnclear"],
    ["1/2 hour", "aimUnclear"],
    ["lethal 3 m", "aimUnclear"],
    ["area 2.5", "notWhole"],
    ["area 99", "tooHigh"],
    ["999999999999 targets", "aimOutOfReach"],
    ["30 m, ".repeat(60), "textTooLong"],
  ])("“%s” is refused", (text, code) => {
    expect(() => read(text)).toThrow(expect.objectContaining({ field: "aim", code }));
  });

  test("is understood or refused, whatever is typed", () => {
    const piece = fc.constantFrom(
      "area",
      "rest",
      "lethal",
      "the",
      "m",
      "3",
      "1.2.3",
      "-",
      ",",
      ".",
      "soak",
      "scene",
      "constructor",
    );
    const text = fc.oneof(
      fc.string({ unit: "grapheme" }),
      fc.array(piece).map((pieces) => pieces.join(" ")),
    );
    fc.assert(
      fc.property(text, (typed) => {
        try {
          for (const value of Object.values(read(typed))) expect(value).toMatch(/^\w+$/);
        } catch (error) {
          expect(error).toBeInstanceOf(RulesError);
        }
      }),
      { numRuns: 500 },
    );
  });
});

describe("a row in the tables editor", () => {
  test.each([
    ["Psi x 5 m", "distance", { amount: 5, perPsi: true }],
    ["5m × psi", "distance", { amount: 5, perPsi: true }],
    ["Psi*2,5 km", "distance", { amount: 2500, perPsi: true }],

    ["Psi t", "mass", { amount: 1000, perPsi: true }],
    ["Psi", "count", { amount: 1, perPsi: true }],
    ["an hour", "time", { amount: 3600, word: "" }],
    ["Scene", "time", { word: "scene" }],
    ["until dawn", "time", { amount: 0, word: "until dawn" }],
    ["grade 2", "words", { word: "grade 2" }],
  ])("“%s” is understood", (text, measure, row) => {
    expect(readRow("row", text, measure)).toMatchObject(row);
  });

  test.each(["10 minuts", "10", "5 kg", "Psi + 5 minutes", "Psi / 2 hours"])("“%s” is no duration", (text) => {
    expect(() => readRow("row", text, "time")).toThrow("rowUnclear");
  });

  test("comes back unchanged from the editor", () => {
    expect(readTablesFrom(new Input(valuesOf(DEFAULT_TABLES)))).toEqual(DEFAULT_TABLES);
    const range = DEFAULT_TABLES[0];
    fc.assert(
      fc.property(fc.nat(1e9), fc.boolean(), (eighths, perPsi) => {
        const tables = [{ ...range, rows: [{ amount: eighths / 8, perPsi, word: "" }] }];
        expect(readTablesFrom(new Input(valuesOf(tables)))[0].rows[0]).toEqual({
          amount: expect.closeTo(eighths / 8, 5),
          perPsi,
          word: "",
        });
      }),
    );
  });
});
