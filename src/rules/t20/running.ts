import { type Changes, combine, gain, lose, NO_CHANGES, POOL } from "../changes.ts";
import { HOUR } from "../clock.ts";
import { type Effect, modifierTo } from "../effects.ts";
import { returns } from "./gestalt.ts";

/** What running effects mean to this game. A usage's effect takes the kind of its part, or "power" for a bare clock. */

export const STAMINA = "stamina.value";
export const LIFEBLOOD = "lifeblood.value";
/** Both the meter of the real score and the stat that boosts add to. */
export const PSI = "abilities.psi";
/** The largest boost that an amplifier has put into the pool since the last rest. */
export const AMPLIFIED = "amplified";
/** A gestalt has one modifier of this stat for each member, the active one first. */
export const SHARE = "share";
export const CONCENTRATION = "skills.concentration";

export const SHIELDS: readonly string[] = ["shield", "groupShield", "mirror"];
const PENALTIES = ["lock", "focusBar", "stun", "crash", "addiction", "shieldDrug", "psiHigh", "death"];
const ENDED_BY_SLEEP = [...SHIELDS, "gestalt", "linked", "ampPod"];
const NIGHT = 8 * HOUR;

export function isPenalty({ kind }: Effect): boolean {
  return PENALTIES.includes(kind);
}

export function needsWaking({ kind, concentration }: Effect): boolean {
  return concentration || SHIELDS.includes(kind);
}

/** The rest button moves no clock, so it ends what a night would have. */
export function endsOvernight({ kind, concentration, lasts, upkeep }: Effect): boolean {
  const { unit, count } = upkeep?.every ?? lasts;
  const isShort = unit === "rounds" || (unit === "seconds" && count <= NIGHT);
  return concentration || isShort || ENDED_BY_SLEEP.includes(kind) || kind === "focusBar" || kind === "psiHigh";
}

export function gestaltIn(effects: readonly Effect[]): Effect | undefined {
  return effects.find(({ kind }) => kind === "gestalt");
}

/** While a gestalt stands, its pool takes the place of the active member's own. */
export function poolSize(psi: number, effects: readonly Effect[]): number {
  return Math.max(gestaltIn(effects) ? modifierTo(SHARE, effects) : psi + modifierTo(PSI, effects), 0);
}

function sharesOf({ modifiers }: Effect): number[] {
  return modifiers.filter(({ stat }) => stat === SHARE).map(({ amount }) => amount);
}

/** The active member gives up what is left, and gets back their part of it and the point that they kept. */
export function dissolve(gestalt: Effect, left: number): Changes {
  const [own] = returns(left, sharesOf(gestalt));
  return own === undefined ? NO_CHANGES : combine(lose(POOL, left), gain(POOL, own + 1));
}
