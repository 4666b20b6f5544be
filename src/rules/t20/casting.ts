import { MINUTE, seconds, UNTIL_ENDED } from "../clock.ts";
import type { Effect } from "../effects.ts";
import { modifier } from "./abilities.ts";
import { costOfFailure, meets } from "./checks.ts";
import { hasPart } from "./choices.ts";
import type { Facts } from "./facts.ts";
import { focusHours } from "./focus.ts";
import { kindsOf } from "./kinds.ts";
import { choicesOf, type Price, price } from "./price.ts";
import type { Rulings } from "./rulings.ts";
import { rangeAt, RANGES } from "./tables.ts";
import { type Choices, durationOf, spanOf, type Usage } from "./usage.ts";

/** "unfocused" is a long focus that broke before the check. "undecided" waits for the target's part of the DC. */
export type Result = "success" | "failure" | "unfocused" | "undecided";

export function resultOf(isFocused: boolean, total: number, dc: number | null): Result {
  if (!isFocused) return "unfocused";
  if (dc === null) return "undecided";
  return total >= dc ? "success" : "failure";
}

export function costOf(result: Result, cost: number, rulings: Pick<Rulings, "failureCost">): number {
  if (result === "unfocused") return 0;
  return result === "failure" ? costOfFailure(cost, rulings) : cost;
}

/** How many hours of focus held before the first that failed. */
export function hoursHeld(faces: readonly number[], concentration: number, dcs: readonly number[]): number {
  const failed = dcs.findIndex((dc, hour) => !meets(faces[hour] ?? 0, concentration, dc));
  return failed < 0 ? dcs.length : failed;
}

/** Which of the target's numbers the DC holds, if any. */
export function hiddenPart(usage: Pick<Usage, "price">): "targetWill" | "targetWis" | undefined {
  return (["targetWill", "targetWis"] as const).find((kind) => hasPart(usage, kind));
}

/** What a target adds to the DC, or null where the usage takes no account of them. */
export function targetPart(usage: Pick<Usage, "price">, { will, wis }: Facts): number | null {
  const part = hiddenPart(usage);
  return part ? { targetWill: will, targetWis: modifier(wis) }[part] : null;
}

export function takesOneTarget(usage: Usage): boolean {
  const isForOne = kindsOf(usage).some(({ touches }) => touches === "target" || touches === "other");
  return isForOne || usage.contact === "assault" || !!hiddenPart(usage);
}

export function takesTargets(usage: Usage): boolean {
  return usage.contact !== "none" || !!hiddenPart(usage) || kindsOf(usage).some(({ touches }) => touches !== "user");
}

/** A usage that is not priced by range reaches anywhere, and so does any whose target could not be measured. */
export function isInRange(usage: Usage, { range = "sight" }: Choices, metres: number | null): boolean {
  if (metres === null || !choicesOf(usage).includes("range")) return true;
  return RANGES.indexOf(rangeAt(metres)) <= RANGES.indexOf(range);
}

/** Whether a target this far away counts towards the mass that is paid for. */
export function isLifted(usage: Usage, metres: number | null): boolean {
  return kindsOf(usage).some((kind) => kind.lifts?.(metres));
}

/** The most that the row paid for covers. A usage that is not priced by mass lifts anything. */
export function kgPaidFor(usage: Usage, { lines }: Price): number {
  if (!choicesOf(usage).includes("kg")) return Infinity;
  return Math.max(0, ...lines.map(({ kind, value }) => (["mass", "force", "load"].includes(kind) ? Number(value) : 0)));
}

export interface D20s {
  readonly focus: number;
  readonly check: number;
  readonly attack: number;
}

/** The d20s of a use, in the order that they are rolled. Moving a person needs an attack, and a thing does not. */
export function d20sOf(usage: Usage, choices: Choices, takesTen: boolean, hasTarget: boolean): D20s {
  const attacks = kindsOf(usage).map((kind) => ((kind.asks ?? hasTarget) ? (kind.attacks?.(choices) ?? 0) : 0));
  return { focus: focusHours(choices.focus), check: takesTen ? 0 : 1, attack: Math.max(0, ...attacks) };
}

export type Lasting = Pick<Effect, "lasts" | "upkeep" | "concentration">;

/** How long a success lasts, or null for an instant. `minutes` is the length of one long use of an enhanced skill. */
export function lastingOf(
  usage: Usage,
  { choices, minutes }: { choices: Choices; minutes: number },
  rulings: Partial<Rulings>,
): Lasting | null {
  const duration = durationOf(usage, choices);
  const span = spanOf(duration, choices);
  if (!span) return null;
  const isRenewed = duration.upkeep && span.count > 0;
  // Each further period costs the usual price, since focus bought only the first.
  const { cost } = price(usage, { ...choices, focus: {} }, rulings);
  const isStretched = span.unit === "seconds" && minutes * MINUTE > span.count;
  return {
    lasts: isRenewed ? UNTIL_ENDED : isStretched ? seconds(minutes * MINUTE) : span,
    upkeep: isRenewed ? { cost, every: span, paid: 1 } : null,
    concentration: duration.concentration,
  };
}
