import type { PsionActor } from "../../documents/actor.ts";
import { edit } from "../../documents/edits.ts";
import { t } from "../../platform/i18n.ts";
import { isAdvancer } from "../../play/advancement.ts";
import type { Actions, Button } from "../parts/buttons.ts";
import { ACTOR_SHEET_KINDS } from "./kind.ts";
import { repeatWarnings } from "./repeats.ts";

/** The limits that an actor breaks. They show to its owners above every tab, until they are mended or a GM allows them. */

export function brokenLimitRows(actor: PsionActor): { text: string; button: Button | null }[] {
  const allowed = isAdvancer(actor) ? actor.system.allowed : [];
  const mayAllow = game.user.isGM && isAdvancer(actor);
  const shown = actor.isOwner ? brokenLimitsOf(actor).filter((text) => !allowed.includes(text)) : [];
  return shown.map((text) => ({
    text,
    button: mayAllow ? { action: "allowBrokenLimit", label: t("Sheet.allow"), data: { text } } : null,
  }));
}

export const LIMIT_ACTIONS: Actions<PsionActor> = {
  /** What the GM allows is stored as the warning's text, so the warning returns when any of its numbers changes. */
  async allowBrokenLimit(actor, data) {
    if (!game.user.isGM || !isAdvancer(actor)) return;
    const allowed = brokenLimitsOf(actor).filter((text) => text === data.text || actor.system.allowed.includes(text));
    await edit(actor, { "system.allowed": allowed });
  },
};

function brokenLimitsOf(actor: PsionActor): string[] {
  return [...(ACTOR_SHEET_KINDS.get(actor.type)?.warnings?.(actor) ?? []), ...repeatWarnings(actor)];
}
