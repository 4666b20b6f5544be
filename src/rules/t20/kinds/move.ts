import { kind } from "../kind.ts";
import { forceDamage, metresPerRound } from "../tables.ts";

/** A collision slower than this does no harm. */
const HARMFUL_METRES_A_ROUND = 12;

/** Lifts a mass. A person has to be grabbed, and can then be slammed for the Force table's damage at their own mass. */
export const move = kind({
  touches: "targets",
  attacks: () => 1,
  // Two things can be held at once, so one grip never renews another.
  keeps: ({ intent }) => ({ subject: "", note: intent }),
  lifts: () => true,
  slams: (choices, user, target) =>
    metresPerRound(user.psi, choices) >= HARMFUL_METRES_A_ROUND ? forceDamage(target.kg) : null,
});
