import type { History } from "../rules/advancement.ts";
import { MAX_TOTAL } from "../rules/advancement.ts";
import { choiceField, flagField, groupField, keyedField, listField, numberField, textField } from "./fields.ts";

const changeSchema = () => ({
  item: textField(),
  path: textField(),
  from: numberField(),
  to: numberField(),
  kind: choiceField(["rating", "total", "new"]),
});

const lineSchema = () => ({
  date: numberField(),
  label: textField(),
  amount: numberField(),
  unit: choiceField(["xp", "points"]),
  isAward: flagField(),
  setBy: textField(),
  undone: flagField(),
  changes: listField(groupField(changeSchema())),
});

/** What the characters of both games have. The lines are keyed, so that a write holds one and not a campaign's worth. */
export const advancementSchema = () => ({
  advancement: keyedField(groupField(lineSchema())),
  /** The warnings that a GM has waved through. */
  allowed: listField(textField()),
  money: numberField({ min: 0, max: MAX_TOTAL }),
});

/** The model of a character who earns XP. */
export interface Advancing {
  readonly advancement: History;
  readonly allowed: readonly string[];
  /** Where an award is added, and what is there now. */
  readonly earned: { readonly path: string; readonly value: number };
  /** What the GM's first award starts as. */
  readonly usualAward: number;
  /** The XP that no purchase or level has used. */
  readonly xpLeft: number;
}
