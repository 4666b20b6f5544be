import { DAY, HOUR } from "../clock.ts";
import type { Modifier } from "../effects.ts";

export const DRUGS = ["psiHigh", "shieldDrug"] as const;

export const DOSE_SIDES = 10;
export const HIGH_LASTS = HOUR;
export const CRASH: readonly Modifier[] = [{ stat: "abilities.con", amount: -10 }];

/** `doses` are the world times of earlier doses of PSI-High. */
export function addictionDc(doses: readonly number[], now: number): number {
  return 15 + 5 * doses.filter((time) => time > now - DAY).length;
}

/** The PSI lost for good by a dose that stretches an unbroken high from `before` seconds to `after`. */
export function burnout(before: number, after: number): number {
  return Math.floor(after / (4 * HOUR)) - Math.floor(before / (4 * HOUR));
}

export function shieldDrug(face: number): Modifier[] {
  return [
    { stat: "abilities.psi", amount: -face },
    ...["int", "wis", "cha"].map((ability) => ({ stat: `abilities.${ability}`, amount: -3 })),
  ];
}
