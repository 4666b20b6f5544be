import { RulesError } from "../errors.ts";
import { whole } from "../input.ts";

export const MAX_PSI = 10;
/** Of a Mode, an Attribute or an Ability, and so the highest level of an effect. */
export const MAX_DOTS = 5;
/** On one card. The rules themselves give about 25 at the most. */
export const MAX_POINTS = 100;

/** Macros and imported files are untyped, so what the signature calls an object may not be one. */
export function object<T>(field: string, value: T): T & Readonly<Record<string, unknown>> {
  if (isObject(value)) return value;
  throw new RulesError(field, "notAnObject");
}

export function isObject(value: unknown): value is Readonly<Record<string, unknown>> {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

export function psiRating(psi: unknown): number {
  return whole("psi", psi, { min: 1, max: MAX_PSI });
}
