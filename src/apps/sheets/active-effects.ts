import { ItemModel } from "../../data/item.ts";
import { isUnworn } from "../../documents/active-effect.ts";
import { isPsion } from "../../documents/actor.ts";
import type { Editable } from "../../documents/edits.ts";
import { isItemOf } from "../../documents/item.ts";
import { changesOf } from "../../platform/generation.ts";
import { joined, t } from "../../platform/i18n.ts";
import { icon } from "../../platform/system.ts";
import { isMarker } from "../../play/markers.ts";
import type { EffectKeys } from "../../rules/active-effects.ts";
import { confirm } from "../dialog/prompts.ts";
import type { Actions, ButtonData } from "../parts/buttons.ts";
import type { Note } from "../parts/views.ts";
import { changeInWords } from "./effect-changes.ts";
import { openSheet } from "./open.ts";

/** Foundry's own Active Effects, on an actor or an Item. Powers use none: theirs are running effects in the ledger. */

interface ActiveEffectRow {
  readonly uuid: string;
  readonly name: string;
  readonly img: string;
  readonly isOn: boolean;
  /** What it changes and, on an actor's sheet, the Item that it comes from. */
  readonly details: string;
  readonly notes: readonly Note[];
}

export function activeEffectsView(document: Editable): { activeEffects: ActiveEffectRow[]; effectKeys: EffectKeys } {
  const holder = document instanceof Item ? document.actor : document;
  const actor = isPsion(holder) ? holder : null;
  const isOurs = document instanceof Item && isItemOf(document, ItemModel);
  const effectKeys = actor?.system.effectKeys ?? (isOurs ? document.system.effectKeys : {});

  const activeEffects = effectsOn(document).map((effect): ActiveEffectRow => {
    const { uuid, name, img, disabled, parent, transfer } = effect;
    const changes = changesOf(effect)
      .filter(({ key }) => key !== "")
      .map((change) => changeInWords(change, effectKeys, actor));
    const source = parent !== document && t("ActiveEffect.from", { name: parent?.name ?? "" });
    const isKeptBack = parent instanceof Item && !transfer && changes.length > 0;
    const warnings = [
      isKeptBack && t("ActiveEffect.notTransferred"),
      isUnworn(parent) && t("ActiveEffect.unworn", { name: parent?.name ?? "" }),
      ...changes.map(({ warning }) => warning),
    ];
    return {
      uuid,
      name,
      img: img ?? "",
      isOn: !disabled,
      details: joined([...changes.map(({ does }) => does), source]),
      notes: [...new Set(warnings)].flatMap((text) => (text ? { text, tone: "warning" } : [])),
    };
  });
  return { activeEffects, effectKeys };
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
