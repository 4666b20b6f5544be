import type { Audience } from "../rules/effects.ts";

/** Whether this user may see an actor's numbers. Those of an actor who is gone are for the GM. */
export function knows(actor: Actor.Implementation | null): boolean {
  return game.user.isGM || (actor?.testUserPermission(game.user, "OBSERVER") ?? false);
}

/** Whether this user is in an audience, where "owners" are those who may see `actor`'s numbers. */
export function isIn(audience: Audience, actor: Actor.Implementation | null): boolean {
  if (audience === "gm") return game.user.isGM;
  return audience === "all" || knows(actor);
}
