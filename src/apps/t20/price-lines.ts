import type { CastingModel } from "../../data/t20/messages.ts";
import { signed, t } from "../../platform/i18n.ts";
import { hiddenPart } from "../../rules/t20/casting.ts";
import type { Price } from "../../rules/t20/price.ts";
import type { PriceLine } from "../../rules/t20/price-parts.ts";
import { RANGES, SENSES } from "../../rules/t20/tables.ts";
import type { Usage } from "../../rules/t20/usage.ts";
import { mayKnow } from "../../play/secrets.ts";
import { GM_ONLY } from "../../rules/secrets.ts";
import type { Lines } from "../parts/views.ts";
import { daysText, massText } from "./quantities.ts";
import { variantName } from "./words.ts";

/** Whether the DC holds a number of the target's, which only a GM may know. */
export function isHidden(usage: Usage): boolean {
  return !!hiddenPart(usage) && !mayKnow(GM_ONLY);
}

/** With `hidden`, pass the price without the target's part, which shows as "?". */
export function dcText({ dc }: Price, hidden: boolean): string {
  return hidden ? `${dc} + ?` : String(dc);
}

export function priceLines(price: Price, hidden: boolean, works: CastingModel["works"]): Lines {
  const rows = price.lines.map((line, index) => {
    const number = (amount: number): string => (index === 0 && amount >= 0 ? String(amount) : signed(amount));
    const isTargets = line.kind === "targetWill" || line.kind === "targetWis";
    return { label: lineLabel(line, works), cells: [isTargets && hidden ? "?" : number(line.dc), number(line.cost)] };
  });
  const total = { label: t("T20.Price.total"), cells: [dcText(price, hidden), price.cost], isTotal: true };
  return { columns: [t("T20.Price.dc"), t("T20.Price.cost")], rows: [...rows, total] };
}

function lineLabel({ kind, value }: PriceLine, works: CastingModel["works"]): string {
  const [range, sense] = [RANGES.find((each) => each === value), SENSES.find((each) => each === value)];
  if (kind === "variant") return variantName(String(value), works);
  if (kind === "senses" && sense) return t(`T20.Sense.${sense}`);
  if (range) return t("T20.Chosen.range", { range: t(`T20.Range.${range}`) });
  if (kind === "speed" || kind === "focus" || kind === "targets" || kind === "amount") {
    return t(`T20.Chosen.${kind}`, { count: value });
  }
  if (kind === "time") return t("T20.Price.row", { table: t("T20.Part.time"), most: daysText(Number(value)) });
  const isWeighed = kind === "mass" || kind === "force" || kind === "load";
  return isWeighed
    ? t("T20.Price.row", { table: t(`T20.Choice.${kind}`), most: massText(Number(value)) })
    : t(`T20.Part.${kind}`);
}
