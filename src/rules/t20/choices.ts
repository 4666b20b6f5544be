import { ABILITIES } from "./abilities.ts";
import { effectOf, intentOf, kindsOf } from "./kinds.ts";
import { rangesOf } from "./price-parts.ts";
import { FORCE, MASS, type Range, RANGES, type Sense } from "./tables.ts";
import type { Choices, Focus, PriceKind, Usage } from "./usage.ts";

/** A value for every choice that a user makes. */
interface AllChoices extends Required<Omit<Choices, "targetBonus">> {
  readonly senses: Sense[];
  readonly focus: Required<Focus>;
}

/** What an enhancement can raise. */
export const ENHANCEABLE = ABILITIES.filter((ability) => ability !== "psi");

export function hasPart({ price }: Pick<Usage, "price">, kind: PriceKind): boolean {
  return price.some((part) => part.kind === kind);
}

/** The most modest use, as near to `range` as the usage allows. */
export function leastChoices(usage: Usage, range: Range = "sight"): AllChoices {
  const distance = (other: Range): number => Math.abs(RANGES.indexOf(other) - RANGES.indexOf(range));
  const key = usage.variants[0]?.key ?? "";
  return {
    range: rangesOf(usage).sort((one, other) => distance(one) - distance(other))[0] ?? range,
    kg: leastKg(usage),
    days: 1,
    when: "future",
    forget: false,
    senses: ["sight"],
    targets: 1,
    speed: 1,
    bypassArmour: false,
    tier: 1,
    shift: key,
    variant: key,
    amount: 1,
    focus: { dc: 0, cost: 0 },
  };
}

function leastKg(usage: Usage): number {
  if (hasPart(usage, "mass")) return MASS.first;
  return hasPart(usage, "force") || kindsOf(usage).some(({ rolls }) => rolls) ? FORCE.first : 0;
}

/** Whether its victim can be made to forget who used it. */
export function canForget(usage: Usage): boolean {
  return intentOf(usage) === "order";
}

/** Whether it looks into the past or the future. */
export function asksWhen(usage: Usage): boolean {
  return usage.discipline === "precognition" || !!effectOf(usage, "vision");
}
