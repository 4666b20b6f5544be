import { EVERYONE, ownersOf } from "../../secrets.ts";
import { kind } from "../kind.ts";

/** An order. The victim bears it and knows it, and a player's order shows on the token. */
export const hold = kind({
  touches: "targets",
  keeps: ({ intent }) => ({ note: intent }),
  changes(use) {
    const secrecy = use.isOpen ? EVERYONE : ownersOf(use.actor);
    return {
      start: [use.borne({ kind: "coerced", note: use.intent, anonymous: use.choices.forget === true, ...secrecy })],
    };
  },
  running: { hold: { onMind: "coerced" }, coerced: { isPenalty: true, onMind: "coerced" } },
  isMental: true,
  intent: "order",
});
