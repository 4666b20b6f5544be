import type { Editable } from "../../documents/edits.ts";
import { t } from "../../platform/i18n.ts";
import { icon } from "../../platform/system.ts";
import { isMarker } from "../../play/markers.ts";
import { confirm } from "../dialog/prompts.ts";
import type { Actions, ButtonData } from "../parts/buttons.ts";
import { openSheet } from "./open.ts";

/** Foundry's own Active Effects, on an actor or an Item. Powers use none: theirs are running effects in the ledger. */

interface ActiveEffectRow {
  readonly uuid: string;
  readonly name: string;
  readonly img: string;
  readonly isOn: boolean;
  /** The Item that it comes from, on an actor's sheet. */
  readonly source: string;
}

export function activeEffectRows(document: Editable): ActiveEffectRow[] {
  return effectsOn(document).map(({ uuid, name, img, disabled, parent }) => ({
    uuid,
    name,
    img: img ?? "",
    isOn: !disabled,
    source: parent === document ? "" : (parent?.name ?? ""),
  }));
}

export const ACTIVE_EFFECT_ACTIONS: Actions<Editable> = {
  async createActiveEffect(document) {
    const data = { name: t("ActiveEffect.name"), img: icon("shared/effect") };
    await openSheet(await ActiveEffect.implementation.create(data, { parent: document }));
  },
  toggleActiveEffect(document, data) {
    const effect = clicked(document, data);
    return effect?.update({ disabled: !effect.disabled });
  },
  editActiveEffect: (document, data) => openSheet(clicked(document, data)),
  async deleteActiveEffect(document, data) {
    const effect = clicked(document, data);
    if (effect && (await confirm(t("ActiveEffect.deleteTitle"), t("Sheet.deleteQuestion", { name: effect.name }))))
      await effect.delete();
  },
};

function effectsOn(document: Editable): ActiveEffect.Implementation[] {
  const all = document instanceof Actor ? [...document.allApplicableEffects()] : document.effects.contents;
  return all.filter((effect) => !isMarker(effect));
}

function clicked(document: Editable, data: ButtonData): ActiveEffect.Implementation | undefined {
  return effectsOn(document).find(({ uuid }) => uuid === data.effect);
}
