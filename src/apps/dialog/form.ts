import type { GameId } from "../../platform/system.ts";
import { RulesError } from "../../rules/errors.ts";
import type { Button, ButtonData } from "../parts/buttons.ts";
import type { Group } from "../parts/controls.ts";
import type { Fragment } from "../parts/templates.ts";
import type { Figure, Lines, Note, Tone } from "../parts/views.ts";
import { Input, type Values } from "./input.ts";

/** What the choices would come to. It stands beside the inputs and follows every keystroke. */
export interface Quote {
  readonly figures?: readonly Figure[];
  readonly lines?: Lines;
  readonly notes?: readonly Note[];
  readonly fragment?: Fragment;
  /** The arithmetic, which stays folded until it is asked for. */
  readonly workings?: { readonly text: string; readonly lines: Lines };
  /** Other choices worth making, from `patchButton`. */
  readonly advice?: { readonly title: string; readonly buttons: readonly Button[] };
  /** Bars the way while the quote still shows, as a price above the pool does. */
  readonly problem?: RulesError;
}

/** What a dialog is about, drawn above its inputs. */
export interface Intro {
  readonly name: string;
  readonly img: string | null;
  readonly text: string;
  /** The Aptitude or Talent that gives the dialog its colour. */
  readonly hue?: string | undefined;
}

export interface FormGroup extends Group {
  /** Holds a folded group open, while something in it is in use. */
  readonly isOpen?: boolean;
  /** Stands beside the buttons. */
  readonly isFooter?: boolean;
}

/** A dialog as data. Its methods run on every change, and again when an actor or the targets change. */
export interface Form<Result> {
  readonly title: string;
  readonly game?: GameId;
  /** The label and icon of the button that ends it. */
  readonly submit: { readonly label: string; readonly icon?: string };
  readonly width?: number;
  readonly start: Values;
  /** The input that has the focus at first, where the form is no use until something is typed. */
  readonly focus?: string;
  intro?(values: Values): Intro;
  /** What the inputs show, where that is more than has been entered in them. `groups` is given this. */
  shown?(values: Values): Values;
  /** The inputs, which may depend on each other. It has to cope with any text. */
  groups(values: Values): readonly FormGroup[];
  /** Throws a RulesError, which is shown beside the input that has its field's name. */
  read(input: Input): Result;
  quote?(this: void, result: Result, values: Values): Quote;
  /** Values that follow from a change to one input. */
  follow?(name: string, values: Values): Values | undefined;
  /** For buttons other than patches. Values that an action returns replace the form's. */
  readonly actions?: Readonly<Record<string, (values: Values, data: ButtonData) => Promise<Values | void>>>;
}

export interface Reading<Result> {
  /** Present when the form can be submitted. */
  readonly accepted?: { readonly result: Result };
  readonly quote?: Quote;
  readonly problem?: RulesError;
}

export function readForm<Result>(form: Form<Result>, values: Values): Reading<Result> {
  try {
    const result = form.read(new Input(values));
    const quote = form.quote?.(result, values) ?? {};
    return quote.problem ? { quote, problem: quote.problem } : { quote, accepted: { result } };
  } catch (error) {
    if (error instanceof RulesError) return { problem: error };
    throw error;
  }
}

/** A button that sets some of the form's values in one click. */
export function patchButton(button: Omit<Button, "action" | "data">, patch: Values): Button {
  return { ...button, action: "patch", data: { patch: JSON.stringify(patch) } };
}

export function chanceTone(chance: number): Tone {
  return chance >= 0.5 ? "good" : chance >= 0.05 ? "warning" : "bad";
}
