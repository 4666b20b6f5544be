import { kind } from "../kind.ts";

/** A shield around the user's own mind. */
export const shield = kind({
  touches: "user",
  keeps: () => ({ subject: "shield" }),
  running: { shield: { needsWaking: true, barrier: "shield", onMind: "shielded" } },
  startsSecret: true,
  inGear: true,
});
