import { kind } from "../kind.ts";
import { rangeAt } from "../tables.ts";

/** Takes the user to the side of a target. Targets within touch are passengers, and count at their mass. */
export const teleport = kind({
  touches: "others",
  isJourney: true,
  lifts: (metres) => metres !== null && rangeAt(metres) === "touch",
  moves(user, targets) {
    const goal = targets.find(({ isLifted }) => !isLifted);
    const travellers = [user, ...targets.filter(({ isLifted }) => isLifted).map(({ actor }) => actor)];
    return goal ? travellers.map((actor) => ({ actor, beside: goal.actor })) : [];
  },
  tells: ({ isLifted }) => (isLifted ? null : {}),
});
