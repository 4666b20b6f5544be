import { talentName } from "../../../data/t20/names.ts";
import { type DisciplineModel, QUANTUM_TYPES, type TalentModel } from "../../../data/t20/training.ts";
import { editUnchecked, type ItemData } from "../../../documents/edits.ts";
import { t } from "../../../platform/i18n.ts";
import { ABILITIES } from "../../../rules/t20/abilities.ts";
import { talentOf } from "../../../rules/t20/talents.ts";
import { type Option, optionsOf } from "../../parts/controls.ts";
import { fragment } from "../../parts/templates.ts";
import { typeName } from "../../sheets/items.ts";
import type { ItemSheetKind } from "../../sheets/kind.ts";
import { askDiscipline, askTalent, disciplineOptions, talentOptions } from "./own-powers.ts";

/** A sheet whose Details tab is this template under `templates/t20/items`. */
export function sheetOf(name: string): ItemSheetKind {
  const abilities = (): Option[] => optionsOf(ABILITIES, (ability) => t(`T20.Ability.${ability}`));
  return { view: () => ({ details: fragment(`t20/items/${name}`, { abilities: abilities() }) }) };
}

export const TALENT_SHEET: ItemSheetKind<TalentModel> = {
  view: ({ system: { talent } }) => ({
    hue: talent,
    details: fragment("t20/items/talent", { talents: talentOptions(talent) }),
  }),
  actions: { nameOwn: async (item) => become(item, await askTalent()) },
};

export const DISCIPLINE_SHEET: ItemSheetKind<DisciplineModel> = {
  view: ({ system: { discipline } }) => ({
    hue: talentOf(discipline),
    subtitle: `${typeName("Item", "t20Discipline")} · ${talentName(talentOf(discipline))}`,
    details: fragment("t20/items/discipline", {
      disciplines: disciplineOptions(discipline),
      quantumTypes: optionsOf(QUANTUM_TYPES, (type) => t(`T20.Tier.${type}.name`)),
    }),
  }),
  actions: { nameOwn: async (item) => become(item, await askDiscipline()) },
};

async function become(item: Item.Implementation, data: ItemData | null): Promise<void> {
  if (data) await editUnchecked(item, { name: data.name, system: data.system });
}
