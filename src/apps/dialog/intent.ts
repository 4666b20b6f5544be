import { t } from "../../platform/i18n.ts";
import { RulesError } from "../../rules/errors.ts";
import type { Control } from "../parts/controls.ts";

/** What a casting is for, in the player's words. It is always optional, and each power asks for it by its own name. */

export type IntentName = "order" | "illusion" | "message" | "feeling" | "question" | "other";

export const INTENT = "intent";
const MAX_LENGTH = 300;

export function intentLabel(name: IntentName): string {
  return t(`Dialog.Intent.${name}`);
}

export function intentControl(name: IntentName): Control {
  const label = t("Dialog.optional", { label: intentLabel(name) });
  return { name: INTENT, label, kind: "text", look: "wide", placeholder: t(`Dialog.IntentExample.${name}`) };
}

/** Joins what was typed in more than one box. */
export function joinIntent(...texts: readonly (string | undefined)[]): string {
  return [...new Set(texts.flatMap((text) => text?.trim() || []))].join("; ");
}

export function checkIntent(intent: string): string {
  if (intent.length > MAX_LENGTH) throw new RulesError(INTENT, "textTooLong", { max: MAX_LENGTH });
  return intent;
}
