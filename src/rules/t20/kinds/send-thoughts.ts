import { kind } from "../kind.ts";

/** Sends the player's words to the targets alone or, with none, to everybody. */
export const sendThoughts = kind({
  touches: "targets",
  contacts: () => ({ kind: "message" }),
  broadcasts: true,
  isMental: true,
  intent: "message",
});
