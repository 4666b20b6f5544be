import { disciplineName, talentName } from "../../../data/t20/names.ts";
import { type DisciplineModel, QUANTUM_TYPES, type TalentModel } from "../../../data/t20/training.ts";
import { editUnchecked, type ItemData } from "../../../documents/edits.ts";
import { t } from "../../../platform/i18n.ts";
import { ABILITIES } from "../../../rules/t20/abilities.ts";
import { talentOf } from "../../../rules/t20/talents.ts";
import { type Option, optionsOf } from "../../parts/controls.ts";
import { fragment } from "../../parts/templates.ts";
import type { Note } from "../../parts/views.ts";
import { typeName } from "../../sheets/items.ts";
import type { ItemSheetKind } from "../../sheets/kind.ts";
import { askDiscipline, askTalent, disciplineOptions, talentOptions } from "./own-powers.ts";

/** A sheet whose Details tab is this template under `templates/t20/items`. */
export function sheetOf(name: string): ItemSheetKind {
  const abilities = (): Option[] => optionsOf(ABILITIES, (ability) => t(`T20.Ability.${ability}`));
  return { view: () => ({ details: fragment(`t20/items/${name}`, { abilities: abilities() }) }) };
}

export const TALENT_SHEET: ItemSheetKind<TalentModel> = {
  view(item) {
    const { talent } = item.system;
    const notes = mismatch(item, talentName(talent), t("T20.Own.talent"));
    return { hue: talent, details: fragment("t20/items/talent", { talents: talentOptions(talent), notes }) };
  },
  actions: { nameOwn: async (item) => become(item, await askTalent(ownName(item, talentName(item.system.talent)))) },
};

export const DISCIPLINE_SHEET: ItemSheetKind<DisciplineModel> = {
  view(item) {
    const { discipline } = item.system;
    return {
      hue: talentOf(discipline),
      subtitle: `${typeName("Item", "t20Discipline")} · ${talentName(talentOf(discipline))}`,
      details: fragment("t20/items/discipline", {
        disciplines: disciplineOptions(discipline),
        quantumTypes: optionsOf(QUANTUM_TYPES, (type) => t(`T20.Tier.${type}.name`)),
        // Each type of Quantum Kinesis is meant to have a name of its own.
        notes:
          discipline === "quantumKinesis" ? [] : mismatch(item, disciplineName(discipline), t("T20.Own.discipline")),
      }),
    };
  },
  actions: {
    nameOwn: async (item) => become(item, await askDiscipline(ownName(item, disciplineName(item.system.discipline)))),
  },
};

/** Its name, where somebody has typed one that differs from what it counts as. */
function ownName({ name, type }: Item.Implementation, countsAs: string): string {
  return name === countsAs || name.includes(typeName("Item", type)) ? "" : name;
}

function mismatch(item: Item.Implementation, countsAs: string, button: string): Note[] {
  const name = ownName(item, countsAs);
  return name ? [{ text: t("T20.Own.countsAs", { name, countsAs, button }) }] : [];
}

async function become(item: Item.Implementation, data: ItemData | null): Promise<void> {
  if (data) await editUnchecked(item, { name: data.name, system: data.system });
}
