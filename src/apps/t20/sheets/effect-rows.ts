import type { ItemModel } from "../../../data/item.ts";
import { editUnchecked } from "../../../documents/edits.ts";
import type { ItemOf } from "../../../documents/item.ts";
import { t } from "../../../platform/i18n.ts";
import { list as checkList, oneOf } from "../../../rules/input.ts";
import { LIMITS } from "../../../rules/limits.ts";
import { ABILITIES } from "../../../rules/t20/abilities.ts";
import { EFFECT_KINDS, type EffectKind, KINDS } from "../../../rules/t20/kinds.ts";
import { type Duration, type EffectPart, isCounted } from "../../../rules/t20/usage.ts";
import { rowOf, type Warning } from "../../../rules/t20/writing.ts";
import type { Actions } from "../../parts/buttons.ts";
import { type DrawnControl, type Group, optionsOf } from "../../parts/controls.ts";
import { fragment } from "../../parts/templates.ts";
import type { Note } from "../../parts/views.ts";
import type { Fields } from "../../sheets/fields.ts";

/** The rows in which usages, weapons, drugs and amplifiers are written. Each kind of effect says what its row asks for. */

const LISTS = ["price", "variants", "effects"] as const;
type List = (typeof LISTS)[number];
type Written = ItemModel & { readonly effects: readonly EffectPart[] };

export function listGroup(
  list: List,
  rows: readonly DrawnControl[][],
  warnings: readonly Warning[] = [],
): Group<DrawnControl> {
  const own = warnings.filter(({ about }) => about === list);
  const notesFor = (index?: number): Note[] => warningNotes(own.filter(({ row }) => row === index));
  const removable = rows.map((controls, index) => ({
    controls,
    notes: notesFor(index),
    remove: {
      action: "removeRow",
      label: t("T20.Writing.remove", { count: index + 1 }),
      icon: "trash",
      look: "icon",
      data: { list, index },
    },
  }));
  const add = { action: "addRow", label: t(`T20.Writing.${list}.add`), icon: "plus", look: "quiet", data: { list } };
  return {
    legend: t(`T20.Writing.${list}.title`),
    hint: t(`T20.Writing.${list}.hint`),
    controls: [],
    fragment: fragment("t20/rows", { rows: removable, notes: notesFor(), add }),
  };
}

export function effectsGroup(
  fields: Fields,
  { effects }: Written,
  offered: readonly EffectKind[],
  warnings: readonly Warning[],
): Group<DrawnControl> {
  const abilities = optionsOf(ABILITIES, (ability) => t(`T20.Ability.${ability}`));
  const rows = effects.map(({ kind }, index) => {
    const path = `system.effects.${index}`;
    const kinds = optionsOf([...new Set([kind, ...offered])], (each) => t(`T20.Kind.${each}.does`));
    const options = kinds.sort((one, other) => one.label.localeCompare(other.label));
    return [
      fields.of(`${path}.kind`, { label: t("T20.Writing.does"), options }),
      ...Object.entries(KINDS[kind].parameters ?? {}).map(([name, term]) =>
        fields.of(`${path}.${name}`, { label: t(`T20.Term.${term}`), ...(name === "stat" && { options: abilities }) }),
      ),
    ];
  });
  return listGroup("effects", rows, warnings);
}

export function durationRow(
  fields: Fields,
  path: string,
  { unit }: Duration,
  units: readonly Duration["unit"][],
): DrawnControl[] {
  const options = optionsOf(units, (each) => t(`T20.Lasts.${each}`));
  const count = isCounted(unit) ? [fields.of(`${path}.count`, { label: t(`T20.Lasts.${unit}`) })] : [];
  return [fields.of(`${path}.unit`, { label: t("T20.Writing.unit"), options }), ...count];
}

function warningNotes(warnings: readonly Warning[]): Note[] {
  return warnings.map(({ code }) => ({ text: t(`T20.Warning.${code}`), tone: "warning" }));
}

/** `newRow` gives one that can be used as it stands. */
export function rowActions<System extends Written>(
  newRow: (system: System, list: List) => object,
): Actions<ItemOf<System>> {
  const change = (item: ItemOf<System>, name: unknown, to: (rows: unknown[], list: List) => unknown): Promise<void> => {
    const list = oneOf("list", name, LISTS);
    const rows = [foundry.utils.getProperty(item.toObject(), `system.${list}`)].flat();
    return editUnchecked(item, { [`system.${list}`]: to(rows, list) });
  };
  return {
    addRow: (item, data) =>
      change(item, data.list, (rows, list) => checkList(list, [...rows, newRow(item.system, list)], LIMITS.targets)),
    removeRow: (item, data) => change(item, data.list, (rows) => rows.toSpliced(Number(data.index), 1)),
  };
}

/** Another kind reads a row's numbers differently, so choosing it brings its own. */
export function kindSaving(item: ItemOf<Written>, name: string, text: string): (() => Promise<void>) | null {
  const [, index] = /^system\.effects\.(\d+)\.kind$/.exec(name) ?? [];
  if (!index) return null;
  const chosen = (row: EffectPart, at: number): EffectPart =>
    at === Number(index) ? rowOf(oneOf(name, text, EFFECT_KINDS), row) : row;
  return () => editUnchecked(item, { "system.effects": item.system.effects.map(chosen) });
}
