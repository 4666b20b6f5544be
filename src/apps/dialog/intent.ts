import type { Target } from "../../data/messages.ts";
import { t } from "../../platform/i18n.ts";
import { targetName } from "../../play/targets.ts";
import type { Control } from "../parts/controls.ts";

/** Whom a casting is for and what it is for. The intent is always optional, and each power asks for it by its own name. */

export type IntentName = "order" | "illusion" | "message" | "feeling" | "question" | "other";

export const INTENT = "intent";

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

/** A grenade may well hit them all, but more often an old target has been left marked. */
export function severalTargetsText(count: number): string | false {
  return count > 1 && t("Dialog.atSeveral", { count });
}

export function targetsText(targets: readonly Target[]): string {
  const names = targets.map(targetName).join(", ");
  return names ? t("Dialog.aimedAt", { names }) : t("Dialog.noTarget");
}
