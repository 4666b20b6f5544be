import { rangeAt } from "./tables.ts";

/** Passive Commune: the strong feelings of an untrained mind reach the telepaths around it, as babble. */

export interface Mind {
  /** It has ranks in some Discipline. */
  readonly isTrained: boolean;
  readonly hasCommune: boolean;
  readonly isShielded: boolean;
  readonly wearsPsiShield: boolean;
}

export function whyMindIsQuiet({ isTrained, isShielded, wearsPsiShield }: Mind): "trained" | "shielded" | null {
  if (isTrained) return "trained";
  return isShielded || wearsPsiShield ? "shielded" : null;
}

/** The author gives no distance, so "nearby" is the Sight range. A psi-shield stops its wearer's own Telepathy. */
export function hearsMurmur({ hasCommune, wearsPsiShield }: Mind, metres: number): boolean {
  return hasCommune && !wearsPsiShield && rangeAt(metres) !== "continental";
}
