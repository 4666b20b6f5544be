import { t } from "../../platform/i18n.ts";

const NAMED = [
  "stun",
  "lock",
  "focusBar",
  "coerced",
  "veiled",
  "dose",
  "addiction",
  "crash",
  "death",
  "steadied",
  "joining",
  "linked",
  "claim",
  "payout",
] as const;

/** A running effect is called after what caused it, unless its kind has a name of its own. */
export function effectName(kind: string, cause: string): string {
  const named = NAMED.find((each) => each === kind);
  return named ? t(`T20.Effect.${named}`, { name: cause }) : cause;
}
