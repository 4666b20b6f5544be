import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { RulesError } from "../../src/rules/errors.ts";
import { readNumber } from "../../src/rules/input.ts";
import { readTotal } from "../../src/rules/money.ts";
import { readSpelt } from "../../src/rules/quantities/spelt.ts";

/** The reader of quantities, with the English words of the language file. */

await import("./english.ts");
const { daysText, massText, readAmount, readMetres } = await import("../../src/apps/t20/quantities.ts");
const { vocabulary } = await import("../../src/platform/quantities.ts");

describe("a typed mass", () => {
  test.each([
    [
      80,
      [
        "80",
        "80 kg",
        "80kg.",
        "+80",
        " 80 KILOS ",
        "eighty kilograms",
        "about 80 kg",
        "~80kg",
        "mass: 80",
        "kg 80",
        "٨٠",
        "８０ ｋｇ",
        "८० kg",
      ],
    ],
    [89, ["9 + 80", "9 + 80 kg", "9 kg + 80", "9kg+80kg", "eighty-nine", "eighty nine kg"]],
    [160, ["2 x 80", "2x80 kg", "80 kg x 2", "2 × 80 kg", "a hundred and sixty", "one hundred sixty kilos"]],
    [
      1000,
      ["10³ kg", "10^3", "1e3 kg", "1,000", "1 000 kg", "1'000", "a tonne", "1 t", "a thousand kilos", "1,000,000 g"],
    ],
    [
      1500,
      [
        "1.5 t",
        "1,5 t",
        "1½ tonnes",
        "1 1/2 tons",
        "a tonne and a half",
        "one and a half tonnes",
        "one point five tonnes",
        "1 t 500 kg",
        "fifteen hundred",
        "1.500,0 kg",
      ],
    ],
    [1080, ["80 kg + 1 t", "1 t + 80 kg", "80 + 1000", "80 + 1000 kilos"]],
    [500, ["half a tonne", "½ t", "1/2 tonne", ".5 t", "0.500 t", "a half tonne", "5 x 10² kg", "half a thousand"]],
    [1e6, ["1 MTonne", "1 kilotonne", "1.000.000", "10,00,000 kg", "1 million kg", "a thousand tonnes"]],
    [2_300_000, ["two million three hundred thousand kg", "2.3 million"]],
    [0, ["0", "nothing", "naked"]],
    [0.001, ["10⁻³ kg", "a gram"]],
    [68.0388555, ["150 lb", "150lbs", "10 stone 10 lb"]],
    [6, ["half a dozen kilos"]],
  ])("is %d kg", (kg, texts) => {
    expect(texts.map((text) => [text, readAmount("kg", text)])).toEqual(texts.map((text) => [text, kg]));
  });

  test.each([
    ["twoReadings", ["1.000 kg", "12.500"]],
    ["unitInDoubt", ["80 + 1 t", "80 + a tonne", "5 + 75 + 1 t", "80 + 20 lb", "80 + 1 t + 5 kg"]],
    ["amountVague", ["a few kilos", "tonnes", "1/0"]],
    ["unknownUnit", ["3 days", "80 kgg", "5k", "2 Mt", "20 m²"]],
    ["quantityUnclear", ["70-80 kg", "70 to 80 kg", "100 - 20", "80 kg each", "2 tonnes + 80", "80 kg 90 kg"]],
    ["notANumber", ["heavy", "2d6", "1.2.3", "less than 80 kg", "constructor"]],
    ["tooLow", ["-5 kg", "−5"]],
    ["tooHigh", ["10^30"]],
    ["textTooLong", ["a".repeat(40_000)]],
    ["blank", ["", "  "]],
  ])("is refused as %s", (code, texts) => {
    for (const text of texts) expect(() => readAmount("kg", text), text.slice(0, 20)).toThrow(`kg: ${code}`);
  });
});

