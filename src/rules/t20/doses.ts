import { type Changes, lose } from "../changes.ts";
import { RulesError } from "../errors.ts";

/** An amplifier's power cells are counted as a drug's doses are. */
export type Supply = "doses" | "cells";

/** A drug's doses are a meter on the actor who carries it, so that undoing a dose gives it back. */
export function doseMeter(drug: string): string {
  return `doses.${drug}`;
}

export function isDoseMeter(meter: string): boolean {
  return meter.startsWith(doseMeter(""));
}

/** One dose for each target, or one for a user who takes it. `drug` is blank where its doses are not counted. */
export function spendDoses(drug: string, targets: number): Partial<Changes> {
  return drug ? lose(doseMeter(drug), Math.max(targets, 1)) : {};
}

/** `left` is null where they are not counted. */
export function doseProblem(
  name: string,
  supply: Supply,
  left: number | null,
  targets: number,
): RulesError | undefined {
  const count = Math.max(targets, 1);
  if (left === null || count <= left) return undefined;
  if (supply === "cells") return new RulesError("doses", "noCells", { name });
  return new RulesError("doses", left === 0 ? "noDoses" : "tooFewDoses", { name, left, count });
}
