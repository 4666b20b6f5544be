import { kind } from "../kind.ts";

/** Raises the ability that the player chooses, by the amount paid for. Raising the same one again renews it. */
export const enhanceAbility = kind({
  touches: "user",
  raises: "abilities",
  keeps: ({ subject, choices: { amount = 1 } }) => ({ subject, modifiers: [{ stat: subject, amount }] }),
  tells: ({ subject, choices: { amount = 1 } }) => ({ stat: subject, amount }),
});
