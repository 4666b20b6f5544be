import { list, oneOf, whole } from "../input.ts";
import { LIMITS } from "../limits.ts";
import { sum } from "../sum.ts";
import { measure, record, signed } from "./input.ts";
import { effectOf } from "./kinds.ts";
import { PRICE_RULES, type PriceLine } from "./price-parts.ts";
import { DEFAULT_RULINGS, type Rulings } from "./rulings.ts";
import { forceDamage, type Pair } from "./tables.ts";
import { type Choices, type Focus, PRICE_KINDS, type Usage, VARIANT_CHOICES, variantOf } from "./usage.ts";
import { USAGE_KEYS, type UsageKey, USAGES } from "./usages.ts";

export interface Price extends Pair {
  /** They add up to `dc` and `cost`, except that neither goes below 0. */
  readonly lines: readonly PriceLine[];
  /** The dice of a telekinetic blow. */
  readonly damage?: string;
}

export function price(usage: UsageKey | Usage, choices: Choices = {}, rulings: Partial<Rulings> = {}): Price {
  const definition = typeof usage === "object" ? checked(usage) : USAGES[oneOf("usage", usage, USAGE_KEYS)];
  const { timeForEachSense = DEFAULT_RULINGS.timeForEachSense } = record("rulings", rulings);
  const asked = {
    usage: definition,
    choices: record("choices", choices),
    rulings: { ...DEFAULT_RULINGS, timeForEachSense },
  };

  const variant = variantOf(definition, choices);
  const lines: PriceLine[] = variant
    ? [{ kind: "variant", value: variant.key, dc: variant.dc, cost: variant.cost }]
    : [];
  lines.push(...definition.price.flatMap((part) => PRICE_RULES[part.kind].lines({ ...asked, part })));
  if (choices.focus !== undefined) lines.push(...focusLines(record("focus", choices.focus), total(lines)));

  const priced = { ...total(lines), lines };
  return effectOf(definition, "strike") ? { ...priced, damage: forceDamage(measure("kg", choices.kg)) } : priced;
}

/** The choices that a usage reads, in the order of its parts. */
export function choicesOf(usage: Usage): (keyof Choices)[] {
  const asks = usage.price.flatMap(({ kind }) => PRICE_RULES[kind].asks);
  if (usage.variants.length > 0) asks.unshift(usage.variantChoice);
  if (effectOf(usage, "strike")) asks.push("kg");
  if ([usage, ...usage.variants].some(({ duration }) => duration.unit === "bought")) asks.push("days");
  return [...new Set(asks)];
}

/** The DC that the usage's own entry names, before range and the like. */
export function baseDc({ lines }: Pick<Price, "lines">): number {
  return total(lines.filter(({ kind }) => kind === "base" || kind === "variant")).dc;
}

function total(lines: readonly PriceLine[]): Pair {
  return { dc: Math.max(sum(lines.map(({ dc }) => dc)), 0), cost: Math.max(sum(lines.map(({ cost }) => cost)), 0) };
}

/** Focus comes off last, and never takes the cost below 1. */
function focusLines({ dc = 0, cost = 0 }: Focus, before: Pair): PriceLine[] {
  const hours = whole("focus.dc", dc) + whole("focus.cost", cost);
  if (hours === 0) return [];
  const after = { dc: Math.max(before.dc - 5 * dc, 0), cost: Math.max(before.cost - cost, Math.min(before.cost, 1)) };
  return [{ kind: "focus", value: hours, dc: after.dc - before.dc, cost: after.cost - before.cost }];
}

/** A definition may come from a macro, so everything that its price reads is checked. */
function checked(usage: Usage): Usage {
  const { price: parts, variants, variantChoice, effects } = record("usage", usage);
  for (const part of list("usage.price", parts, LIMITS.targets)) {
    oneOf("usage.price", record("usage.price", part).kind, PRICE_KINDS);
  }
  for (const pair of [...parts, ...list("usage.variants", variants, LIMITS.targets)]) {
    signed("usage.dc", record("usage.variants", pair).dc);
    signed("usage.cost", pair.cost);
  }
  for (const effect of list("usage.effects", effects, LIMITS.targets)) record("usage.effects", effect);
  oneOf("usage.variantChoice", variantChoice, VARIANT_CHOICES);
  return usage;
}
