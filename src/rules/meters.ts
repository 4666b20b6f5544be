import type { Changes } from "./changes.ts";
import { readWhole } from "./input.ts";
import type { Meter } from "./ledger/state.ts";
import { LIMITS } from "./limits.ts";

/** What happens to meters when people type into them, or into the ratings that their maxima follow from. */

/** A meter as it stands, for a sheet's input or a token's bar. */
export interface TypedMeter extends Meter {
  readonly label: string;
  readonly value: number;
  change(amount: number): Changes;
}

export interface Typed {
  readonly value: number;
  readonly isDelta: boolean;
}

/** As in a token's bar: "+3" and "-3" are changes, and "3" and "=-3" are values. */
export function readTyped(field: string, text: string): Typed {
  const typed = text.normalize("NFKC").trim();
  const value = readWhole(field, typed.replace(/^=/, ""), { min: -LIMITS.magnitude });
  return { value, isDelta: readsAsChange(typed) };
}

export function readsAsChange(text: string): boolean {
  return /^\s*[+\-−–]/.test(text.normalize("NFKC"));
}

/** The value that was asked for, and the nearest that the meter can hold. */
export function heldTo(
  { value: held, min, max }: TypedMeter,
  { value, isDelta }: Typed,
): { asked: number; value: number } {
  const asked = isDelta ? held + value : value;
  return { asked, value: Math.max(min, Math.min(asked, max)) };
}

/** A meter that is full only because its maximum was lowered to `max`, and the value that it had before. */
export interface Capped {
  readonly meter: string;
  readonly max: number;
  readonly value: number;
}

/**
 * A full meter stays full when its maximum changes, so a new character needs only the ratings typed in. Any other keeps
 * its value, and gets back what a lower maximum cut off, so that correcting a slip neither heals nor hurts.
 */
export function followMaximum(
  meter: string,
  { held, was, max }: { readonly held: number; readonly was: number; readonly max: number },
  capped: readonly Capped[],
): { value: number; capped: Capped[] } {
  const earlier = capped.find((each) => each.meter === meter && each.max === was && held === was);
  if (held === was && !earlier) return { value: max, capped: [] };
  if (held > was) return { value: held, capped: [] };
  const value = earlier?.value ?? held;
  return value < max ? { value, capped: [] } : { value: max, capped: [{ meter, max, value }] };
}
