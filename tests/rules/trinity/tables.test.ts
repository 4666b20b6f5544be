import { describe, expect, test } from "vitest";
import { SCENE, seconds } from "../../../src/rules/clock.ts";
import { readTables, writeTables } from "../../../src/rules/trinity/tables-file.ts";
import { DEFAULT_TABLES, dotsFor, houseTables, rowAt, sourceOf, spanOf } from "../../../src/rules/trinity/tables.ts";

const named = (name) => DEFAULT_TABLES.find(({ key }) => key === name);
const psion = { psi: 6, teleports: false };

test.each([
  ["range", [6, 30, 120, 600, 6000, 60_000, 600_000]],
  ["duration", [0, 300, 600, 1800, 3600, 86_400, 259_200]],
  ["targets", [1, 2, 5, 10, 25, 50, 100]],
  ["area", [1, 3, 10, 20, 50, 100, 200]],
  ["weight", [6, 60, 300, 1200, 6000, 30_000, 150_000]],
  ["movement", [6, 12, 30, 60, 120, 240, 480]],
  ["time", [60, 3600, 86_400, 259_200, 604_800, 1_209_600, 2_419_200]],
  ["travel", [3600, 600, 60, 3, 0, 0, 0]],
])("%s at Psi 6", (key, amounts) => {
  expect(amounts.map((_, at) => rowAt(named(key), at + 1, psion).amount)).toEqual(amounts);
  expect(rowAt(named(key), 0, psion)).toBeNull();
});

test("an amount finds its row", () => {
  expect([30, 31].map((metres) => dotsFor(named("range"), metres, psion))).toEqual([2, 3]);
  expect(dotsFor(named("range"), 60, { ...psion, teleports: true })).toBe(1);
  expect(dotsFor(named("travel"), 120, psion)).toBe(3);
  expect(dotsFor(named("targets"), 1e12, psion)).toBeNull();
});

test("a duration becomes a clock", () => {
  expect([1, 3, 5].map((dots) => spanOf(rowAt(named("duration"), dots, psion)))).toEqual([null, seconds(600), SCENE]);
});

test("the author's rows are told from ours and from a group's", () => {
  const { rows } = named("range");
  const sources = [sourceOf("range", 2, rows[1]), sourceOf("range", 3, rows[2]), sourceOf("range", 2, rows[2])];
  expect(sources).toEqual(["author", "default", "house"]);
});

describe("a file of tables", () => {
  const heat = {
    key: "heat",
    name: "Heat",
    measure: "words",
    rows: [{ amount: 0, perPsi: false, word: "warm" }],
    factor: 1,
  };
  const fileOf = (...tables) => writeTables(tables);

  test("is read back as written, and only what differs is stored", () => {
    const tables = [{ ...named("range"), factor: 4 }, ...DEFAULT_TABLES.slice(1), heat];
    expect(readTables(writeTables(tables))).toEqual(tables);
    expect(houseTables(tables)).toEqual([tables[0], heat]);
  });

  test("may be saved by Windows, and may leave tables out", () => {
    expect(readTables(`\uFEFF${fileOf(heat).replaceAll("\n", "\r\n")}`)).toEqual([...DEFAULT_TABLES, heat]);
  });

  test("may have stray capitals, spaces and line breaks", () => {
    const edited = fileOf({ ...heat, name: "Great\nheat\0", measure: ` ${heat.measure.toUpperCase()} ` });
    expect(readTables(edited).at(-1)).toEqual({ ...heat, name: "Great heat" });
  });

  test("may have its numbers in quotes", () => {
    expect(readTables(fileOf(...DEFAULT_TABLES).replace(/: (\d+)/g, ': "$1"'))).toEqual(DEFAULT_TABLES);
  });

  test.each([
    ["", "file", "notJson"],
    ['{"tables":[]}', "file", "notTables"],
    [fileOf().replace('"version": 1', '"version": 2'), "version", "notAChoice"],
    [fileOf(heat, heat), "heat.key", "tableRepeated"],
    [fileOf({ ...heat, key: "lethal" }), "tables.1.key", "tableKey"],
    [fileOf({ ...heat, key: "__proto__" }), "tables.1.key", "tableKey"],
    [fileOf({ ...heat, name: " " }), "heat.name", "blank"],
    [fileOf({ ...heat, rows: [] }), "heat.rows", "tableEmpty"],
    [fileOf({ ...heat, rows: [{ amount: "lots" }] }), "heat.rows.1.amount", "notANumber"],
    [fileOf({ ...heat, rows: [{ word: "warm", amount: 40 }] }), "heat.rows.1", "rowMixed"],
    [fileOf({ ...heat, factor: 0 }), "heat.factor", "tooLow"],
    [fileOf({ ...named("duration"), measure: "mass" }), "duration.measure", "tableMeasure"],
  ])("is refused with its cause (%#)", (text, field, code) => {
    expect(() => readTables(text)).toThrow(expect.objectContaining({ field, code }));
  });
});
