import { price } from "../../rules/t20/price.ts";
import type { Choices } from "../../rules/t20/usage.ts";
import type { UsageKey } from "../../rules/t20/usages.ts";
import { USAGE_TEXTS } from "./usage-texts.ts";

/** The usage's name, which opens its dialog for whoever the reader is playing. */
export function power(key: UsageKey): string {
  return `@Power[${key}]{${USAGE_TEXTS[key].name}}`;
}

/** "Probe (DC 15, 6 PSI)", at sight range unless the choices say otherwise. */
export function priced(key: UsageKey, choices: Choices = {}): string {
  const { dc, cost } = price(key, { range: "sight", ...choices });
  return `${power(key)} (DC ${dc}, ${cost} PSI)`;
}
