import { kind } from "../kind.ts";
import { forceDamage, metresPerRound, SLAM_METRES_A_ROUND } from "../tables.ts";

/** Lifts a mass. A person has to be grabbed, and can then be slammed for the Force table's damage at their own mass. */
export const move = kind({
  touches: "targets",
  attacks: () => 1,
  // Two things can be held at once, so one grip never renews another.
  keeps: ({ intent }) => ({ subject: "", note: intent }),
  lifts: () => true,
  slams: (choices, user, target) =>
    metresPerRound(user.psi, choices) >= SLAM_METRES_A_ROUND ? forceDamage(target.kg) : null,
});
