import { tryRead } from "../errors.ts";
import { readFormula } from "../formula.ts";
import { ABILITIES } from "./abilities.ts";
import type { Recipe } from "./boosts.ts";
import type { Kind } from "./kind.ts";
import { type EffectKind, KINDS, kindsOf, type KindTerm } from "./kinds.ts";
import { PRICE_RULES } from "./price-parts.ts";
import { shieldStops } from "./shields.ts";
import { does, type Duration, type EffectPart, isCounted, spanOf, type Usage } from "./usage.ts";

/** Checks on what a GM or a player has written. They warn, and forbid nothing. */

export interface Warning {
  readonly code:
    | "needsDuration"
    | "needsClock"
    | "doesNothing"
    | "noDice"
    | "repeated"
    | "oneSubject"
    | "noEffects"
    | "zeroDuration"
    | "slipsPastShields"
    | "isFree"
    | "timeIsFree"
    | "bypassIdle"
    | "massIsFree";
  /** The list that it is shown in, and the row if one is to blame. */
  readonly about: "price" | "effects";
  readonly row?: number;
}

type Found = Warning["code"] | false | undefined;

/** A row that can be used as it stands. Dice that were typed for the kind it was before are kept. */
export function rowOf(kind: EffectKind, before?: EffectPart): EffectPart {
  const typed = before?.dice ? { dice: before.dice } : {};
  return does(kind, { dice: "1d6", amount: 1, stat: ABILITIES[0], ...KINDS[kind].example, ...typed });
}

/** Each row's first fault, by itself or by `check`. */
export function rowWarnings(effects: readonly EffectPart[], check?: (kind: Kind<KindTerm>) => Found): Warning[] {
  return effects.flatMap((part, row) => {
    const code = idleRow(part, effects.slice(0, row)) || check?.(KINDS[part.kind]);
    return code ? { code, about: "effects", row } : [];
  });
}

/** For a drug or an amplifier. */
export function recipeWarnings({ effects, duration }: Recipe): Warning[] {
  return [
    ...rowWarnings(effects, (kind) => idleFor(kind, [duration])),
    ...warningsAbout("effects", effects.length === 0 && "noEffects", isZero(duration) && "zeroDuration"),
  ];
}

export function usageWarnings(usage: Usage): Warning[] {
  const { effects, variants, contact, price } = usage;
  const durations = (variants.length > 0 ? variants : [usage]).map(({ duration }) => duration);
  const asked = price.flatMap(({ kind }) => PRICE_RULES[kind].asks);
  const [weighs, counts] = [asked.includes("kg"), asked.includes("days")];
  const isPriced = weighs || counts || [...price, ...variants].some(({ cost }) => cost > 0);
  const strikes = kindsOf(usage).some(({ attacks, asks }) => attacks && asks);
  // No shield stops a blow. That is right for what hurts a body, and for nothing else.
  const slips = ({ isMental, asks }: Kind<KindTerm>): boolean =>
    !!isMental && !shieldStops(contact) && !(contact === "blow" && asks);
  return [
    ...rowWarnings(
      effects,
      (kind) =>
        idleFor(kind, durations) || (slips(kind) && "slipsPastShields") || (kind.lifts && !weighs && "massIsFree"),
    ),
    ...warningsAbout("effects", durations.some(isZero) && "zeroDuration"),
    ...warningsAbout(
      "price",
      !isPriced && "isFree",
      !counts && durations.some(({ unit }) => unit === "bought") && "timeIsFree",
      asked.includes("bypassArmour") && !strikes && "bypassIdle",
    ),
  ];
}

function warningsAbout(about: Warning["about"], ...found: Found[]): Warning[] {
  return found.flatMap((code) => (code ? { code, about } : []));
}

function idleRow(part: EffectPart, earlier: readonly EffectPart[]): Found {
  const { parameters, raises } = KINDS[part.kind];
  if (!parameters) {
    if (earlier.some(({ kind }) => kind === part.kind)) return "repeated";
    return raises && earlier.some(({ kind }) => KINDS[kind].raises) && "oneSubject";
  }
  const most = parameters.dice ? highest(part.dice) : 1;
  if (most === null) return "noDice";
  const isNil = parameters.amount && part.amount === 0 && (!parameters.other || part.other === 0);
  return (most <= 0 || isNil) && "doesNothing";
}

function idleFor({ adds, keeps, needsClock }: Kind<KindTerm>, durations: readonly Duration[]): Found {
  const spans = durations.map((duration) => spanOf(duration, {}));
  if ((adds ?? keeps) && spans.includes(null)) return "needsDuration";
  return needsClock && spans.some((span) => span?.unit !== "seconds") && "needsClock";
}

function isZero({ unit, count }: Duration): boolean {
  return isCounted(unit) && count === 0;
}

/** The most that dice can come to, or null for a text that is no roll. */
function highest(text: string): number | null {
  const formula = tryRead(() => readFormula("dice", text));
  return formula && formula.count * formula.sides + formula.bonus;
}
