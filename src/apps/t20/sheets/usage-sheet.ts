import { rulings } from "../../../data/t20/settings.ts";
import type { UsageModel } from "../../../data/t20/usage.ts";
import { t } from "../../../platform/i18n.ts";
import { hiddenPart } from "../../../rules/t20/casting.ts";
import { leastChoices } from "../../../rules/t20/choices.ts";
import { kindsFor } from "../../../rules/t20/kinds.ts";
import { choicesOf, price } from "../../../rules/t20/price.ts";
import { PRICE_RULES } from "../../../rules/t20/price-parts.ts";
import { RANGES } from "../../../rules/t20/tables.ts";
import { talentOf } from "../../../rules/t20/talents.ts";
import { CONTACTS, type Duration, DURATION_UNITS, isCounted, PRICE_KINDS } from "../../../rules/t20/usage.ts";
import { rowOf, usageWarnings } from "../../../rules/t20/writing.ts";
import { type DrawnControl, optionsOf } from "../../parts/controls.ts";
import type { Fields } from "../../sheets/fields.ts";
import type { ItemSheetKind } from "../../sheets/kind.ts";
import { dcText } from "../price-lines.ts";
import { durationRow, effectsGroup, kindSaving, listGroup, rowActions } from "./effect-rows.ts";
import { disciplineOptions } from "./own-powers.ts";

/** Writes a usage from the same parts as the author's: a price, a duration, variants and effects. */

export const USAGE_SHEET: ItemSheetKind<UsageModel> = {
  width: 620,
  view({ system }, fields) {
    const least = price(system, leastChoices(system), rulings());
    const warnings = usageWarnings(system);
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
        {
          controls: [
            fields.of("system.discipline", { options: disciplineOptions(system.discipline) }),
            contact,
            fields.of("system.blind"),
          ],
        },
        effectsGroup(fields, system, kindsFor("usage"), warnings),
        {
          ...listGroup(
            "price",
            system.price.map(({ kind }, index) => priceRow(fields, index, !!PRICE_RULES[kind].priced)),
            warnings,
          ),
          controls: ends.map((name) => fields.of(`system.${name}`, { options: ranges })),
        },
        ...(system.variants.length > 0
          ? []
          : [{ legend: t("T20.Writing.duration"), controls: keepingRow(fields, "system.duration", system.duration) }]),
        listGroup(
          "variants",
          system.variants.map(({ duration }, index) => variantRow(fields, index, duration)),
        ),
        { controls: texts },
      ],
    };
  },
  actions: rowActions(newRow),
  ownSaving: kindSaving,
};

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

function keepingRow(fields: Fields, path: string, duration: Duration): DrawnControl[] {
  const names = [
    ...(isCounted(duration.unit) ? (["upkeep"] as const) : []),
    ...(duration.unit === "instant" ? [] : (["concentration"] as const)),
  ];
  return [
    ...durationRow(fields, path, duration, DURATION_UNITS),
    ...names.map((name) => fields.of(`${path}.${name}`, { label: t(`T20.Writing.${name}`) })),
  ];
}

function variantRow(fields: Fields, index: number, duration: Duration): DrawnControl[] {
  const path = `system.variants.${index}`;
  return [
    fields.of(`${path}.key`, { label: t("Sheet.name") }),
    ...pairRow(fields, path),
    ...keepingRow(fields, `${path}.duration`, duration),
  ];
}

function newRow({ variants, duration }: UsageModel, list: string): object {
  if (list === "price") return { kind: "base", dc: 10, cost: 1 };
  if (list === "effects") return rowOf("staminaDamage");
  const names = [...variants, null].map((_, index) => t("T20.Writing.variant", { count: index + 1 }));
  return { key: names.find((name) => variants.every(({ key }) => key !== name)), dc: 0, cost: 0, duration };
}
