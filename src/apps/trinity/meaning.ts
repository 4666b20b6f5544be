import { gradeText } from "../../data/trinity/grade-names.ts";
import type { Shape } from "../../data/trinity/powers.ts";
import { signed, t } from "../../platform/i18n.ts";
import { amountText } from "../../platform/quantities.ts";
import { tableName } from "../../play/trinity/casting.ts";
import type { Scale } from "../../rules/trinity/build.ts";
import { type Outcome as Fall, type Scoring, SIDES, worth } from "../../rules/trinity/dice.ts";
import type { Caution } from "../../rules/trinity/modes.ts";
import type { PoolRoll } from "../../rules/trinity/cards/records.ts";
import { poolOf } from "../../rules/trinity/pool.ts";
import type { Cost } from "../../rules/trinity/resolve.ts";
import { onlyListens } from "../../rules/trinity/perception.ts";
import { isResultTable, kindOf } from "../../rules/trinity/kinds.ts";
import { isWord, type Measure, type Row, rowAt } from "../../rules/trinity/tables.ts";
import type { Button } from "../parts/buttons.ts";
import { type Die, diceOf, type Lines, type Note, type Outcome } from "../parts/views.ts";

/** The game's numbers in words, the same in the dialog, on the card and on the sheet. */

export function rowText(measure: Measure, { amount, word }: Row): string {
  if (isWord(word)) return t(`Trinity.Word.${word}`);
  return word || amountText(measure, amount);
}

/** What some dots of a parameter table mean for this psion: "30 m". */
export function dotsMeaning(key: string, dots: number, scale: Scale): string {
  const table = scale.tables.find((candidate) => candidate.key === key);
  const row = table && rowAt(table, dots, scale);
  return row ? rowText(table.measure, row) : t("Trinity.Result.nothing");
}

/** "4 lethal", "+3 Soak", "moderate", "60 km/h". */
export function resultText(
  { result: table, stat }: Pick<Shape, "result" | "stat">,
  result: number,
  scale: Scale,
): string {
  const amount = {
    levels: () => String(result),
    bonus: () => (stat === "other" ? signed(result) : `${signed(result)} ${t(`Trinity.Stat.${stat}`)}`),
    grade: () => gradeText(table, result),
    row: () => dotsMeaning(table, result, scale),
  }[kindOf(table).shownAs]();
  return isResultTable(table) ? t(`Trinity.Result.${table}`, { levels: amount }) : amount;
}

/** A result beside its name, with no word said twice: "Damage: 3 lethal". Modes that only listen control nobody. */
export function resultRow(
  shape: Pick<Shape, "result" | "stat">,
  level: number,
  scale: Scale,
  modes: Parameters<typeof onlyListens>[0],
): { name: string; meaning: string } {
  const kind = kindOf(shape.result);
  const type = kind.woundType?.(shape.result);
  if (type && kind.taking) {
    return {
      name: t(`Trinity.Taking.${kind.taking.step}.name`),
      meaning: t(`Trinity.Result.${type}`, { levels: level }),
    };
  }
  const isLink = isResultTable(shape.result) && kind.perceives && onlyListens(modes);
  const name = isLink ? t("Trinity.Quote.link") : tableName(shape.result, scale.tables);
  return { name, meaning: resultText(shape, level, scale) };
}

export function counted(what: "dots" | "points" | "dice" | "successes" | "extra" | "levels", count: number): string {
  return t(`Trinity.Count.${what}.${count === 1 ? "one" : "many"}`, { count });
}

export function costText({ psi, willpower }: Cost): string {
  return t(willpower > 0 ? "Trinity.Cost.both" : "Trinity.Cost.psi", { psi, willpower });
}

export function cautionNote({ code, name, level }: Caution): Note {
  return { text: t(`Trinity.Caution.${code}`, { name, level }), tone: "warning" };
}

export function outcomeOf(outcome: Fall): Outcome {
  return { text: t(`Trinity.Outcome.${outcome}`), tone: outcome === "success" ? "good" : "bad" };
}

/** Successes stand out, and so do the 1s of a roll that has none. */
export function shownDice(faces: readonly number[], scoring: Scoring): Die[] {
  const isSuccess = (face: number): boolean => worth(face, scoring) > 0;
  const hasSuccess = faces.some(isSuccess);
  return diceOf(faces, SIDES, (face) => (isSuccess(face) ? "good" : face === 1 && !hasSuccess ? "bad" : "plain"));
}

/** "3 successes; difficulty 1 needs 2". */
export function neededText(count: number, difficulty: number): string {
  const successes = counted("successes", count);
  return difficulty > 0 ? t("Trinity.Card.needsMore", { successes, difficulty, needed: difficulty + 1 }) : successes;
}

export function poolLines(parts: PoolRoll["parts"]): Lines {
  const rows = parts.map(({ label, dice }, at) => ({ label, cells: [at === 0 ? dice : signed(dice)] }));
  return { rows: [...rows, { label: t("Trinity.Card.dice"), cells: [poolOf(parts)], isTotal: true }] };
}

/** Attacks with a running effect. */
export function strikeButton({ id, name }: { readonly id: string; readonly name: string }): Button {
  return { action: "strikeWith", label: t("Trinity.Weapon.strike", { name }), icon: "burst", data: { effect: id } };
}
