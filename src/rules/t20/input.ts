import { RulesError } from "../errors.ts";
import { quantity, whole } from "../input.ts";
import { LIMITS } from "../limits.ts";

/** Macros are untyped, so what the signature calls an object may not be one. */
export function record<T extends object>(field: string, value: T): T {
  const given: unknown = value;
  if (typeof given !== "object" || given === null || Array.isArray(given)) throw new RulesError(field, "notARecord");
  return value;
}

export function signed(field: string, value: unknown): number {
  return whole(field, value, { min: -LIMITS.magnitude });
}

/** Kilograms or days. The tables that they are looked up in have no last row. */
export function measure(field: string, value: unknown): number {
  const amount = quantity(field, value, { min: -Infinity, max: Infinity });
  if (amount <= 0) throw new RulesError(field, "notAboveZero", { value: amount });
  return amount;
}
