import { vocabulary } from "../../platform/quantities.ts";
import { RulesError } from "../../rules/errors.ts";
import { type Bounds, oneOf, quantity, readFaces, whole } from "../../rules/input.ts";
import { readSpelt } from "../../rules/quantities/spelt.ts";

/** What a form's inputs hold, as text, by name. */
export type Values = Readonly<Record<string, string>>;

/** Reads a form's values. Each reader throws a RulesError that blames its field. */
export class Input {
  readonly values: Values;

  constructor(values: Values) {
    this.values = values;
  }

  text(name: string): string {
    return (this.values[name] ?? "").trim();
  }

  filled(name: string): string {
    if (this.text(name) === "") throw new RulesError(name, "blank");
    return this.text(name);
  }

  flag(name: string): boolean {
    const text = this.text(name);
    if (!["", "true", "false"].includes(text)) throw new RulesError(name, "notYesOrNo", { value: text });
    return text === "true";
  }

  number(name: string, bounds?: Bounds): number {
    return quantity(name, readSpelt(name, this.text(name), vocabulary()), bounds);
  }

  whole(name: string, bounds?: Bounds): number {
    return whole(name, this.number(name, bounds), bounds);
  }

  maybeWhole(name: string, bounds?: Bounds): number | undefined {
    return this.text(name) === "" ? undefined : this.whole(name, bounds);
  }

  choice<T extends string>(name: string, choices: readonly T[]): T {
    return oneOf(name, this.text(name), choices);
  }

  faces(name: string, sides: number, count?: number): number[] {
    return readFaces(name, this.text(name), sides, count);
  }
}

/** Moves the blame for a broken rule to the field that caused it, where the rules call that field something else. */
export function blame<T>(name: string, read: () => T): T {
  try {
    return read();
  } catch (error) {
    throw error instanceof RulesError ? new RulesError(name, error.code, error.data) : error;
  }
}
