import { EVERYONE, GM_ONLY, partyOf } from "../../secrets.ts";
import { kind } from "../kind.ts";

/** An illusion. The victim bears it, and never knows. */
export const veil = kind({
  touches: "targets",
  keeps: ({ intent }) => ({ note: intent }),
  changes: (use) => ({
    start: [use.borne({ kind: "veiled", note: use.intent, ...(use.isRevealed ? EVERYONE : GM_ONLY) })],
  }),
  tells: ({ user, isRevealed }) => ({ secrecy: isRevealed ? EVERYONE : partyOf(user) }),
  running: { veil: { onMind: "veiled" }, veiled: { isPenalty: true, onMind: "veiled" } },
  isMental: true,
  startsSecret: true,
  intent: "illusion",
});
