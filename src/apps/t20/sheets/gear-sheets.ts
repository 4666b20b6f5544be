import { type BoosterModel, DrugModel, type WeaponModel } from "../../../data/t20/gear.ts";
import { editUnchecked } from "../../../documents/edits.ts";
import { joined, t } from "../../../platform/i18n.ts";
import { abilityIn } from "../../../rules/t20/abilities.ts";
import { AMPLIFIERS, BOOSTS, DRUGS, type Recipe } from "../../../rules/t20/boosts.ts";
import { asksSave, KINDS, kindsFor } from "../../../rules/t20/kinds.ts";
import { DURATION_UNITS, type EffectPart, spanOf } from "../../../rules/t20/usage.ts";
import { recipeWarnings, rowOf, rowWarnings } from "../../../rules/t20/writing.ts";
import { type DrawnControl, type Group, optionsOf } from "../../parts/controls.ts";
import { fragment } from "../../parts/templates.ts";
import { spanText } from "../../parts/time.ts";
import type { Fields } from "../../sheets/fields.ts";
import type { ItemSheetKind } from "../../sheets/kind.ts";
import { durationRow, effectsGroup, kindSaving, rowActions } from "./effect-rows.ts";

/** Gear that is written from the kinds of effect. */

const WIDTH = 620;

export const WEAPON_SHEET: ItemSheetKind<WeaponModel> = {
  width: WIDTH,
  view: ({ system }, fields) => ({
    details: fragment("t20/items/weapon", {}),
    groups: [
      {
        ...effectsGroup(fields, system, kindsFor("weapon"), rowWarnings(system.effects)),
        legend: t("T20.Recipe.onHit"),
        hint: t("T20.Recipe.onHitHint"),
        controls: saveControls(fields, system),
      },
    ],
  }),
  actions: rowActions(() => rowOf("stun")),
  ownSaving: kindSaving,
};

/** For drugs and amplifiers. */
export const BOOSTER_SHEET: ItemSheetKind<BoosterModel> = {
  width: WIDTH,
  view({ system }, fields) {
    const authors = BOOSTS[system.source];
    const options = optionsOf([...(system instanceof DrugModel ? DRUGS : AMPLIFIERS), "custom"] as const, (each) =>
      t(`T20.Aid.${each}`),
    );
    const which = fields.of(sourcePath(system), { kind: "segments", options, look: "wide" });
    const units = DURATION_UNITS.filter((unit) => unit !== "bought");
    const lasts = authors ? [] : durationRow(fields, "system.duration", system.duration, units);
    const effects = authors
      ? authorsGroup(authors)
      : {
          ...effectsGroup(fields, system, kindsFor("booster"), recipeWarnings(system)),
          controls: saveControls(fields, system),
        };
    return { groups: [{ controls: [which, ...lasts, fields.of("system.quantity"), fields.of("system.kg")] }, effects] };
  },
  actions: rowActions(() => rowOf("raise")),
  ownSaving(item, name, text) {
    const { effects, recipe } = item.system;
    if (name !== sourcePath(item.system) || text !== "custom" || effects.length > 0)
      return kindSaving(item, name, text);
    // It starts as a copy of what it was, so that a variation is one change away.
    return () =>
      editUnchecked(item, { [name]: text, "system.effects": recipe.effects, "system.duration": recipe.duration });
  },
};

function sourcePath(system: BoosterModel): string {
  return system instanceof DrugModel ? "system.drug" : "system.amplifier";
}

function saveControls(fields: Fields, system: Pick<Recipe, "effects">): DrawnControl[] {
  return asksSave(system) ? [fields.of("system.saveDc")] : [];
}

function authorsGroup({ effects, duration }: Recipe): Group<DrawnControl> {
  const span = spanOf(duration, {});
  const rows = [
    ...effects.map((row) => ({ does: t(`T20.Kind.${row.kind}.does`), numbers: numbersText(row) })),
    ...(span ? [{ does: t("T20.Writing.unit"), numbers: spanText(span) }] : []),
  ];
  return {
    legend: t("T20.Writing.effects.title"),
    hint: t("T20.Recipe.authors"),
    controls: [],
    fragment: fragment("t20/recipe", { rows }),
  };
}

function numbersText(row: EffectPart): string {
  const { stat, ...terms } = KINDS[row.kind].parameters ?? {};
  const numbers = (["dice", "amount", "other"] as const).map(
    (name) => terms[name] && t("T20.Recipe.part", { label: t(`T20.Term.${terms[name]}`), value: row[name] }),
  );
  return joined([stat && t(`T20.Ability.${abilityIn(row)}`), ...numbers]);
}
