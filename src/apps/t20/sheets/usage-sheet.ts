import { rulings } from "../../../data/t20/settings.ts";
import type { UsageModel } from "../../../data/t20/usage.ts";
import { editUnchecked } from "../../../documents/edits.ts";
import type { ItemOf } from "../../../documents/item.ts";
import { t } from "../../../platform/i18n.ts";
import { list as checkList, oneOf } from "../../../rules/input.ts";
import { LIMITS } from "../../../rules/limits.ts";
import { ABILITIES } from "../../../rules/t20/abilities.ts";
import { hiddenPart } from "../../../rules/t20/casting.ts";
import { PRICE_RULES } from "../../../rules/t20/price-parts.ts";
import { choicesOf, price } from "../../../rules/t20/price.ts";
import { EFFECT_KINDS, type EffectKind, KINDS } from "../../../rules/t20/kinds.ts";
import { RANGES } from "../../../rules/t20/tables.ts";
import { talentOf } from "../../../rules/t20/talents.ts";
import { CONTACTS, type Duration, DURATION_UNITS, PRICE_KINDS } from "../../../rules/t20/usage.ts";
import { usageWarnings, type Warning } from "../../../rules/t20/writing.ts";
import type { DrawnControl, Group } from "../../parts/controls.ts";
import { fragment } from "../../parts/templates.ts";
import type { Fields } from "../../sheets/fields.ts";
import type { ItemSheetKind } from "../../sheets/kind.ts";
import { disciplineOptions } from "./own-powers.ts";
import { leastChoices } from "../dialog/power.ts";
import { dcText } from "../price-lines.ts";
import { optionsOf } from "../words.ts";

/** Writes a usage from the same parts as the author's: a price, a duration, variants and effects. */

const LISTS = ["price", "variants", "effects"] as const;
type List = (typeof LISTS)[number];

export const USAGE_SHEET: ItemSheetKind<UsageModel> = {
  width: 620,
  view({ system }, fields) {
    const least = price(system, leastChoices(system), rulings());
    const ranges = optionsOf(RANGES, (range) => t(`T20.Range.${range}`));
    const ends = choicesOf(system).includes("range") ? ["nearest", "farthest"] : [];
    const contact = fields.of("system.contact", {
      look: "wide",
      options: optionsOf(CONTACTS, (each) => t(`T20.Contact.${each}`)),
    });
    const texts = ["summary", ...(game.user.isGM ? ["note"] : [])].map((name) =>
      fields.of(`system.${name}`, { kind: "textarea" }),
    );
    return {
      hue: talentOf(system.discipline),
      subtitle: t("T20.Writing.least", { dc: dcText(least, !!hiddenPart(system)), cost: least.cost }),
      groups: [
        { controls: [], hint: usageWarnings(system).map(warningText).join(" ") },
        {
          controls: [
            fields.of("system.discipline", { options: disciplineOptions(system.discipline) }),
            fields.of("system.blind"),
            contact,
          ],
        },
        {
          ...listGroup(
            "price",
            system.price.map(({ kind }, index) => priceRow(fields, index, !!PRICE_RULES[kind].priced)),
          ),
          controls: ends.map((name) => fields.of(`system.${name}`, { options: ranges })),
        },
        ...(system.variants.length > 0
          ? []
          : [{ legend: t("T20.Writing.duration"), controls: durationRow(fields, "system.duration", system.duration) }]),
        listGroup(
          "variants",
          system.variants.map(({ duration }, index) => variantRow(fields, index, duration)),
        ),
        listGroup(
          "effects",
          system.effects.map(({ kind }, index) => effectRow(fields, index, kind)),
        ),
        { controls: texts },
      ],
    };
  },
  actions: {
    addRow: (item, data) =>
      changeList(item, data.list, (rows, list) => [
        ...checkList(list, [...rows, newRow(item.system, list)], LIMITS.targets),
      ]),
    removeRow: (item, data) =>
      changeList(item, data.list, (rows) => rows.filter((_, index) => index !== Number(data.index))),
  },
};

