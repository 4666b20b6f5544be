import { type Data, isPlain } from "../shared/objects.ts";
import { isV14 } from "./session.ts";
import { violation } from "./strict.ts";

/** v14's way to delete or replace a key in an update (the v14 types, common/data/operators.d.mts). */

export class ForcedDeletion {
  readonly value = undefined;
}

export class ForcedReplacement {
  readonly value: unknown;

  constructor(value: unknown) {
    this.value = value;
  }

  static create(value: unknown): ForcedReplacement {
    return new this(value);
  }
}

/** The table stores and sends both versions' operators in v13's notation, which v14 deprecates for callers. */
export function withSpecialKeys(changes: Data): Data {
  const entries = Object.entries(changes).map(([key, value]) => {
    if (isV14() && /^[-=]=/.test(key)) throw violation(`the key "${key}" is deprecated in v14. Use an operator.`);
    if (key.startsWith("-=") && value !== null) throw violation(`"${key}" deletes only when its value is null.`);
    if (value instanceof ForcedDeletion) return [`-=${key}`, null];
    if (value instanceof ForcedReplacement) return [`==${key}`, value.value];
    return [key, isPlain(value) ? withSpecialKeys(value) : value];
  });
  return Object.fromEntries(entries);
}
