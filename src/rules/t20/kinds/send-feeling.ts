import { kind } from "../kind.ts";

/** Sends the feeling that the player has described. */
export const sendFeeling = kind({
  touches: "targets",
  contacts: () => ({ kind: "feeling" }),
  broadcasts: true,
  intent: "feeling",
});
