import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { RulesError } from "../../../src/rules/errors.ts";
import { SCENE, seconds, UNTIL_ENDED } from "../../../src/rules/clock.ts";
import { DEFAULT_TABLES, spanOf } from "../../../src/rules/trinity/tables.ts";

/** How the interface reads what people type into the aim and the tables editor. It needs the language file. */

await import("../english.ts");
const { Input } = await import("../../../src/apps/dialog/input.ts");
const { typedAim, withAim } = await import("../../../src/apps/trinity/dialog/aim-text.ts");
const { dotsMeaning } = await import("../../../src/apps/trinity/meaning.ts");
const { timed, typedRow: readRow } = await import("../../../src/data/trinity/typed-rows.ts");
const { readTablesFrom, valuesOf, written } = await import("../../../src/apps/trinity/tables/values.ts");

describe("an aim", () => {
  const scale = { psi: 6, teleports: false, tables: DEFAULT_TABLES };

  /** What a text sets, in short: "range 2, result lethal, goal 4, “its other words”". */
  function read(text, before = {}) {
    const values = { result: "utility", reach: "medium", goal: "0", allOut: "false", ...before, aim: text };
    const typed = typedAim(values, scale);
    const set = Object.entries(withAim(values, typed)).filter(([name, value]) => value && value !== values[name]);
    const said = set.map(([name, value]) => `${name.replace("table.", "")} ${value}`).sort();
    return [...said, ...(typed.words ? [`“${typed.words}”`] : [])].join(", ");
  }

  test.each([
    [
      "allOut true, duration 3, result control, targets 2",
      ["those two, ten minutes, the rest into control", "two guards for 10 min and everything else into Control"],
    ],
    [
      "area 4, duration 3, range 2",
      [
        "Area 4, Range 2, 10 minutes.",
        "area 4 range 2 duration 3",
        "20 m area, 30 m range, 10 minutes",
        "30 m range 20 m area for ten minutes",
        "30 m area 20 m; 600s",
      ],
    ],
    ["area 4, range 3, weight 3", ["  AREA: 20m;100 metres and 80kg ", "20 m across\n100 yards away\n9 + 80 kg"]],
    ["duration 6, range 5", ["1,000 m,1,5 hours"]],
    ["area 4, range 2", ["Area 4,Range 2", "range 30 m and 20 m across", "area = 4 dots, 2 dots of range"]],
    ["area 4, range 5", ["1 km and 20 m across"]],
    ["area 3", ["10 m across", "a 10-metre radius", "radius 30 ft"]],
    [
      "range 2",
      ["twenty five metres", "twenty-five meters away", "30'", "range level 2", "within 0.03 km", "30 m ahead"],
    ],
    [
      "duration 5",
      ["for the rest of the scene", "to last the scene", "one scene", "until the end of the scene", "an hour"],
    ],
    ["duration 4", ["half an hour", "1/2 hour", "½ h", "٣٠ minutes", "a half-hour", "twenty-five mins"]],
    ["duration 6", ["a day", "all day", "1 hour and 30 minutes", "an hour and a half", "1h30m", "1 hour, 30 minutes"]],
    ["duration 2", ["a turn", "three rounds"]],
    ["duration 5, range 2", ["1 hour and 30 m"]],
    ["duration 4, targets 2", ["those two and half an hour"]],
    ["duration 5, targets 2", ["2 people for an hour", "a couple of guards for one hour"]],
    [
      "targets 3",
      [
        "all three of them",
        "5 targets",
        "targets: 5",
        "Targets 5",
        "targets 3 dots",
        "2 guards and 3 civilians",
        "me and two others",
      ],
    ],
    ["targets 2", ["two guards", "both", "both of the guards"]],
    ["targets 3", ["three marines", "3 ppl", "three armed guards", "two guards and a dog"]],
    ["area 3", ["aoe 10m", "10m sphere", "a 10 m cone", "everyone within 10 m", "10 m around", "blast 10 m"]],
    ["area 3, range 2", ["radius 10 m at 30 m", "10 m wide @ 30m"]],
    ["duration 3, range 2", ["rng 30m, dur: 10min", "30 m / 10 min", "30+ m for 10 minutes or so"]],
    ["time 3", ["yesterday", "in a day"]],
    ["allOut true, goal 3, result lethal", ["3L"]],
    ["allOut true, goal 2, result modifier, stat strength", ["str +2"]],
    ["allOut true, result lethal", ["max lethal"]],
    ["targets 1", ["one target"]],
    ["time 4", ["3 days ago", "3 days from now", "reach in time 72 hours"]],
    ["travel 4", ["travel time a turn"]],
    ["travel 5", ["travel time instant"]],
    ["duration 1", ["instant"]],
    ["movement 4", ["60 km/h", "30 mph", "10 m/s", "30 miles an hour", "speed 40 km per hour", "movement 4"]],
    ["weight 4", ["10³ kg", "a tonne", "2,000 lb"]],
    ["weight 0", ["weight"]],
    ["utility 4", ["refined", "4 dots"]],
    ["reach self", ["me", "on myself"]],
    [
      "allOut true, goal 4, result lethal",
      ["4 lethal damage", "four levels of lethal", "lethal: 4", "4 points of lethal damage"],
    ],
    ["allOut true, goal 3, result control", ["major control", "control level 3", "at least major"]],
    ["allOut true, goal 3, result modifier, stat soak", ["+3 soak", "soak +3"]],
    ["allOut true, result modifier, stat strength", ["everything else into Strength"]],
    ["allOut true, result range", ["as far as I can", "max range"]],
    [
      "allOut true, goal 4, result lethal, spill range",
      ["4 lethal, as far as possible", "4 lethal and the rest into range"],
    ],
  ])("sets %s", (meaning, texts) => {
    expect(texts.map((text) => [text, read(text)])).toEqual(texts.map((text) => [text, meaning]));
  });

  test.each([
    ["3 damage", { result: "bashing" }, "goal 3"],
    ["2 levels", { result: "lethal" }, "goal 2"],
    ["as far as I can", { result: "lethal" }, "allOut true, spill range"],
    ["as much damage as I can", { result: "lethal" }, "allOut true"],
    ["who was here yesterday", { "table.time": "0" }, "time 3, “who was here”"],
    ["3 days", { "table.time": "0" }, "time 4"],
    ["for an hour", { "table.time": "0" }, "duration 5"],
    ["area 20 m, 30 m", { "table.area": "0" }, "area 4, range 2"],
  ])("“%s” depends on the casting, %j", (text, before, meaning) => {
    expect(read(text, before)).toBe(meaning);
  });

  test.each([
    "make the guard let us through",
    "open the second door",
    "wait a second, then turn around",
    "let Ana and me through",
    "sit down and rest",
    "go to area 4",
    "go to room 3B",
    "turn around",
    "all of them",
    "push the guard 5 m back",
    "look like a 6 ft man",
    "give me 50 pounds",
    "come back tomorrow",
    "make him forget the whole fight",
    "tell him to come back in 10 minutes",
    "warn her that 5 soldiers are coming",
    "make him shoot the other two guards",
    "make him forget what he saw 10 minutes ago",
    "aera 10 m",
    "take control of the drone",
    "forget the last 10 minutes",
    "the code is 1.2.3",
    "no more than 30 m",
    "one of them drops his gun",
    "sleep for a few hours",
    '"30 m"',
    "<b>sideways</b>",
  ])("keeps “%s” as words", (text) => {
    expect(read(text)).toBe(`“${text}”`);
  });

  test.each([
    ["make the guard let us through for ten minutes", "duration 3, “make the guard let us through”"],
    ["make the two guards sleep for an hour", "duration 5, targets 2, “make the two guards sleep”"],
    ["stand aside and say nothing, 30 m, then forget us", "range 2, “stand aside and say nothing, forget us”"],
    ["tell the two guards to leave", "targets 2, “tell the two guards to leave”"],
    ["for the rest of the fight", "duration 5"],
    ["the whole fight", "duration 5"],
    ["make him sleep for the rest of the scene", "duration 5, “make him sleep”"],
    ["freeze until the battle is over", "duration 5, “freeze”"],
    ["burn him at 30 m", "range 2, “burn him”"],
    ["a wall of fire 10 m across", "area 3, “a wall of fire”"],
    ["who held this 3 days ago?", "time 4, “who held this”"],
  ])("takes the aim out of “%s”", (text, meaning) => {
    expect(read(text)).toBe(meaning);
  });

  test("points out a quantity that it has left among the words", () => {
    expect(typedAim({ aim: "sleep 10 minutes" }, scale).passedOver).toEqual([{ phrase: "10 minutes" }]);
    expect(typedAim({ aim: "lift him 10 m, forever" }, scale).passedOver).toEqual([
      { phrase: "10 m" },
      { phrase: "forever", vague: "duration" },
    ]);
  });

  test.each([
    ["sleep till tomorrow morning", "till tomorrow morning", "duration"],
    ["guard, until dawn", "until dawn", "duration"],
    ["sleep for a few hours", "a few hours", "duration"],
    ["long range", "long range", "range"],
    ["calm everyone", "everyone", "targets"],
  ])("asks for the amount that “%s” leaves out", (aim, phrase, vague) => {
    expect(typedAim({ aim }, scale).passedOver).toEqual([{ phrase, vague }]);
  });

  test.each([
    ["aimWrongUnit", ["range 5 kg", "lethal 3 m", "duration 30m"]],
    ["aimNegative", ["-30 m"]],
    ["aimDotsOrAmount", ["range 30", "area 2.5", "area 99", "duration 10"]],
    ["aimOfWhat", ["30", "half", "radius: 5"]],
    ["aimMetresOrMinutes", ["for 10m", "1 h 30 m"]],
    ["aimUnknownUnit", ["10 minuts", "range 5 furlongs", "20 m²", "20 square metres", "ten minuts", "2 or 3 guards"]],
    ["aimOneAmount", ["2-3 hours", "10 to 20 m", "1 hour 30", "1:30"]],
    ["aimTwice", ["30 m, 100 m", "30 m, 10 m", "4 lethal, major control", "10 minutes and 2 hours"]],
    ["aimWhichDamage", ["3 damage", "max damage"]],
    ["aimWhichLevel", ["level 3"]],
    ["aimLevels", ["4 dots of lethal"]],
    ["twoReadings", ["1.000 kg", "lift 1.000 kg"]],
    ["amountVague", ["a few minutes", "hours", "10 x 10 m"]],
    ["aimOutOfReach", ["999999999999 targets"]],
    ["textTooLong", ["30 m, ".repeat(60)]],
  ])("is refused as %s", (code, texts) => {
    for (const text of texts) expect(() => read(text), text).toThrow(`aim: ${code}`);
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
          expect(read(typed).replace(/“.*/s, "")).not.toMatch(/NaN|undefined|-/);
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
    ["one scene", "time", { word: "scene" }],
    ["the rest of the scene", "time", { word: "scene" }],
    ["half a scene", "time", { amount: 1800, word: "" }],
    ["a month", "time", { amount: 2_592_000, word: "" }],
    ["an hour and a half", "time", { amount: 5400 }],
    ["Deck 3", "distance", { amount: 0, word: "Deck 3" }],
    ['"3 decks"', "distance", { amount: 0, word: "3 decks" }],
    ["grade 2", "words", { word: "grade 2" }],
  ])("“%s” is understood", (text, measure, row) => {
    expect(readRow("row", text, measure)).toMatchObject(row);
  });

  test.each(["10 minuts", "10", "5 kg", "Psi + 5 minutes", "Psi / 2 hours"])("“%s” is no duration", (text) => {
    expect(() => readRow("row", text, "time")).toThrow("rowUnclear");
  });

  test.each(["Deck 3", "3 decks", "Psi rating", "1.000", "5 kg"])("called “%s” in a file can be saved", (word) => {
    const rows = [{ amount: 0, perPsi: false, word }];
    expect(readTablesFrom(new Input(valuesOf([{ ...DEFAULT_TABLES[0], rows }])))[0].rows).toEqual(rows);
  });

  test("that a world holds as words is timed where it names a time", () => {
    const rows = ["a month", "one scene", "until dawn"].map((word) => ({ amount: 0, perPsi: false, word }));
    expect(timed({ ...DEFAULT_TABLES[1], rows }).rows.map(spanOf)).toEqual([seconds(2_592_000), SCENE, UNTIL_ENDED]);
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

describe("an amount that is shown", () => {
  function scaleWith(key, typed) {
    const table = DEFAULT_TABLES.find((each) => each.key === key);
    return { psi: 2, teleports: false, tables: [{ ...table, rows: [readRow("", typed, table.measure)] }] };
  }

  test.each([
    ["range", "Psi x 100 feet", "200 feet"],
    ["range", "1 mile", "1 mile"],
    ["range", "Psi x 33.3333 m", "66.7 m"],
    ["range", "1234.5 m", "1.23 km"],
    ["weight", "Psi x 10 pounds", "20 pounds"],
    ["weight", "0.1234 kg", "0.123 kg"],
    ["movement", "60 mph", "60 mph"],
    ["duration", "4001 seconds", "1.11 hours"],
    ["travel", "4001 seconds", "1.11 hours"],
    ["targets", "1234", "1,234"],
  ])("in %s, “%s” is %s, and typing that aims for the same row", (key, typed, shown) => {
    const scale = scaleWith(key, typed);
    expect(dotsMeaning(key, 1, scale)).toBe(shown);
    const aim = key === "targets" ? `${shown} targets` : `${key} ${shown}`;
    expect(typedAim({ aim, result: "utility" }, scale).parts).toMatchObject([{ table: key, dots: 1 }]);
  });

  test("keeps every digit in the editor, in the unit that it was typed in", () => {
    const texts = ["1 mile", "100 feet", "33.3333 m"];
    expect(texts.map((text) => written("distance", readRow("", text, "distance")))).toEqual(texts);
  });
});
