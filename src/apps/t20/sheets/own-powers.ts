import { disciplineName, talentName } from "../../../data/t20/names.ts";
import { DisciplineModel, TalentModel } from "../../../data/t20/training.ts";
import { UsageModel } from "../../../data/t20/usage.ts";
import type { ItemData } from "../../../documents/edits.ts";
import { t } from "../../../platform/i18n.ts";
import { type Discipline, DISCIPLINES, ownDiscipline, talentOf, TALENTS } from "../../../rules/t20/talents.ts";
import { ask } from "../../dialog/form-dialog.ts";
import { type Option, optionsOf } from "../../parts/controls.ts";
import { askOwnName, knownAs, nameControl, readName, worldItems } from "../../sheets/naming.ts";

/** The author's Talents and Disciplines, with those that a group has added. */

/** `also` are keys that nothing else in this world may have. */
export function talentOptions(...also: string[]): Option[] {
  const held = worldItems().flatMap(({ system }) => (system instanceof TalentModel ? system.talent : []));
  return optionsOf([...new Set([...TALENTS, ...held, ...worldDisciplines().map(talentOf), ...also])], talentName);
}

export function disciplineOptions(...also: Discipline[]): Option[] {
  return optionsOf([...new Set([...worldDisciplines(), ...also])], disciplineName);
}

export function worldDisciplines(): Discipline[] {
  const held = worldItems().flatMap(({ system }) =>
    system instanceof DisciplineModel || system instanceof UsageModel ? system.discipline : [],
  );
  return [...new Set([...DISCIPLINES, ...held])];
}

export async function askTalent(name = ""): Promise<ItemData | null> {
  const talent = await askOwnName(t("T20.Own.talent"), t("T20.Own.talentHint"), talentOptions("none"), name);
  return talent && talent !== "none" ? { name: talentName(talent), type: "t20Talent", system: { talent } } : null;
}

export function askDiscipline(typed = ""): Promise<ItemData | null> {
  const talents = talentOptions();
  const talent = {
    name: "talent",
    label: t("T20.Item.FIELDS.talent.label"),
    kind: "select",
    options: talents,
  } as const;
  return ask<ItemData>({
    title: t("T20.Own.discipline"),
    game: "t20",
    submit: { label: t("Sheet.add"), icon: "plus" },
    start: { talent: TALENTS[0], name: typed },
    groups: () => [{ controls: [nameControl(t("T20.Own.disciplineHint")), talent] }],
    read(input) {
      const name = readName(input);
      const key = knownAs(name, disciplineOptions());
      const discipline = worldDisciplines().find((each) => each === key) ?? ownDiscipline(input.filled("talent"), name);
      return { name, type: "t20Discipline", system: { discipline } };
    },
  });
}
