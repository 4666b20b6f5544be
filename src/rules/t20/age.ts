import { DAY } from "../clock.ts";
import type { Effect } from "../effects.ts";
import type { Ledger } from "../ledger/state.ts";

export const YEAR = 365 * DAY;

/** A stretch of world time in which a character does not age. */
export interface Pause {
  readonly from: number;
  readonly to: number;
}

/** The age at `now` of somebody who was `years` old at `since`. Pauses that overlap count once. */
export function ageAt(now: number, years: number, since: number, pauses: readonly Pause[]): number {
  let [lived, counted] = [now - since, since];
  for (const { from, to } of pauses.toSorted((one, other) => one.from - other.from)) {
    const [start, end] = [Math.max(from, counted), Math.min(to, now)];
    if (end <= start) continue;
    lived -= end - start;
    counted = end;
  }
  // A calendar that is turned back makes nobody younger than was typed in.
  return years + Math.floor(Math.max(lived, 0) / YEAR);
}

/** The seconds for which ageing is still halted. */
export function pausedFor(now: number, pauses: readonly Pause[]): number {
  return Math.max(0, ...pauses.map(({ from, to }) => (from <= now ? to - now : 0)));
}

/** A pause as a character stores it. It outlives its effect and the chat log. */
export interface StoredPause extends Pause {
  readonly effect: string;
  readonly card: string;
  readonly isSleep: boolean;
}

/** The stored pauses, brought up to date with a ledger. `usageOf` gives the key of the usage behind an effect. */
export function pausesAfter(
  stored: readonly StoredPause[],
  { effects, ledger }: Pick<Ledger, "effects" | "ledger">,
  usageOf: (effect: Effect) => string,
  now: number,
): StoredPause[] {
  const running = effects.flatMap((effect) => pauseFrom(effect, usageOf(effect)) ?? []);
  const earlier = stored.flatMap((pause) => {
    if (running.some(({ effect }) => effect === pause.effect)) return [];
    if (effects.some(({ id }) => id === pause.effect)) return pause;
    const entries = ledger.filter(({ card }) => card === pause.card);
    const stands = entries.some(({ undone, started }) => !undone && started.includes(pause.effect));
    if (entries.length > 0 && !stands) return [];
    // Unaging is permanent, but a sleeper who is woken early starts to age again.
    return pause.isSleep ? { ...pause, to: Math.min(pause.to, now) } : pause;
  });
  return [...earlier, ...running];
}

function pauseFrom({ id, card, start, lasts }: Effect, usage: string): StoredPause | null {
  if (usage !== "unaging" && usage !== "suspendAnimation") return null;
  const isSleep = usage === "suspendAnimation";
  return { effect: id, card, from: start.time, to: start.time + (isSleep ? lasts.count : YEAR), isSleep };
}
