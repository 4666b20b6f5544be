import { type Effect, modifierTo } from "../effects.ts";

/** The meters and the stats of this game's running effects. */

export const STAMINA = "stamina.value";
export const LIFEBLOOD = "lifeblood.value";
/** Both the meter of the real score and the stat that boosts add to. */
export const PSI = "abilities.psi";
/** The largest boost that an amplifier has put into the pool since the last rest. */
export const AMPLIFIED = "amplified";
export const CONCENTRATION = "skills.concentration";

/** These stats add to nothing. They note a number for when their effect ends. */
export const SHARE = "share";
export const REFUND = "refund";
export const STEADIED_AT = "steadiedAt";
/** Before a stat: the penalty that follows when the effect ends. */
export const AFTER = "after.";

export function gestaltIn(effects: readonly Effect[]): Effect | undefined {
  return effects.find(({ kind }) => kind === "gestalt");
}

/** While a gestalt stands, its pool takes the place of the leader's own, and a boost adds to that. */
export function poolSize(psi: number, effects: readonly Effect[]): number {
  const [gestalt, boost] = [gestaltIn(effects), modifierTo(PSI, effects)];
  return gestalt ? modifierTo(SHARE, [gestalt]) + Math.max(boost, 0) : Math.max(psi + boost, 0);
}

/** The one Veil that needs no upkeep, and the only one that a Probe can lift. */
export function isSimpleVeil({ kind, upkeep }: Effect): boolean {
  return kind === "veil" && !upkeep;
}
