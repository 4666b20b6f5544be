import { seconds, MINUTE, UNTIL_ENDED } from "../clock.ts";
import type { Effect } from "../effects.ts";
import { costOfFailure, meets } from "./checks.ts";
import { focusHours } from "./focus.ts";
import { type Dice, readDice } from "./input.ts";
import type { Rulings } from "./rulings.ts";
import { forceDamage } from "./tables.ts";
import { type Choices, durationOf, type EffectKind, effectOf, spanOf, type Usage } from "./usage.ts";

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
export function hiddenPart({ price }: Pick<Usage, "price">): "targetWill" | "targetWis" | undefined {
  return (["targetWill", "targetWis"] as const).find((kind) => price.some((part) => part.kind === kind));
}

export function takesOneTarget(usage: Usage): boolean {
  return usage.contact === "assault" || !!(hiddenPart(usage) ?? effectOf(usage, "mirror") ?? effectOf(usage, "strike"));
}

export function takesTargets(usage: Usage): boolean {
  const aimed = ["groupShield", "noticed", "liftVeil", "staminaDamage", "stun", "hold", "veil", "move", "gmDamage"];
  return usage.contact !== "none" || takesOneTarget(usage) || usage.effects.some(({ kind }) => aimed.includes(kind));
}

export interface D20s {
  readonly focus: number;
  readonly check: number;
  readonly attack: number;
}

/** The d20s of a use, in the order that they are rolled. Moving a person needs an attack, and a thing does not. */
export function d20sOf(usage: Usage, choices: Choices, takesTen: boolean, hasTarget: boolean): D20s {
  const grab = hasTarget && effectOf(usage, "move") ? 1 : 0;
  const strike = choices.bypassArmour ? 2 : 1;
  return {
    focus: focusHours(choices.focus),
    check: takesTen ? 0 : 1,
    attack: effectOf(usage, "strike") ? strike : grab,
  };
}

export function damageDiceOf(usage: Usage, { kg = 1 }: Choices): Dice | null {
  const formula = effectOf(usage, "strike") ? forceDamage(kg) : effectOf(usage, "staminaDamage")?.dice;
  return formula === undefined ? null : readDice("dice", formula);
}

export function metresPerRound(psi: number, { speed = 1 }: Choices): number {
  return psi * speed;
}

const LASTING: readonly EffectKind[] = [
  "shield",
  "groupShield",
  "mirror",
  "hold",
  "veil",
  "move",
  "enhanceAbility",
  "enhanceSkill",
  "sleep",
];

export interface Use {
  readonly choices: Choices;
  /** The stat that an enhancement raises. */
  readonly subject: string;
  /** The length of one long use of an enhanced skill. */
  readonly minutes: number;
}

export type Lasting = Pick<Effect, "kind" | "lasts" | "upkeep" | "concentration" | "modifiers" | "conditions">;

/** What a success leaves running on the psionic, or null for an instant. `upkeep` is the price of each further period. */
export function lastingOf(usage: Usage, { choices, subject, minutes }: Use, upkeep: number): Lasting | null {
  const duration = durationOf(usage, choices);
  const span = spanOf(duration, choices);
  if (!span) return null;
  const isRenewed = duration.upkeep && span.count > 0;
  const isStretched = span.unit === "seconds" && minutes * MINUTE > span.count;
  return {
    kind: LASTING.find((kind) => effectOf(usage, kind)) ?? "power",
    lasts: isRenewed ? UNTIL_ENDED : isStretched ? seconds(minutes * MINUTE) : span,
    upkeep: isRenewed ? { cost: upkeep, every: span, paid: 1 } : null,
    concentration: duration.concentration,
    modifiers: subject ? [{ stat: subject, amount: choices.amount ?? 1 }] : [],
    conditions: effectOf(usage, "sleep") ? ["unconscious"] : [],
  };
}

/** A shield raised again, or the same ability or skill enhanced again, takes the place of the earlier one. */
export function replaces(later: Lasting, earlier: Effect): boolean {
  const isSameStat = later.modifiers.some(({ stat }) => earlier.modifiers[0]?.stat === stat);
  return later.kind === earlier.kind && (later.kind === "shield" || later.kind === "groupShield" || isSameStat);
}
