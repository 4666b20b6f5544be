import { kind } from "../kind.ts";

/** Brings the targets to the user's side. */
export const fetch = kind({
  touches: "others",
  lifts: () => true,
  moves: (user, targets) => targets.map(({ actor }) => ({ actor, beside: user })),
});
