import type { Effect } from "../effects.ts";
import { RulesError } from "../errors.ts";
import { takesOneTarget } from "./casting.ts";
import { hasPart } from "./choices.ts";
import { focusHours } from "./focus.ts";
import { LINK_COST } from "./gestalt.ts";
import { isInLink } from "./gestalt-link.ts";
import { effectOf } from "./kinds.ts";
import { lockOn } from "./kinds/lock.ts";
import type { Price } from "./price.ts";
import type { Rulings } from "./rulings.ts";
import { talentOf } from "./talents.ts";
import type { Choices, Usage } from "./usage.ts";

/** Why a usage cannot be used, or a gestalt joined. Each problem names the input that is to blame. */

export interface User {
  readonly pool: number;
  readonly effects: readonly Effect[];
  readonly wearsPsiShield: boolean;
  /** The Discipline's name, where they have no rank in it. */
  readonly lacks: string | null;
  /** The time that a lock on the usage has left, in words. */
  readonly lockedFor: string | null;
}

export interface Declared {
  readonly usage: Usage;
  readonly choices: Choices;
  readonly targets: number;
  readonly price: Price;
}

export function castingProblem(
  declared: Declared,
  user: User,
  rulings: Pick<Rulings, "longFocus">,
): RulesError | undefined {
  const { usage, choices, targets, price } = declared;
  if (user.lacks !== null) return new RulesError("discipline", "untrainedDiscipline", { discipline: user.lacks });
  if (user.wearsPsiShield && talentOf(usage.discipline) === "telepathy")
    return new RulesError("discipline", "psiShieldWorn");
  if (user.lockedFor !== null) return new RulesError("discipline", "powerLocked", { time: user.lockedFor });
  if (focusHours(choices.focus) > 0) {
    const field = choices.focus?.dc ? "focusDc" : "focusCost";
    if (!rulings.longFocus) return new RulesError(field, "focusIsOff");
    if (user.effects.some(({ kind }) => kind === "focusBar")) return new RulesError(field, "focusBarred");
  }
  return targetsProblem(usage, choices, targets) ?? poolProblem(user.pool, price.cost, dearest(usage, price));
}

export function joiningProblem(user: Omit<User, "lockedFor">, name: string, field: string): RulesError | undefined {
  if (user.lacks !== null) return new RulesError(field, "cannotLink", { name, discipline: user.lacks });
  if (user.wearsPsiShield) return new RulesError(field, "psiShieldWorn");
  if (user.effects.some(isInLink)) return new RulesError(field, "alreadyLinked", { name });
  return poolProblem(user.pool, LINK_COST, field);
}

/** A lock of data format 1 does not say whose it is, and holds every usage that locks. */
export function lockIn(usage: Usage, source: string, effects: readonly Effect[]): Effect | undefined {
  return effects.find(
    ({ kind, subject }) => kind === "lock" && (subject ? subject === lockOn(source) : !!effectOf(usage, "lock")),
  );
}

export function targetsProblem(usage: Usage, { targets: paid = 1 }: Choices, count: number): RulesError | undefined {
  if (takesOneTarget(usage) && count > 1) return new RulesError("discipline", "oneTargetOnly", { count });
  return hasPart(usage, "targets") && count > paid
    ? new RulesError("targets", "tooManyCovered", { count, paid })
    : undefined;
}

export function poolProblem(pool: number, cost: number, field: string): RulesError | undefined {
  return cost > pool ? new RulesError(field, "poolTooLow", { cost, pool, short: cost - pool }) : undefined;
}

/** The input behind the dearest line of a price. */
function dearest({ variantChoice }: Usage, { lines }: Price): string {
  // Each sense has a line of its own.
  const costOf = (kind: string): number => lines.reduce((sum, each) => sum + (each.kind === kind ? each.cost : 0), 0);
  const [line] = lines
    .filter(({ kind, cost }) => kind !== "base" && cost > 0)
    .sort((one, other) => costOf(other.kind) - costOf(one.kind));
  const inputs: Readonly<Record<string, string>> = {
    mass: "kg",
    force: "kg",
    load: "kg",
    time: "days",
    senses: "range",
    bypass: "bypassArmour",
    variant: variantChoice,
  };
  return line ? (inputs[line.kind] ?? line.kind) : "discipline";
}
