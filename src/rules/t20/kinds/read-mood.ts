import { kind } from "../kind.ts";

/** Reads what a mind is feeling. */
export const readMood = kind({
  touches: "targets",
  contacts: () => ({ kind: "mood" }),
  isMental: true,
  intent: "question",
});
