import { kind } from "../kind.ts";

/** Searches a mind's memories, which also turns up its orders, their givers and its veils. */
export const readMemories = kind({
  touches: "targets",
  contacts: () => ({ kind: "memories" }),
  isMental: true,
  intent: "question",
});
