import type { Condition } from "../effects.ts";
import { RulesError } from "../errors.ts";
import { readWhole } from "../input.ts";
import type { DamageType } from "./result-tables.ts";

export const HEALTH_LEVELS = ["bruised", "hurt", "injured", "wounded", "maimed", "crippled", "incapacitated"] as const;

/** The dice lost at each level but the last, at which nobody acts. */
export const PENALTIES: readonly number[] = [0, 1, 1, 2, 3, 4];
const MAX_PENALTY = 20;

/** How much of Stamina soaks lethal damage. */
export const LETHAL_SOAK = { armourAlone: 0, halfStamina: 0.5, allStamina: 1 } as const;

const TRACK = HEALTH_LEVELS.length;

/** Levels of each type. Stored wounds are the totals taken, which add up in any order and so can be undone in any order. */
export type Wounds = Readonly<Record<DamageType, number>>;

/** Wounds as the track shows them. Each bashing level with no room turns one lethal, up to a full track. */
export function onTrack({ bashing, lethal }: Wounds): Wounds {
  const overflow = Math.min(bashing, Math.max(0, bashing + lethal - TRACK));
  const turned = Math.max(lethal, Math.min(lethal + overflow, TRACK));
  return { lethal: turned, bashing: Math.max(0, Math.min(bashing, TRACK - turned)) };
}

/**
 * What a hit adds to the stored total of its type. The totals do not say which damage came first, so a lethal hit that
 * goes beyond the track only because bashing had turned lethal adds those levels too.
 */
export function addedBy(wounds: Wounds, type: DamageType, levels: number): number {
  const turned = onTrack(wounds).lethal - wounds.lethal;
  const room = TRACK - wounds.lethal;
  return type === "lethal" && levels > room - turned && levels <= room ? levels + turned : levels;
}

/** How many more levels it takes to knock somebody out. */
export function levelsLeft({ bashing, lethal }: Wounds): number {
  return Math.max(0, TRACK - bashing - lethal);
}

/** Whether backlash takes the last of the levels that were left after the shortfall. */
export function knocksOut(backlash: number, left: number): boolean {
  return backlash >= left;
}

export function woundPenalty(wounds: Wounds, penalties = PENALTIES): number {
  return penalties[Math.min(TRACK - levelsLeft(wounds), penalties.length) - 1] ?? 0;
}

/** Penalties as a GM types them, with or without their minus signs: "0, -1, -1, -2, -3, -4". */
export function readPenalties(text: string): number[] {
  const words = text.match(/[^\s,;/]+/g) ?? [];
  if (words.length !== PENALTIES.length)
    throw new RulesError("woundPenalties", "penaltyCount", { count: PENALTIES.length });
  return words.map((word) => Math.abs(readWhole("woundPenalties", word, { min: -MAX_PENALTY, max: MAX_PENALTY })));
}

export function conditionsFrom(wounds: Wounds): Condition[] {
  if (wounds.lethal > TRACK) return ["dead"];
  return levelsLeft(wounds) === 0 ? ["unconscious"] : [];
}

/** What each box holds, from the top. */
export function boxes(wounds: Wounds): (DamageType | null)[] {
  const { bashing, lethal } = onTrack(wounds);
  return HEALTH_LEVELS.map((_, box) => (box < lethal ? "lethal" : box < lethal + bashing ? "bashing" : null));
}

/** A click on a box. A filled one clears one level of what it holds, and an empty one fills the track down to it. */
export function mark(wounds: Wounds, box: number, type: DamageType = "bashing"): Wounds {
  const shown = onTrack(wounds);
  const held = boxes(wounds)[box];
  if (held) return { ...shown, [held]: shown[held] - 1 };
  return { ...shown, [type]: shown[type] + box + 1 - shown.bashing - shown.lethal };
}

/** Takes levels off the track as it shows, so bashing that has turned lethal heals as lethal. The dead stay dead. */
export function healed(wounds: Wounds, type: DamageType, levels: number): Wounds {
  const shown = onTrack(wounds);
  if (shown.lethal > TRACK || Math.min(levels, shown[type]) === 0) return wounds;
  return { ...shown, [type]: Math.max(0, shown[type] - levels) };
}

export function soakOf(stamina: number, armour: Wounds, rule: keyof typeof LETHAL_SOAK = "armourAlone"): Wounds {
  const lethal = Math.floor(stamina * LETHAL_SOAK[rule]) + armour.lethal;
  return { bashing: Math.max(0, stamina + armour.bashing), lethal: Math.max(0, lethal) };
}

/** A hit that does any damage does at least one level, unless the GM rules that it never touched. */
export function afterSoak(levels: number, soak: number, minimum = true): number {
  return Math.max(levels - soak, minimum && levels > 0 ? 1 : 0);
}
