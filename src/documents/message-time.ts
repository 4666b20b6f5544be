import { SYSTEM } from "../platform/system.ts";

/**
 * The order of messages. It is the server's time, but never earlier than anything that the message's author had seen,
 * so that cards still land after a server's clock has run fast and been put right.
 */

let latest = 0;

export function timeOf(message: ChatMessage.Implementation): number {
  const after = message.getFlag(SYSTEM, "after");
  return Math.max(message._stats.createdTime ?? 0, Number.isSafeInteger(after) ? Number(after) + 1 : 0);
}

/** Takes note of a time from a message or a ledger. */
export function noteTime(time: number): void {
  latest = Math.max(latest, time);
}

/** For a message that is about to be created. */
export function stampMessage(message: ChatMessage.Implementation): void {
  message.updateSource({ flags: { [SYSTEM]: { after: latest } } });
}
