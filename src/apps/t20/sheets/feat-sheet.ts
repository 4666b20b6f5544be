import { disciplineName } from "../../../data/t20/names.ts";
import { type FeatModel, SkillModel } from "../../../data/t20/training.ts";
import { edit } from "../../../documents/edits.ts";
import { t } from "../../../platform/i18n.ts";
import { SYSTEM } from "../../../platform/system.ts";
import { repeated } from "../../../rules/advancement.ts";
import { FEAT_STATS, FEATS } from "../../../rules/t20/feats.ts";
import { CONCENTRATION } from "../../../rules/t20/running.ts";
import { skillKey } from "../../../rules/t20/skills.ts";
import type { Button } from "../../parts/buttons.ts";
import { type Option, optionsOf } from "../../parts/controls.ts";
import { fragment } from "../../parts/templates.ts";
import type { ItemSheetKind } from "../../sheets/kind.ts";
import { worldItems } from "../../sheets/naming.ts";
import { talentOptions, worldDisciplines } from "./own-powers.ts";

export const FEAT_SHEET: ItemSheetKind<FeatModel> = {
  view({ system: { feat, talent, modifiers } }) {
    const stats = statOptions();
    const rows = modifiers.map(({ stat }, at) => {
      const label = t("T20.Writing.remove", { count: at + 1 });
      const remove: Button = { action: "removeModifier", label, icon: "xmark", look: "icon", data: { at } };
      return {
        options: stats.some(({ value }) => value === stat)
          ? stats
          : [...stats, { value: stat, label: featStatName(stat) }],
        remove,
      };
    });
    return {
      hue: talent,
      details: fragment("t20/items/feat", {
        feats: optionsOf(["other", ...FEATS], (each) => t(`T20.Feat.${each}`)),
        talents: feat !== "other" && talentOptions("none", talent),
        modifiers: rows,
      }),
    };
  },
  actions: {
    addModifier: (item) =>
      edit(item, { "system.modifiers": [...item.system.modifiers, { stat: FEAT_STATS[0], amount: 1 }] }),
    removeModifier: (item, { at }) =>
      edit(item, { "system.modifiers": item.system.modifiers.toSpliced(Number(at), 1) }),
  },
};

/** A skill is named from its key, since the actor may not have it. */
export function featStatName(stat: string): string {
  const fixed = FEAT_STATS.find((each) => each === stat);
  if (fixed) return t(`T20.FeatStat.${fixed}`);
  const name = stat.slice(stat.indexOf(".") + 1);
  if (stat.startsWith("disciplines.")) return disciplineName(name);
  return name.replaceAll("-", " ").replace(/(^| )\p{L}/gu, (letter) => letter.toUpperCase());
}

function statOptions(): Option[] {
  const shipped =
    game.packs.get(`${SYSTEM}.t20-equipment`)?.index.filter((entry) => "type" in entry && entry.type === "t20Skill") ??
    [];
  const skills = [
    ...worldItems().flatMap(({ name, system }) => (system instanceof SkillModel ? { name, key: system.key } : [])),
    ...shipped.map(({ name = "" }) => ({ name, key: "" })),
  ].map(({ name, key }) => ({ value: `skills.${key || skillKey(name)}`, label: name }));
  const repeats = repeated(skills, ({ value }) => [value]);
  const others = [...FEAT_STATS, CONCENTRATION, ...worldDisciplines().map((each) => `disciplines.${each}`)];
  return [
    ...optionsOf(others, featStatName),
    ...skills.filter((skill) => !repeats.includes(skill)).sort((one, other) => one.label.localeCompare(other.label)),
  ];
}
