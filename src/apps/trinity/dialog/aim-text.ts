import { t } from "../../../platform/i18n.ts";
import { type Scale, tableName } from "../../../play/trinity/casting.ts";
import { RulesError } from "../../../rules/errors.ts";
import { whole } from "../../../rules/input.ts";
import { CONTROL_LEVELS, isResultTable } from "../../../rules/trinity/results.ts";
import { dotsFor, MAX_AIM, type Table } from "../../../rules/trinity/tables.ts";
import { STATS } from "../../../rules/trinity/traits.ts";
import type { Values } from "../../dialog/input.ts";
import { listed, readAmount, wordsOf } from "../amounts.ts";
import { rowText } from "../meaning.ts";
import { resultKeys } from "../options.ts";

/** An aim as a player says it: "those two, ten minutes, the rest into control". */

export const AIM = "aim";
const MAX_LENGTH = 300;

export function tableField(key: string): string {
  return `table.${key}`;
}

/** The dialog's values that an aim sets. `inUse` are the tables that an amount with no table's name most likely means. */
export function readAim(text: string, scale: Scale, inUse: readonly string[]): Values {
  if (text.length > MAX_LENGTH) throw new RulesError(AIM, "textTooLong", { max: MAX_LENGTH });
  const tables = scale.tables.toSorted((a, b) => Number(inUse.includes(b.key)) - Number(inUse.includes(a.key)));
  // A comma between digits belongs to its number.
  const separator = new RegExp(
    `;|(?<!\\d),|,(?!\\d)|\\.\\s|\\s(?:${listed(t("Trinity.Speech.and")).join("|")})\\s`,
    "i",
  );
  const names = namesIn(scale);
  const phrases = text.split(separator).filter((phrase) => /[\p{L}\d]/u.test(phrase));
  return Object.fromEntries(
    phrases.flatMap((phrase) => Object.entries(readPhrase(phrase.trim(), { ...scale, tables }, names))),
  );
}

function readPhrase(phrase: string, scale: Scale, names: readonly Named[]): Values {
  const said = wordsOf(phrase);
  const rests = listed(t("Trinity.Speech.rest"));
  const { table, stat, words } = subjectOf(
    said.filter((word) => !rests.includes(word)),
    names,
  );
  const isRest = said.some((word) => rests.includes(word)) && (table !== undefined || words.length === 0);
  const rest = isRest ? { allOut: "true", ...(table && { result: table }) } : {};
  if (isRest && words.length === 0) return { ...rest, ...(stat && { stat }) };

  const level = CONTROL_LEVELS.findIndex((name) => name !== "none" && t(`Trinity.Control.${name}`) === words.join(" "));
  if (level > 0) return { ...rest, result: "control", goal: String(level) };
  if (table === undefined || !isResultTable(table)) {
    const candidates = scale.tables.filter(({ key }) => table === undefined || key === table);
    return { ...rest, ...needOf(phrase, words, candidates, scale) };
  }
  const goal = words.length > 0 ? readAmount(AIM, words) : { amount: 0, measure: null };
  if (goal?.measure !== null) throw new RulesError(AIM, "aimUnclear", { phrase });
  return { ...rest, ...(stat && { stat }), result: table, goal: String(whole(AIM, goal.amount, { max: MAX_AIM })) };
}

interface Named {
  readonly name: string;
  readonly table: string;
  readonly stat?: string;
}

/** What a phrase can name, longest first. Naming a stat, such as soak, means the Modifier table. */
function namesIn({ tables }: Scale): Named[] {
  return [
    ...resultKeys(tables).flatMap((table) => [tableName(table, tables), table].map((name) => ({ table, name }))),
    ...STATS.map((stat) => ({ table: "modifier", stat, name: t(`Trinity.Stat.${stat}`) })),
  ]
    .map((named) => ({ ...named, name: ` ${wordsOf(named.name).join(" ")} ` }))
    .filter(({ name }) => name.trim() !== "")
    .sort((one, other) => other.name.length - one.name.length);
}

/** What a phrase names, and the words that are left once the name has been taken out. */
function subjectOf(words: readonly string[], names: readonly Named[]): Partial<Named> & { words: readonly string[] } {
  const text = ` ${words.join(" ")} `;
  const found = names.find(({ name }) => text.includes(name));
  return found ? { ...found, words: text.replace(found.name, " ").split(" ").filter(Boolean) } : { words };
}

function needOf(phrase: string, words: readonly string[], candidates: readonly Table[], scale: Scale): Values {
  const need = ({ key }: Table, dots: number): Values => ({ [tableField(key)]: String(dots) });
  const named = candidates.length === 1 ? candidates[0] : undefined;
  if (named && words.length === 0) return need(named, 0);

  for (const table of candidates) {
    const at = table.rows.findIndex((row) => row.word && wordsOf(rowText(table.measure, row)).join() === words.join());
    if (at >= 0) return need(table, at + 1);
  }

  const said = readAmount(AIM, words);
  // "Area 4" is dots, where "4 targets" and "those two" are heads.
  const isHeads = !named || (named.measure === "count" && wordsOf(phrase)[0] === words[0]);
  if (named && said?.measure === null && !isHeads) return need(named, whole(AIM, said.amount, { max: MAX_AIM }));

  const table = candidates.find(({ measure }) => measure === (said?.measure ?? "count"));
  if (!said || !table || said.amount < 0) throw new RulesError(AIM, "aimUnclear", { phrase });
  const dots = dotsFor(table, said.amount, scale);
  if (dots === null) throw new RulesError(AIM, "aimOutOfReach", { phrase });
  return need(table, dots);
}