describe("a typed time", () => {
  test.each([
    [3, ["3", "3 days ago", "in three days", "3 days from now", "72h", "3d", "2 days and 24 hours", "2d24h"]],
    [1, ["tomorrow", "yesterday", "a day", "the next day"]],
    [
      0.0625,
      [
        "1 hour and 30 minutes",
        "an hour and a half",
        "1h30",
        "1h 30m",
        "1:30 h",
        "1:30:00",
        "90-minute",
        "1 hr, 30 min",
        "٩٠ minutes",
      ],
    ],
    [0.03125, ["three quarters of an hour", "¾ hour", "45 mins"]],
    [73_000, ["2 centuries", "two hundred years", "a couple of centuries"]],
    [425, ["1 year, 2 months", "a year and two months"]],
    [14, ["a fortnight", "2 wks"]],
  ])("is %d days", (days, texts) => {
    expect(texts.map((text) => [text, readAmount("days", text)])).toEqual(texts.map((text) => [text, days]));
  });

  test.each(["3 m", "1:30", "3/4/2020", "the 3rd day", "several years", "1 hour 30", "the day after tomorrow"])(
    "“%s” is refused",
    (text) => expect(() => readAmount("days", text)).toThrow(RulesError),
  );
});

test("an amount reads back as it is shown", () => {
  fc.assert(
    fc.property(fc.integer({ min: 1, max: 1e8 }), (eighths) => {
      expect(readAmount("kg", massText(eighths / 8))).toBe(eighths / 8);
      expect(readAmount("days", daysText(eighths / 8))).toBe(eighths / 8);
    }),
    { examples: [[9], [9000], [8008]] },
  );
});

test("any text is an amount or is refused", () => {
  const piece = fc.constantFrom(
    "a",
    "and",
    "half",
    "of",
    "point",
    "hundred",
    "kg",
    "t",
    "+",
    "x",
    "3",
    "1.000",
    "½",
    "^",
    "/",
    "-",
  );
  fc.assert(
    fc.property(
      fc.oneof(
        fc.string({ unit: "grapheme" }),
        fc.array(piece).map((pieces) => pieces.join(" ")),
      ),
      (text) => {
        try {
          return readAmount("kg", text) >= 0;
        } catch (error) {
          return error instanceof RulesError;
        }
      },
    ),
    { numRuns: 2000 },
  );
});

test("a box for a plain number reads other digits, and misreads no superscript or separator", () => {
  expect(readNumber("f", "٣٠")).toBe(30);
  expect(() => readNumber("f", "10³")).toThrow("notANumber");
  expect(() => readNumber("f", "1.000")).toThrow('twoReadings {"value":"1.000","whole":"1000","decimal":"1"}');
});

test.each([
  ["300", 300],
  ["+50", 1050],
  ["−200", 800],
  ["Cr 1,500", 1500],
  ["-Cr250", 750],
  ["+ 20 credits", 1020],
  ["¥12.5", 12.5],
  ["=40", 40],
  ["+2k", 3000],
  ["KCr 5", 5000],
  ["1.5 MCr", 1_500_000],
  ["+ two hundred", 1200],
])("%s typed into a purse of 1,000 leaves %d", (text, total) => {
  expect(readTotal("money", text, 1000, vocabulary())).toBe(total);
});

test("a purse says how little it holds", () => {
  expect(() => readTotal("money", "-5k", 12.5, vocabulary())).toThrow('overdrawn {"amount":5000,"held":12.5}');
});

test("a plain number may be spelt out", () => {
  const read = (text) => readSpelt("goal", text, vocabulary());
  expect(["six", " Twenty-five ", "−two", "+ one", "zero", "DC 18", "-3"].map(read)).toEqual([6, 25, -2, 1, 0, 18, -3]);
  for (const text of ["a", "six dice", "2d6", "--two", "-" + "six ".repeat(100)])
    expect(() => read(text), text).toThrow("goal: notANumber");
});

test("a T20 distance may be in squares", () => {
  expect(["2 squares", "point blank", "100 ft", "12"].map((text) => readMetres("metres", text))).toEqual([
    3, 1, 30.48, 12,
  ]);
});
