import { faultOf } from "../../documents/active-effect.ts";
import { isPsion } from "../../documents/actor.ts";
import type { Editable } from "../../documents/edits.ts";
import { CHANGE_TYPES, changesOf, type EffectChange } from "../../platform/generation.ts";
import { joined, signed, t } from "../../platform/i18n.ts";
import { icon } from "../../platform/system.ts";
import { isMarker } from "../../play/markers.ts";
import { confirm } from "../dialog/prompts.ts";
import type { Actions, ButtonData } from "../parts/buttons.ts";
import type { Note } from "../parts/views.ts";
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

export function activeEffectRows(document: Editable): ActiveEffectRow[] {
  return effectsOn(document).map((effect) => {
    const { uuid, name, img, disabled, parent, target } = effect;
    const changes = changesOf(effect).filter(({ key }) => key !== "");
    const source = parent !== document && t("ActiveEffect.from", { name: parent?.name ?? "" });
    const problems = changes.flatMap((change) => problemWith(change, target) ?? []);
    return {
      uuid,
      name,
      img: img ?? "",
      isOn: !disabled,
      details: joined([...changes.map((change) => changeText(change, target)), source]),
      notes: problems.map((text) => ({ text, tone: "warning" })),
    };
  });
}

function changeText({ key, type, value }: EffectChange, target: unknown): string {
  const name = (isPsion(target) && target.system.effectKeys[key]) || key;
  if (type === "add") return `${name} ${value && Number.isFinite(Number(value)) ? signed(Number(value)) : value}`;
  const known = CHANGE_TYPES.filter((each) => each !== "add").find((each) => each === type);
  return t(`ActiveEffect.Change.${known ?? "custom"}`, { name, value });
}

function problemWith({ key, value }: EffectChange, target: unknown): string | null {
  const fault = faultOf(key, target);
  if (fault) return t(`ActiveEffect.${fault}`, { key });
  const isNumeric = isPsion(target) && typeof foundry.utils.getProperty(target._source, key) === "number";
  // v14 takes a formula too.
  return isNumeric && !/[\d@]/.test(value) ? t("ActiveEffect.noNumber", { value }) : null;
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
