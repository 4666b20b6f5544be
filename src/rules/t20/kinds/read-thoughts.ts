import { kind } from "../kind.ts";

/** Reads what a mind is thinking just now. */
export const readThoughts = kind({
  touches: "targets",
  contacts: () => ({ kind: "thoughts" }),
  isMental: true,
  intent: "question",
});
