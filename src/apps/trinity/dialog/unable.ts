import { shownName } from "../../../documents/actor.ts";
import { t } from "../../../platform/i18n.ts";
import { inform } from "../../../platform/refusal.ts";
import type { TrinityActor } from "../../../play/trinity/actors.ts";
import type { Note } from "../../parts/views.ts";

/** The dead and the unconscious get a warning before any roll. It bars nothing, since that is for the GM. */

export function unableNotes(actor: TrinityActor): Note[] {
  return actor.system.conditions.map((condition) => ({
    text: t("Trinity.Action.unable", { name: shownName(actor), condition: t(`Condition.${condition}`) }),
    tone: "bad",
  }));
}

/** For a roll that opens no dialog. */
export function warnUnable(actor: TrinityActor): void {
  for (const { text } of unableNotes(actor)) inform(text, "warn");
}
