import { MINUTE, seconds, type Span, UNTIL_ENDED } from "../clock.ts";
import { modifier } from "./abilities.ts";

export const AMPLIFIERS = ["ampPod", "boosterHelmet"] as const;
export type Amplifier = (typeof AMPLIFIERS)[number];

/** How long a psionic who survives a pod's malfunction is stunned. */
export const MALFUNCTION_ROUNDS = 5;

export function amplify(amplifier: Amplifier, int: number): { boost: number; lasts: Span } {
  if (amplifier === "ampPod") return { boost: int, lasts: UNTIL_ENDED };
  return { boost: Math.max(modifier(int), 0), lasts: seconds(10 * MINUTE) };
}

/** Only what exceeds the largest boost since the last rest reaches the pool, so putting one on again never refills it. */
export function poolGain(boost: number, drawn: number): number {
  return Math.max(boost - drawn, 0);
}
