import { kind } from "../kind.ts";

/** Raises the skill that the player chooses, by the amount paid for. Raising the same one again renews it. */
export const enhanceSkill = kind({
  touches: "user",
  raises: "skills",
  keeps: ({ subject, choices: { amount = 1 } }) => ({ subject, modifiers: [{ stat: subject, amount }] }),
  tells: ({ subject, choices: { amount = 1 } }) => ({ stat: subject, amount }),
});