function warningText({ code, kind }: Warning): string {
  return t(`T20.Warning.${code}`, { kind: kind ? t(`T20.Kind.${kind}.does`) : "" });
}

function listGroup(list: List, rows: readonly DrawnControl[][]): Group<DrawnControl> {
  const removable = rows.map((controls, index) => ({
    controls,
    remove: {
      action: "removeRow",
      label: t("T20.Writing.remove", { count: index + 1 }),
      icon: "trash",
      look: "icon",
      data: { list, index },
    },
  }));
  return {
    legend: t(`T20.Writing.${list}.title`),
    hint: t(`T20.Writing.${list}.hint`),
    controls: [],
    fragment: fragment("t20/rows", { rows: removable }),
    buttons: [{ action: "addRow", label: t(`T20.Writing.${list}.add`), icon: "plus", data: { list } }],
  };
}

function pairRow(fields: Fields, path: string): DrawnControl[] {
  return (["dc", "cost"] as const).map((name) => fields.of(`${path}.${name}`, { label: t(`T20.Price.${name}`) }));
}

function priceRow(fields: Fields, index: number, isPriced: boolean): DrawnControl[] {
  const [path, options] = [`system.price.${index}`, optionsOf(PRICE_KINDS, (kind) => t(`T20.Part.${kind}`))];
  return [
    fields.of(`${path}.kind`, { label: t("T20.Writing.part"), options }),
    ...(isPriced ? pairRow(fields, path) : []),
  ];
}

function durationRow(fields: Fields, path: string, { unit }: Duration): DrawnControl[] {
  const options = optionsOf(DURATION_UNITS, (each) => t(`T20.Lasts.${each}`));
  const isCounted = !["instant", "bought", "untilEnded"].includes(unit);
  const names = [
    ...(isCounted ? (["count", "upkeep"] as const) : []),
    ...(unit === "instant" ? [] : (["concentration"] as const)),
  ];
  return [
    fields.of(`${path}.unit`, { label: t("T20.Writing.unit"), options }),
    ...names.map((name) => fields.of(`${path}.${name}`, { label: t(`T20.Writing.${name}`) })),
  ];
}

function variantRow(fields: Fields, index: number, duration: Duration): DrawnControl[] {
  const path = `system.variants.${index}`;
  return [
    fields.of(`${path}.key`, { label: t("Sheet.name") }),
    ...pairRow(fields, path),
    ...durationRow(fields, `${path}.duration`, duration),
  ];
}

function effectRow(fields: Fields, index: number, kind: EffectKind): DrawnControl[] {
  const abilities = optionsOf(ABILITIES, (ability) => t(`T20.Ability.${ability}`));
  const [path, options] = [`system.effects.${index}`, optionsOf(EFFECT_KINDS, (each) => t(`T20.Kind.${each}.does`))];
  return [
    fields.of(`${path}.kind`, { label: t("T20.Writing.does"), options }),
    ...Object.entries(KINDS[kind].parameters ?? {}).map(([name, term]) =>
      fields.of(`${path}.${name}`, { label: t(`T20.Term.${term}`), ...(name === "stat" && { options: abilities }) }),
    ),
  ];
}

/** A new row is one that can be used as it stands. */
function newRow({ variants, duration }: UsageModel, list: List): object {
  if (list === "price") return { kind: "base", dc: 10, cost: 1 };
  if (list === "effects") return { kind: "staminaDamage", dice: "1d8", amount: 1, other: 0 };
  const names = [...variants, null].map((_, index) => t("T20.Writing.variant", { count: index + 1 }));
  return { key: names.find((name) => variants.every(({ key }) => key !== name)), dc: 0, cost: 0, duration };
}

function changeList(
  item: ItemOf<UsageModel>,
  name: unknown,
  change: (rows: object[], list: List) => object[],
): Promise<void> {
  const list = oneOf("list", name, LISTS);
  return editUnchecked(item, { [`system.${list}`]: change(item.system.definition[list], list) });
}
