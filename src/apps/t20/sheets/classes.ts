import { ClassModel } from "../../../data/t20/class.ts";
import { ruling } from "../../../data/t20/settings.ts";
import { itemsOf } from "../../../documents/item.ts";
import { t } from "../../../platform/i18n.ts";
import type { Character } from "../../../play/t20/actors.ts";
import type { Fields } from "../../sheets/fields.ts";
import { createButton, itemRow } from "../../sheets/items.ts";

const INPUTS = {
  name: "Sheet.name",
  "system.levels": "T20.Item.FIELDS.levels.label",
  "system.skillBase": "T20.Item.FIELDS.skillBase.label",
} as const;

/** The context of `t20/sheet/classes`. */
export function classesView(actor: Character, fields: Fields): object {
  const rows = itemsOf(actor, ClassModel).map((item) => ({
    ...itemRow(item),
    inputs: Object.entries(INPUTS).map(([path, label]) =>
      fields.ofItem(item, path, { look: "bare", label: `${item.name}: ${t(label)}` }),
    ),
  }));
  return {
    title: t("T20.Advance.classes"),
    tools: [createButton("t20Class")],
    firstLevels: actor.system.classes[0]?.levels,
    hasGrowth: ruling("growth") !== "off",
    rows,
  };
}

/** "Telepath 4 / Scout 2". */
export function classesText({ system }: Character): string {
  const taken = system.classes.filter(({ levels }) => levels > 0);
  return taken.length > 1 ? taken.map(({ name, levels }) => `${name} ${levels}`.trim()).join(" / ") : system.career;
}
