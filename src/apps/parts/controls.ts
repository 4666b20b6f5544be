import type { Button } from "./buttons.ts";
import type { Fragment } from "./templates.ts";

export interface Option {
  readonly value: string | number;
  readonly label: string;
  /** A second, smaller line on a segment. A list puts it in brackets. */
  readonly detail?: string;
}

/**
 * One input. A "number" is a text box, so that whatever was typed reaches us and can be explained.
 * "segments" and "dots" take one click where a "select" takes two.
 */
export interface Control {
  readonly name: string;
  readonly label: string;
  readonly kind: "number" | "text" | "textarea" | "select" | "segments" | "check" | "dots";
  readonly hint?: string;
  readonly options?: readonly Option[];
  /** The range of "dots". */
  readonly min?: number;
  readonly max?: number;
  readonly unit?: string;
  readonly placeholder?: string;
  /** "wide" takes a whole row, "inline" puts the label beside the input, and "bare" leaves it to screen readers. */
  readonly look?: "wide" | "inline" | "bare";
  readonly isDisabled?: boolean;
}

/** Drawn by `{{> psionics/shared/control}}`. */
export interface DrawnControl extends Control {
  readonly id: string;
  readonly value: string;
  readonly problem: string;
  readonly is: Readonly<Record<string, boolean>>;
  readonly lines: readonly string[];
  readonly choices: readonly (Option & { readonly isChosen: boolean; readonly isFilled: boolean })[];
}

/** Drawn by `{{> psionics/shared/group}}`. */
export interface Group<Of extends Control = Control> {
  readonly legend?: string;
  readonly hint?: string;
  /** Starts closed, behind its legend. */
  readonly folded?: boolean;
  readonly controls: readonly Of[];
  readonly fragment?: Fragment;
  readonly buttons?: readonly Button[];
}

export function optionsOf<T extends string>(values: readonly T[], label: (value: T) => string): Option[] {
  return values.map((value) => ({ value, label: label(value) }));
}

export function drawControl(control: Control, value: string, rootId: string, problem = ""): DrawnControl {
  const { kind, name } = control;
  const choices = (kind === "dots" ? dotsOf(control) : (control.options ?? [])).map((option) => ({
    ...option,
    isChosen: String(option.value) === value,
    isFilled: kind === "dots" && Number(option.value) <= Number(value),
  }));
  return {
    ...control,
    id: controlId(rootId, name),
    value,
    problem,
    is: {
      [kind]: true,
      typed: kind === "number" || kind === "text",
      radios: kind === "segments" || kind === "dots",
      ticked: value === "true",
    },
    lines: value.split("\n"),
    choices,
  };
}

export function controlId(rootId: string, name: string): string {
  return `${rootId}-${name}`.replace(/[^\w-]/g, "-");
}

/** The name and text of the input that an event came from. A ticked box reads "true". */
export function entered({ target }: Event): { name: string; text: string } | null {
  // Not `instanceof`: Foundry's editor is an element of its own, and a popped-out window has its own classes.
  if (!target || !("name" in target && "value" in target) || !target.name) return null;
  const isBox = "type" in target && target.type === "checkbox" && "checked" in target;
  return { name: textOf(target.name), text: textOf(isBox ? target.checked : target.value) };
}

/** A stored value or a macro's argument, as an input would hold it. */
export function textOf(value: unknown): string {
  if (Array.isArray(value)) return value.map(textOf).join(" ");
  if (typeof value === "string") return value;
  return value === undefined || value === null ? "" : typeof value === "number" ? String(value) : JSON.stringify(value);
}

function dotsOf({ min = 0, max = 5 }: Control): Option[] {
  return Array.from({ length: max - min + 1 }, (_, index) => ({ value: min + index, label: String(min + index) }));
}
