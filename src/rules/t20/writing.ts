import { RulesError } from "../errors.ts";
import { readFormula } from "../formula.ts";
import { type EffectKind, KINDS, kindsOf } from "./kinds.ts";
import { choicesOf } from "./price.ts";
import { shieldStops } from "./shields.ts";
import type { Duration, EffectPart, Usage } from "./usage.ts";
import { USAGE_KEYS, USAGES } from "./usages.ts";

/** Checks on what a GM or a player has written. They warn, and forbid nothing. */

export interface Warning {
  readonly code:
    | "needsDuration"
    | "doesNothing"
    | "noDice"
    | "zeroDuration"
    | "slipsPastShields"
    | "isFree"
    | "bypassIdle"
    | "massIsFree";
  readonly kind?: EffectKind;
}

/** For a drug, an amplifier or the extra effects of a weapon. A usage has a duration for each variant. */
export function effectWarnings(effects: readonly EffectPart[], durations: readonly Duration[]): Warning[] {
  const isInstant = durations.some(({ unit }) => unit === "instant");
  const isZero = durations.some(
    ({ unit, count }) => count === 0 && !["instant", "bought", "untilEnded"].includes(unit),
  );
  const rows = effects.flatMap((part): Warning[] => {
    const [{ kind }, { parameters = {}, adds, keeps }] = [part, KINDS[part.kind]];
    if (parameters.dice && !isFormula(part.dice)) return [{ code: "noDice", kind }];
    if ((adds ?? keeps) && isInstant) return [{ code: "needsDuration", kind }];
    const isNil = parameters.amount && part.amount === 0 && (!parameters.other || part.other === 0);
    return isNil ? [{ code: "doesNothing", kind }] : [];
  });
  return [...rows, ...(isZero ? [{ code: "zeroDuration" } as const] : [])];
}

export function usageWarnings(usage: Usage): Warning[] {
  const { effects, variants, contact, price } = usage;
  const durations = (variants.length > 0 ? variants : [usage]).map(({ duration }) => duration);
  const [kinds, asks] = [kindsOf(usage), choicesOf(usage)];
  const slipping = effects.find(({ kind }) => KINDS[kind].isMental && !shieldStops(contact) && contact !== "blow");
  const weighing = effects.find(({ kind }) => KINDS[kind].lifts && !asks.includes("kg"));
  const isPriced =
    [...price, ...variants].some((part) => part.cost > 0) ||
    asks.includes("kg") ||
    price.some(({ kind }) => kind === "time" || kind === "senseTime");
  const found: (Warning | false | undefined)[] = [
    slipping && { code: "slipsPastShields", kind: slipping.kind },
    weighing && { code: "massIsFree", kind: weighing.kind },
    !isPriced && { code: "isFree" },
    asks.includes("bypassArmour") &&
      !kinds.some(({ attacks, asks: answer }) => attacks && answer) && { code: "bypassIdle" },
  ];
  return [...effectWarnings(effects, durations), ...found.filter((warning) => !!warning)];
}

function isFormula(text: string): boolean {
  try {
    readFormula("dice", text);
    return true;
  } catch (error) {
    if (error instanceof RulesError) return false;
    throw error;
  }
}

/** How a usage differs from what the GM would expect of it. */
export interface Alteration {
  /** The player who last changed its rules, or blank. */
  readonly editedBy: string;
  /** The parts that differ from the author's, for one of his. */
  readonly parts: readonly ("price" | "duration" | "contact" | "effects")[];
}

export function alteration(usage: Usage & { readonly key: string; readonly editedBy: string }): Alteration | null {
  const [{ editedBy }, key] = [usage, USAGE_KEYS.find((each) => each === usage.key)];
  const [written, original] = [gist(usage), gist(key ? USAGES[key] : usage)];
  const parts = (["price", "duration", "contact", "effects"] as const).filter(
    (part) => JSON.stringify(written[part]) !== JSON.stringify(original[part]),
  );
  return editedBy || parts.length > 0 ? { editedBy, parts } : null;
}

function gist(usage: Usage): Record<Alteration["parts"][number], unknown> {
  const { price, variants, discipline, nearest, farthest, contact, effects } = usage;
  const ways = variants.length > 0 ? variants : [usage];
  return {
    price: [
      discipline,
      nearest,
      farthest,
      price.map(({ kind, dc, cost }) => [kind, dc, cost]),
      variants.map(({ dc, cost }) => [dc, cost]),
    ],
    duration: ways.map(({ duration: { unit, count, upkeep, concentration } }) => [unit, count, upkeep, concentration]),
    contact,
    // Rows with nothing to set have been added since the release, so an older copy may lack them.
    effects: effects
      .filter(({ kind }) => KINDS[kind].parameters ?? KINDS[kind].asks ?? KINDS[kind].keeps)
      .map(({ kind, dice, amount, other }) => [kind, dice, amount, other]),
  };
}
