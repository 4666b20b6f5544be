import type { PsionActor } from "../../documents/actor.ts";
import { t } from "../../platform/i18n.ts";
import { isMarker } from "../../play/markers.ts";
import type { Actions, Button } from "../parts/buttons.ts";
import type { RunningRow } from "../parts/running.ts";
import { openSheet } from "./open.ts";

/** Foundry's own Active Effects, from a module or the token's menu. Powers use none, but they have to be in reach. */
export function activeEffectRows(actor: PsionActor): RunningRow[] {
  return actor.effects
    .filter((effect) => !isMarker(effect))
    .map(({ id, name, img, disabled }) => {
      const button = (action: string, label: string, icon: string): Button => {
        return { action, label, icon, look: "icon", data: { effect: id ?? "" } };
      };
      return {
        name,
        img: img ?? "",
        details: "",
        timeLeft: t(disabled ? "ActiveEffect.off" : "ActiveEffect.on"),
        due: "",
        buttons: [
          button("toggleActiveEffect", t("ActiveEffect.toggle", { name }), disabled ? "toggle-off" : "toggle-on"),
          button("editActiveEffect", t("Sheet.edit", { name }), "pen"),
          button("deleteActiveEffect", t("Sheet.delete", { name }), "trash"),
        ],
      };
    });
}

export const ACTIVE_EFFECT_ACTIONS: Actions<PsionActor> = {
  toggleActiveEffect(actor, data) {
    const effect = actor.effects.get(data.effect ?? "");
    return effect?.update({ disabled: !effect.disabled });
  },
  editActiveEffect: (actor, { effect = "" }) => openSheet(actor.effects.get(effect)),
  deleteActiveEffect: (actor, { effect = "" }) => actor.effects.get(effect)?.delete(),
};
