import type { EffectModel } from "../../../data/trinity/powers.ts";
import { tablesInForce } from "../../../data/trinity/settings.ts";
import { edit } from "../../../documents/edits.ts";
import type { ItemOf } from "../../../documents/item.ts";
import { t } from "../../../platform/i18n.ts";
import { knownModes } from "../../../play/trinity/psion.ts";
import { isResultTable } from "../../../rules/trinity/results.ts";
import type { Button } from "../../parts/buttons.ts";
import type { Control, DrawnControl, Group, Option } from "../../parts/controls.ts";
import { fragment } from "../../parts/templates.ts";
import type { Fields } from "../../sheets/fields.ts";
import type { ItemSheetKind } from "../../sheets/kind.ts";
import { modeOptions, reachOptions, resultOptions, statOptions, tableOptions, unlearnedModes } from "../options.ts";

type Effect = ItemOf<EffectModel>;

export const EFFECT_SHEET: ItemSheetKind<EffectModel> = {
  width: 540,
  view: (item, fields) => ({
    groups: [
      modeGroup(item, fields),
      { controls: ["extraPsi", "willpower", "impressive", "mastered"].map((path) => fields.of(`system.${path}`)) },
      resultGroup(item, fields),
      needGroup(item, fields),
    ],
  }),
  actions: {
    addMode: (item) => {
      const { modes } = item.system;
      return edit(item, {
        "system.modes": [
          ...modes,
          {
            key: unused(
              modeChoices(item),
              modes.map(({ key }) => key),
            ),
            level: 1,
          },
        ],
      });
    },
    addNeed: (item) => {
      const { needs } = item.system.aim;
      const table = unused(
        tableOptions(tablesInForce()),
        needs.map((need) => need.table),
      );
      return edit(item, { "system.aim.needs": [...needs, { table, dots: 0 }] });
    },
    removeMode: (item, { at }) => edit(item, { "system.modes": item.system.modes.toSpliced(Number(at), 1) }),
    removeNeed: (item, { at }) => edit(item, { "system.aim.needs": item.system.aim.needs.toSpliced(Number(at), 1) }),
  },
};

function modeGroup(item: Effect, fields: Fields): Group<DrawnControl> {
  const rows = item.system.modes.map(({ key }, at) => [
    fields.of(`system.modes.${at}.key`, {
      label: t("Trinity.Effect.mode"),
      options: including(key, modeChoices(item)),
    }),
    fields.of(`system.modes.${at}.level`, { label: t("Trinity.Effect.level"), kind: "dots" }),
  ]);
  return listGroup("Mode", t("Trinity.Sheet.modes"), rows);
}

function needGroup({ system }: Effect, fields: Fields): Group<DrawnControl> {
  const options = tableOptions(tablesInForce());
  const rows = system.aim.needs.map(({ table }, at) => [
    fields.of(`system.aim.needs.${at}.table`, { label: t("Trinity.Effect.table"), options: including(table, options) }),
    fields.of(`system.aim.needs.${at}.dots`, { label: t("Trinity.Effect.dots") }),
  ]);
  return { ...listGroup("Need", t("Trinity.Effect.needs"), rows), hint: t("Trinity.Effect.needsHint") };
}

function resultGroup({ system: { aim } }: Effect, fields: Fields): Group<DrawnControl> {
  const of = (name: Exclude<keyof typeof aim, "needs">, control: Partial<Control> = {}): DrawnControl =>
    fields.of(`system.aim.${name}`, { label: t(`Trinity.Aim.${name}`), ...control });
  return {
    legend: t("Trinity.Dialog.aim"),
    controls: [
      of("result", { options: including(aim.result, resultOptions(tablesInForce())) }),
      ...(aim.result === "modifier" ? [of("stat", { options: statOptions() })] : []),
      ...(isResultTable(aim.result) ? [of("goal")] : []),
      of("cap"),
      of("minimum"),
      of("reach", { kind: "segments", look: "wide", options: reachOptions() }),
      of("allOut", { look: "wide" }),
    ],
  };
}

function listGroup(of: "Mode" | "Need", legend: string, rows: readonly DrawnControl[][]): Group<DrawnControl> {
  const remove = (at: number): Button => ({
    action: `remove${of}`,
    label: t("Trinity.Effect.remove", { row: at + 1 }),
    icon: "xmark",
    look: "icon",
    data: { at },
  });
  return {
    legend,
    controls: [],
    fragment: fragment("trinity/pairs", { rows: rows.map((controls, at) => ({ controls, remove: remove(at) })) }),
    buttons: [{ action: `add${of}`, label: t(`Trinity.Effect.add${of}`), icon: "plus", look: "quiet" }],
  };
}

function modeChoices({ actor }: Effect): Option[] {
  const known = knownModes(actor);
  return [...known.map(({ key, name }) => ({ value: key, label: name })), ...modeOptions(unlearnedModes(known))];
}

/** A Mode or a table that this world lacks still has to show as what is stored. */
function including(value: string, options: readonly Option[]): readonly Option[] {
  return options.some((option) => option.value === value) ? options : [...options, { value, label: value }];
}

function unused(options: readonly Option[], used: readonly string[]): Option["value"] | undefined {
  return (options.find(({ value }) => !used.includes(String(value))) ?? options[0])?.value;
}
