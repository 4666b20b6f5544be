import { MINUTE, seconds } from "../../clock.ts";
import { ownersOf } from "../../secrets.ts";
import { kind } from "../kind.ts";

/** The usage cannot be tried again for some minutes. A failure locks too, or the lock would tell how a blind roll went. */
export const lock = kind({
  touches: "user",
  parameters: { amount: "minutes" },
  example: { amount: 60 },
  evenOnFailure: true,
  changes(use) {
    const [subject, lasts] = [lockOn(use.source), seconds(use.part.amount * MINUTE)];
    return { start: [use.effect({ kind: "lock", subject, lasts, ...ownersOf(use.actor) })] };
  },
  tells: ({ part }) => ({ lasts: seconds(part.amount * MINUTE), isAside: true }),
  running: { lock: { isPenalty: true, isReminder: true } },
});

export function lockOn(source: string): string {
  return `lock:${source}`;
}
