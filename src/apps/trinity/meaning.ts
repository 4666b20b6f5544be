import { gradeText, tableName } from "../../data/trinity/names.ts";
import { signed, t } from "../../platform/i18n.ts";
import { amountText } from "../../platform/quantities.ts";
import type { Scale, Shape } from "../../rules/trinity/build.ts";
import { isResultTable, kindOf } from "../../rules/trinity/kinds.ts";
import type { Caution } from "../../rules/trinity/modes.ts";
import { onlyListens } from "../../rules/trinity/perception.ts";
import type { Cost } from "../../rules/trinity/resolve.ts";
import { isWord, type Measure, type Row, rowAt } from "../../rules/trinity/tables.ts";
import type { Button } from "../parts/buttons.ts";
import type { Note } from "../parts/views.ts";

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

/** Attacks with a running effect. */
export function strikeButton({ id, name }: { readonly id: string; readonly name: string }): Button {
  return { action: "strikeWith", label: t("Trinity.Weapon.strike", { name }), icon: "burst", data: { effect: id } };
}
