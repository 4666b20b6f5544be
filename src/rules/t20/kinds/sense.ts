import { kind } from "../kind.ts";

/** Senses what the user's own eyes and ears cannot. The GM says what is there. */
export const sense = kind({
  touches: "user",
  contacts: () => ({ kind: "senses" }),
  intent: "question",
});
