import { tableName } from "../../data/trinity/names.ts";
import { trinityWords } from "../../data/trinity/typed-rows.ts";
import { t } from "../../platform/i18n.ts";
import { listed } from "../../platform/quantities.ts";
import { tokensOf } from "../../rules/quantities/tokens.ts";
import { gradesOf, kindOf, RESULT_TABLES } from "../../rules/trinity/kinds.ts";
import type { Table } from "../../rules/trinity/tables.ts";
import { STATS } from "../../rules/trinity/traits.ts";
import { ANY_DAMAGE, MARKS, type Sense, type Speech, TRINITY_UNITS } from "../../rules/trinity/typed/speech.ts";
import { rowText } from "./meaning.ts";
import { resultKeys } from "./options.ts";

/** The words that a typed aim can use: those of the language file, and the names of the tables and their rows. */

type Entry = readonly [phrase: string, sense: Sense];

const CUES = ["range", "area", "time"] as const;
const SYNONYMS = ["range", "area", "duration", "targets", "weight", "movement", "travel", "bashing"] as const;
export const VAGUE = ["duration", "range", "targets"] as const;
const SHORT_STATS = ["strength", "dexterity", "stamina"] as const;
const SUFFIXES = ["lethal", "bashing"] as const;
const MOST = ["range", "area", "duration", "targets", "weight", "movement", "damage", "result"] as const;

/** The aim is read at every keystroke, and the tables seldom change. */
let last: { readonly tables: string; readonly speech: Speech } | undefined;

export function speechFor(tables: readonly Table[]): Speech {
  const key = JSON.stringify(tables);
  if (last?.tables === key) return last.speech;
  // A later entry replaces an earlier one, so a table's name wins over a row's, and the first table's row over another's.
  const entries = [...vagueEntries(), ...tables.toReversed().flatMap(rowsOf), ...fixedEntries(), ...namesOf(tables)];
  const phrases = new Map(entries.map(([phrase, sense]) => [keyOf(phrase), sense]));
  last = { tables: key, speech: { words: trinityWords(), phrases } };
  return last.speech;
}

function keyOf(phrase: string): string {
  return tokensOf("", phrase)
    .map(({ text }) => text)
    .join(" ");
}

function each(phrases: string, sense: Sense): Entry[] {
  return listed(phrases).map((phrase) => [phrase, sense]);
}

/** These give way to a row that the GM has called the same, such as "until dawn". */
function vagueEntries(): Entry[] {
  return [
    ...VAGUE.flatMap((table) => each(t(`Trinity.Speech.Vague.${table}`), { kind: "vague", table })),
    ...each(t("Trinity.Speech.until"), { kind: "vague", table: "duration", place: "leading" }),
  ];
}

function fixedEntries(): Entry[] {
  const most = MOST.flatMap((table) =>
    listed(t(`Trinity.Speech.Most.${table}`)).flatMap((how) => each(t("Trinity.Speech.most", { how }), mostOf(table))),
  );
  return [
    ...MARKS.flatMap((kind) => each(t(`Trinity.Speech.Mark.${kind}`), { kind })),
    ...CUES.flatMap((table) => each(t(`Trinity.Speech.Cue.${table}`), { kind: "cue", table })),
    ...CUES.flatMap((table) => each(t(`Trinity.Speech.Trailing.${table}`), { kind: "cue", table, place: "trailing" })),
    ...[...CUES, "duration" as const].flatMap((table) =>
      each(t(`Trinity.Speech.Leading.${table}`), { kind: "cue", table, place: "leading" }),
    ),
    ...listed(t("Trinity.Speech.scenes")).flatMap((scene) => [
      ...each(t("Trinity.Speech.wholeScene", { scene }), { kind: "scene" }),
      ...each(t("Trinity.Speech.untilSceneEnds", { scene }), { kind: "scene", table: "duration" }),
    ]),
    ...each(t("Trinity.Speech.moments"), { kind: "moment", table: "time" }),
    ...SUFFIXES.flatMap((table) => each(t(`Trinity.Speech.Suffix.${table}`), { kind: "name", table, place: "joined" })),
    ...SHORT_STATS.flatMap((stat) => each(t(`Trinity.Speech.Stat.${stat}`), statSense(stat))),
    ...each(t("Trinity.Speech.allOut"), mostOf("result")),
    ...each(t("Trinity.Speech.max", { name: t("Trinity.Speech.damage") }), mostOf("damage")),
    ...SYNONYMS.flatMap((table) => each(t(`Trinity.Speech.Name.${table}`), { kind: "name", table })),
    ...most,
    ...STATS.map((stat): Entry => [t(`Trinity.Stat.${stat}`), statSense(stat)]),
    ...RESULT_TABLES.flatMap((table) =>
      gradesOf(table).map((grade, at): Entry => [
        t(`Trinity.Grade.${grade}.name`),
        { kind: "row", table, dots: at + 1 },
      ]),
    ),
  ];
}

/** A stat's name stands for the first result that adds to one. */
function statSense(stat: string): Sense {
  const table = RESULT_TABLES.find((result) => kindOf(result).parameters.includes("stat")) ?? "";
  return { kind: "name", table, stat };
}

function mostOf(table: string): Sense {
  return table === "result" ? { kind: "most" } : { kind: "most", table: table === "damage" ? ANY_DAMAGE : table };
}

function namesOf(tables: readonly Table[]): Entry[] {
  return resultKeys(tables).flatMap((table) => {
    const name = tableName(table, tables);
    const names = [table, name].map((phrase): Entry => [phrase, { kind: "name", table }]);
    return [...names, ...each(t("Trinity.Speech.max", { name }), { kind: "most", table })];
  });
}

/** "A turn" and "the scene" are left to the reader of quantities, which knows them as units. */
function rowsOf({ key: table, measure, rows }: Table): Entry[] {
  return rows.flatMap((row, at): Entry[] => {
    const isUnit = TRINITY_UNITS.some(({ name }) => name === row.word);
    return row.word && !isUnit ? [[rowText(measure, row), { kind: "row", table, dots: at + 1 }]] : [];
  });
}
