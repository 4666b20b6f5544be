import { hasText, t } from "../../platform/i18n.ts";

/** A running effect is called after what caused it, unless the texts have a name for its kind. */
export function effectName(kind: string, cause: string): string {
  const name = `T20.Effect.${kind}`;
  return hasText(name) ? t(name, { name: cause }) : cause;
}
