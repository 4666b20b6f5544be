import type { EffectModel } from "../../../data/trinity/powers.ts";
import { tablesInForce } from "../../../data/trinity/settings.ts";
import { edit } from "../../../documents/edits.ts";
import type { ItemOf } from "../../../documents/item.ts";
import { t } from "../../../platform/i18n.ts";
import { knownModes, modeFor } from "../../../play/trinity/modes.ts";
import { isResultTable, kindOf } from "../../../rules/trinity/kinds.ts";
import type { Button } from "../../parts/buttons.ts";
import type { Option } from "../../parts/controls.ts";
import { type Fragment, fragment } from "../../parts/templates.ts";
import type { ItemSheetKind } from "../../sheets/kind.ts";
import { modeOptions, reachOptions, resultOptions, statOptions, tableOptions, unlearnedModes } from "../options.ts";
import { master, unmaster } from "./mastery.ts";

type Effect = ItemOf<EffectModel>;

export const EFFECT_SHEET: ItemSheetKind<EffectModel> = {
  width: 540,
  view: (item) => ({ hue: firstAptitude(item), details: details(item) }),
  ownSaving: (item, name, text) =>
    name === "system.mastered" ? () => (text === "true" ? master : unmaster)(item) : null,
  actions: {
    addMode: (item) => {
      const { modes } = item.system;
      const used = modes.map(({ key }) => key);
      return setModes(item, [...modes, { key: unused(modeChoices(item), used), level: 1 }]);
    },
    addNeed: (item) => {
      const { needs } = item.system.aim;
      const table = unused(
        tableOptions(tablesInForce()),
        needs.map((need) => need.table),
      );
      return edit(item, { "system.aim.needs": [...needs, { table: String(table), dots: 0 }] });
    },
    removeMode: (item, { at }) => setModes(item, item.system.modes.toSpliced(Number(at), 1)),
    removeNeed: (item, { at }) => edit(item, { "system.aim.needs": item.system.aim.needs.toSpliced(Number(at), 1) }),
  },
};

function setModes(item: Effect, modes: readonly object[]): Promise<void> {
  item.system.checkInput("system.modes");
  return edit(item, { "system.modes": modes });
}

function details(item: Effect): Fragment {
  const [{ modes, aim }, tables] = [item.system, tablesInForce()];
  return fragment("trinity/items/effect", {
    modes: modes.map(({ key }, at) => ({ options: including(key, modeChoices(item)), remove: remove("Mode", at) })),
    needs: aim.needs.map(({ table }, at) => ({
      options: including(table, tableOptions(tables)),
      remove: remove("Need", at),
    })),
    results: including(aim.result, resultOptions(tables)),
    stats: statOptions(),
    reaches: reachOptions(),
    hasStat: kindOf(aim.result).parameters.includes("stat"),
    hasGoal: isResultTable(aim.result),
  });
}

function remove(of: "Mode" | "Need", at: number): Button {
  const label = t("Trinity.Effect.remove", { row: at + 1 });
  return { action: `remove${of}`, label, icon: "xmark", look: "icon", data: { at } };
}

function firstAptitude({ actor, system: { modes } }: Effect): string {
  return modes[0] ? modeFor(modes[0].key, knownModes(actor)).aptitude : "";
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
