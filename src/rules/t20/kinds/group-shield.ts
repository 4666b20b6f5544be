import { kind } from "../kind.ts";

/** One shield over the user and the targets. A single breach drops it for all. */
export const groupShield = kind({
  touches: "others",
  keeps: () => ({ subject: "groupShield" }),
  running: { groupShield: { needsWaking: true, barrier: "shield", onMind: "shielded" } },
  startsSecret: true,
});
