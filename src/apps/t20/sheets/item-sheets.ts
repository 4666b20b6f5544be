import { type DisciplineModel, QUANTUM_TYPES } from "../../../data/t20/training.ts";
import { t } from "../../../platform/i18n.ts";
import { ABILITIES } from "../../../rules/t20/abilities.ts";
import { AMPLIFIERS } from "../../../rules/t20/amplifiers.ts";
import { DRUGS } from "../../../rules/t20/drugs.ts";
import { FEATS } from "../../../rules/t20/feats.ts";
import { DISCIPLINES, TALENTS } from "../../../rules/t20/talents.ts";
import type { DrawnControl, Option } from "../../parts/controls.ts";
import type { Fields } from "../../sheets/fields.ts";
import type { ItemSheetKind } from "../../sheets/kind.ts";
import { optionsOf } from "../words.ts";

const OPTIONS: Readonly<Record<string, () => Option[]>> = {
  ability: () => optionsOf(ABILITIES, (ability) => t(`T20.Ability.${ability}`)),
  discipline: () => optionsOf(DISCIPLINES, (discipline) => t(`T20.Discipline.${discipline}`)),
  talent: () => optionsOf(TALENTS, (talent) => t(`T20.Talent.${talent}`)),
  works: () => optionsOf(QUANTUM_TYPES, (type) => t(`T20.Tier.${type}.name`)),
  feat: () => optionsOf(["other", ...FEATS], (feat) => t(`T20.Feat.${feat}`)),
  drug: () => optionsOf(DRUGS, (drug) => t(`T20.Aid.${drug}`)),
  amplifier: () => optionsOf(AMPLIFIERS, (amplifier) => t(`T20.Aid.${amplifier}`)),
};

export function controlsOf(fields: Fields, names: readonly string[]): DrawnControl[] {
  return names.map((name) => fields.of(`system.${name}`, OPTIONS[name] && { options: OPTIONS[name]() }));
}

/** A sheet with an input for each of these fields. */
export function sheetOf(...names: string[]): ItemSheetKind {
  return { view: (_item, fields) => ({ groups: [{ controls: controlsOf(fields, names) }] }) };
}

export const DISCIPLINE_SHEET: ItemSheetKind<DisciplineModel> = {
  view({ system }, fields) {
    const names = ["discipline", "ranks", "bonus", ...(system.discipline === "quantumKinesis" ? ["works"] : [])];
    return { groups: [{ controls: controlsOf(fields, names) }] };
  },
};

export const FEAT_SHEET: ItemSheetKind = {
  view(_item, fields) {
    const options = optionsOf(["none", ...TALENTS], (talent) => t(`T20.Talent.${talent}`));
    return { groups: [{ controls: [...controlsOf(fields, ["feat"]), fields.of("system.talent", { options })] }] };
  },
};
