import type { UseOptions } from "../../documents/handlers.ts";
import { currentRollMode, ROLL_MODES, type RollMode } from "../../platform/generation.ts";
import { t } from "../../platform/i18n.ts";
import { RulesError } from "../../rules/errors.ts";
import { faces } from "../../rules/input.ts";
import { type Control, optionsOf, textOf } from "../parts/controls.ts";
import { type Form, type FormGroup, readForm } from "./form.ts";
import { ask } from "./form-dialog.ts";
import { Input, type Values } from "./input.ts";

/** A form that ends in a roll. The roll mode and the GM's dice by hand are added to it. */
export interface RollForm<Choice> extends Form<Choice> {
  /** The dice that these choices will roll. `optional` more may be typed, such as the die that confirms a threat. */
  dice(choice: Choice): { readonly count: number; readonly sides: number; readonly optional?: number };
  /** The starting mode, where the rules prefer one to the user's own. */
  readonly mode?: RollMode;
  /** Rolls at once unless the dialog is asked for, as a saved effect does. It still opens when something is wrong. */
  readonly isReady?: boolean;
  /** Throws a RulesError for what is acceptable only to a player who sees how it was read. */
  checkUnseen?(values: Values): void;
}

export interface Decision<Choice> {
  readonly choice: Choice;
  readonly mode: RollMode;
  /** For `rollDice`. */
  readonly byHand: readonly number[] | undefined;
}

/** The power-roll dialog. With `dialog: false` nothing is shown, and bad choices throw their RulesError. */
export async function askRoll<Choice>(
  asked: RollForm<Choice>,
  options: UseOptions = {},
): Promise<Decision<Choice> | null> {
  const form = withRolling(asked, options);
  if (options.dialog ?? !asked.isReady) return ask(form);
  const read = (input: Input): Decision<Choice> => {
    const decision = form.read(input);
    asked.checkUnseen?.(input.values);
    return decision;
  };
  const { accepted, problem } = readForm({ ...form, read }, form.start);
  if (problem && options.dialog === false) throw problem;
  return accepted ? accepted.result : ask(form);
}

/** The faces that a GM has typed, if any. */
export function diceByHand(values: Values, sides: number): number[] | undefined {
  const input = new Input(values);
  return game.user.isGM && input.text("byHand") ? input.faces("byHand", sides) : undefined;
}

function withRolling<Choice>(form: RollForm<Choice>, options: UseOptions): Form<Decision<Choice>> {
  const start = { ...form.start, rollMode: options.rollMode ?? form.mode ?? currentRollMode(), byHand: "" };
  const { quote, ...rest } = form;
  return {
    ...rest,
    ...(quote && { quote: ({ choice }, values) => quote(choice, values) }),
    start: withChoices(form, start, options.choices),
    groups: (values) => [...form.groups(values), rollingGroup()],
    read: (input) => decide(form, input),
  };
}

function withChoices(form: Form<unknown>, start: Values, choices: UseOptions["choices"] = {}): Values {
  const given = Object.entries(choices).map(([name, value]): [string, string] => [name, textOf(value)]);
  const values = { ...start, ...Object.fromEntries(given) };
  const names = form.groups(values).flatMap(({ controls }) => controls.map(({ name }) => name));
  // A misspelt choice would otherwise cast at the default, and be paid for.
  const unknown = given.find(([name]) => !(name in start) && !names.includes(name));
  if (unknown) throw new RulesError("choices", "notAChoice", { value: unknown[0] });
  return values;
}

function decide<Choice>(form: RollForm<Choice>, input: Input): Decision<Choice> {
  const choice = form.read(input);
  const { count, sides, optional = 0 } = form.dice(choice);
  const byHand = diceByHand(input.values, sides);
  if (byHand) faces("byHand", byHand, sides, Math.max(count, Math.min(byHand.length, count + optional)));
  return { choice, mode: input.choice("rollMode", ROLL_MODES), byHand };
}

function rollingGroup(): FormGroup {
  const options = optionsOf(ROLL_MODES, (value) => t(`RollMode.${value}`));
  const mode: Control = { name: "rollMode", label: t("Dialog.rollMode"), kind: "select", options };
  const byHand: Control = {
    name: "byHand",
    label: t("Dialog.byHand"),
    kind: "text",
    placeholder: t("Dialog.byHandHint"),
  };
  return { isFooter: true, controls: game.user.isGM ? [mode, byHand] : [mode] };
}
