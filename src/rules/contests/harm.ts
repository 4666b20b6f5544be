import { Figures } from "../cards/figures.ts";
import { answerTo, type CardRecord, type Outcome, type Target } from "../cards/record.ts";
import type { Changes } from "../changes.ts";
import { RulesError } from "../errors.ts";
import { type Formula, readFormula } from "../formula.ts";
import { LIMITS } from "../limits.ts";
import { whole } from "../input.ts";
import { plainText } from "../quantities/numerals.ts";
import { readQuantity } from "../quantities/quantity.ts";
import type { Vocabulary } from "../quantities/vocabulary.ts";
import { ownersOf, secret, type Secret } from "../secrets.ts";
import { sum } from "../sum.ts";
import { presenceOf } from "./roll.ts";

/** Damage or healing that a GM deals out with no attack or power behind it: a fall, a fire, a week in hospital. */

export const HARM = "harm";
/** The type of a healing that gives its amount back to each type of damage. */
export const BOTH = "both";

export interface Harm {
  /** The key of one of the game's kinds. */
  readonly kind: string;
  readonly dice: readonly number[];
  readonly sides: number;
  readonly bonus: number;
  readonly ignoresArmour: boolean;
}

/** The harm as it reaches one target. */
export interface HarmOnTarget extends Pick<Harm, "dice" | "bonus" | "ignoresArmour"> {
  readonly total: number;
  /** What the game noted of the target's body. */
  readonly facts: Target["facts"];
  /** `computed`, unless a GM has overridden it. */
  figure(this: void, term: string, computed: number): number;
}

export interface Toll {
  readonly changes: Changes;
  /** What the target really lost or regained, by type of damage. */
  readonly amounts: Readonly<Record<string, number>>;
  /** How it leaves them, where that is news or is why healing did nothing. */
  readonly leaves: "unconscious" | "dying" | "dead" | null;
}

export interface HarmKind {
  readonly key: string;
  /** The type of damage that it deals or heals. */
  readonly type: string;
  readonly heals: boolean;
  readonly meetsArmour: boolean;
  /** Gives back something else, such as Willpower, and so only when it is asked for by name. */
  readonly isNoWound?: boolean;
  land(harm: HarmOnTarget): Toll;
}

export interface Harmed extends Pick<Toll, "leaves"> {
  readonly actor: string;
  readonly state: "changed" | "unchanged" | "undone";
  /** What got through would give away the target's armour and wounds. */
  readonly amounts: Secret<Toll["amounts"]>;
}

export interface HarmResult {
  readonly heals: boolean;
  readonly dice: readonly number[];
  readonly bonus: number;
  readonly total: number;
  readonly targets: readonly Secret<Harmed>[];
}

export function resolveHarm(record: CardRecord<Harm, unknown>, kinds: readonly HarmKind[]): Outcome<HarmResult> {
  const { data } = record;
  const kind = kinds.find(({ key }) => key === data.kind);
  if (!kind) throw new RulesError("kind", "notAChoice", { value: data.kind });
  const figures = new Figures(record.overrides);
  const dice = figures.dice("dice", data.dice, data.sides);
  const bonus = figures.number(dice.length > 0 ? "bonus" : "amount", data.bonus, { min: -LIMITS.magnitude });
  const total = totalOf(dice, bonus);

  const tolls = record.targets.map((target) => {
    const { actor, facts } = target;
    const figure = (term: string, computed: number): number => figures.number(term, computed, { actor });
    return { target, ...kind.land({ dice, bonus, total, facts, figure, ignoresArmour: data.ignoresArmour }) };
  });
  const targets = tolls.map(({ target, amounts, leaves }) => {
    const { actor } = target;
    const felt = Object.values(amounts).some((amount) => amount > 0) ? "changed" : "unchanged";
    const state = answerTo(record, HARM, actor)?.undone ? "undone" : felt;
    const harmed: Harmed = { actor, state, leaves, amounts: secret(amounts, ownersOf(actor)) };
    return secret(harmed, presenceOf(target, record));
  });
  return {
    figures: figures.all,
    steps: tolls.map(({ target: { actor }, changes }) => ({ name: HARM, actor, changes })),
    awaits: [],
    result: { heals: kind.heals, dice, bonus, total, targets },
  };
}

export function totalOf(dice: readonly number[], bonus: number): number {
  return Math.max(0, sum(dice) + bonus);
}

export interface AmountWords {
  readonly vocabulary: Vocabulary;
  /** The types of damage, by the lower-case word for each. */
  readonly types: ReadonlyMap<string, string>;
  /** Words that add nothing: "levels", "of", "damage". */
  readonly filler: readonly string[];
  /** Words for as much as there is to heal. None for damage. */
  readonly all: readonly string[];
  /** The game writes a pool of dice as "3d", so that cannot be taken for 3d6. */
  readonly hasPools: boolean;
  /** Shown with an error. */
  readonly example: string;
}

/** "All", "fully", "all the lethal". */
export function saysAll(text: string, { all, types, filler }: AmountWords): boolean {
  const said = wordsOf(text).filter((word) => !types.has(word) && !filler.includes(word));
  return !/\d/.test(text) && said.length > 0 && said.every((word) => all.includes(word));
}

/** The type of damage that an amount names, as "3 lethal" does. */
export function typeIn(text: string, { types }: AmountWords): string | undefined {
  return wordsOf(text).flatMap((word) => types.get(word) ?? [])[0];
}

/** An amount as people type it: "3", "three", "2d6 + 3", "3 levels of lethal", and "-3" as in a token's bar. */
export function readAmount(field: string, text: string, words: AmountWords, heals: boolean): Formula {
  const { vocabulary, types, filler, example } = words;
  if (text.length > LIMITS.intent) throw new RulesError(field, "textTooLong", { max: LIMITS.intent });
  if (new Set(wordsOf(text).flatMap((word) => types.get(word) ?? [])).size > 1) throw new RulesError(field, "twoTypes");
  const bare = plainText(text).replace(/\p{L}+/gu, (word) =>
    [...types.keys(), ...filler].includes(word.toLowerCase()) ? "" : word,
  );
  const [, sign = "", amount = ""] = /^\s*([-+−–]?)(.*)$/su.exec(bare) ?? [];
  if (heals && sign !== "" && sign !== "+") throw new RulesError(field, "negativeHealing");
  if (words.hasPools && /\d\s*d(?!\s*[\d%]|\p{L})/iu.test(amount))
    throw new RulesError(field, "diceNeedSides", { value: amount.trim() });
  if (/d\s*\d|\d\s*d(?!\p{L})/iu.test(amount)) return readFormula(field, amount);
  if (amount.trim() === "" && text.trim() !== "")
    throw new RulesError(field, "notANumber", { value: text.slice(0, 40) });
  const count = readQuantity(field, amount, vocabulary, { measure: "count", example });
  return { count: 0, sides: 0, bonus: whole(field, count, { min: 1 }) };
}

function wordsOf(text: string): string[] {
  return text.toLowerCase().match(/\p{L}+/gu) ?? [];
}
