import type { Condition } from "../effects.ts";
import type { DamageType } from "./results.ts";

export const HEALTH_LEVELS = [
  { name: "bruised", penalty: 0 },
  { name: "hurt", penalty: 1 },
  { name: "injured", penalty: 1 },
  { name: "wounded", penalty: 2 },
  { name: "maimed", penalty: 3 },
  { name: "crippled", penalty: 4 },
  { name: "incapacitated", penalty: 4 },
] as const;

const TRACK = HEALTH_LEVELS.length;

/** Levels of each type. Stored wounds are the totals taken, which add up in any order and so can be undone in any order. */
export type Wounds = Readonly<Record<DamageType, number>>;

/** Wounds as the track shows them. Each bashing level with no room turns one lethal. */
export function onTrack({ bashing, lethal }: Wounds): Wounds {
  const overflow = Math.min(bashing, Math.max(0, bashing + lethal - TRACK));
  const turned = lethal + overflow;
  return { lethal: turned, bashing: Math.max(0, Math.min(bashing, TRACK - turned)) };
}

/** How many more levels it takes to knock somebody out. */
export function levelsLeft({ bashing, lethal }: Wounds): number {
  return Math.max(0, TRACK - bashing - lethal);
}

/** Whether backlash takes the last of the levels that were left after the shortfall. */
export function knocksOut(backlash: number, left: number): boolean {
  return backlash >= left;
}

export function woundPenalty(wounds: Wounds): number {
  return HEALTH_LEVELS[TRACK - levelsLeft(wounds) - 1]?.penalty ?? 0;
}

export function conditionsFrom(wounds: Wounds): Condition[] {
  if (onTrack(wounds).lethal > TRACK) return ["dead"];
  return levelsLeft(wounds) === 0 ? ["unconscious"] : [];
}

/** What each box holds, from the top. */
export function boxes(wounds: Wounds): (DamageType | null)[] {
  const { bashing, lethal } = onTrack(wounds);
  return HEALTH_LEVELS.map((_, box) => (box < lethal ? "lethal" : box < lethal + bashing ? "bashing" : null));
}

/** Marks a box by hand: an empty one fills the track down to it, bashing turns lethal, and lethal clears from it on. */
export function mark(wounds: Wounds, box: number): Wounds {
  const { bashing, lethal } = onTrack(wounds);
  if (box < lethal) return { lethal: box, bashing };
  if (box < lethal + bashing) return { lethal: box + 1, bashing: lethal + bashing - box - 1 };
  return { lethal, bashing: box + 1 - lethal };
}

export function soakOf(stamina: number, armour: Wounds): Wounds {
  return { bashing: Math.max(0, stamina + armour.bashing), lethal: Math.max(0, armour.lethal) };
}

/** A hit that does any damage does at least one level, unless the GM rules that it never touched. */
export function afterSoak(levels: number, soak: number, minimum = true): number {
  return Math.max(levels - soak, minimum && levels > 0 ? 1 : 0);
}
