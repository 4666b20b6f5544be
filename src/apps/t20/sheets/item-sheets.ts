import { QUANTUM_TYPES } from "../../../data/t20/training.ts";
import type { ItemModel } from "../../../data/item.ts";
import { t } from "../../../platform/i18n.ts";
import { ABILITIES } from "../../../rules/t20/abilities.ts";
import { AMPLIFIERS, DRUGS } from "../../../rules/t20/boosts.ts";
import { FEATS } from "../../../rules/t20/feats.ts";
import { DISCIPLINES, TALENT_OF, TALENTS } from "../../../rules/t20/talents.ts";
import type { Option } from "../../parts/controls.ts";
import { fragment } from "../../parts/templates.ts";
import type { ItemSheetKind } from "../../sheets/kind.ts";
import { optionsOf } from "../words.ts";

/** A sheet whose Details tab is this template under `templates/t20/items`. */
export function sheetOf(name: string): ItemSheetKind {
  return { view: ({ system }) => ({ hue: talentOf(system), details: fragment(`t20/items/${name}`, choices()) }) };
}

export function disciplineOptions(): Option[] {
  return optionsOf(DISCIPLINES, (discipline) => t(`T20.Discipline.${discipline}`));
}

/** The lists that those templates choose from. */
function choices(): Record<string, Option[]> {
  return {
    abilities: optionsOf(ABILITIES, (ability) => t(`T20.Ability.${ability}`)),
    disciplines: disciplineOptions(),
    talents: optionsOf(TALENTS, (talent) => t(`T20.Talent.${talent}`)),
    talentsOrNone: optionsOf(["none", ...TALENTS], (talent) => t(`T20.Talent.${talent}`)),
    quantumTypes: optionsOf(QUANTUM_TYPES, (type) => t(`T20.Tier.${type}.name`)),
    feats: optionsOf(["other", ...FEATS], (feat) => t(`T20.Feat.${feat}`)),
    drugs: optionsOf(DRUGS, (drug) => t(`T20.Aid.${drug}`)),
    amplifiers: optionsOf(AMPLIFIERS, (amplifier) => t(`T20.Aid.${amplifier}`)),
  };
}

function talentOf(system: ItemModel): string {
  const discipline = DISCIPLINES.find((each) => "discipline" in system && each === system.discipline);
  return discipline ? TALENT_OF[discipline] : "talent" in system ? String(system.talent) : "";
}
