import { findPsion } from "../documents/actor.ts";
import { admits, type Audience, type Secrecy, type Secret, type Viewer } from "../rules/secrets.ts";

/** Whether this user may see an actor's numbers. Those of an actor who is gone are for the GM. */
export function knows(actor: Actor.Implementation | null): boolean {
  return game.user.isGM || (actor?.testUserPermission(game.user, "OBSERVER") ?? false);
}

export const THIS_USER: Viewer = {
  get isGm() {
    return game.user.isGM;
  },
  knows: (actor) => knows(findPsion(actor)),
  isPlayers: (actor) => findPsion(actor)?.hasPlayerOwner === true,
};

/** Whether this user may know of something. `holder` is the actor that it is stored on, as a step or an effect is. */
export function mayKnow(secrecy: Secrecy, holder?: { readonly uuid: string }): boolean {
  return admits(secrecy, THIS_USER, holder?.uuid);
}

/** One secret as this user sees it. `disclose` does the same for a whole tree of them. */
export function disclosed<Value>(kept: Secret<Value>): Value | null {
  return kept.openTo(THIS_USER);
}

/** Who may read a message that `actor` speaks. */
export function secrecyOf({ whisper, blind }: { whisper: readonly unknown[]; blind: boolean }, actor: string): Secrecy {
  const audience: Audience = blind ? "gm" : whisper.length > 0 ? "owners" : "all";
  return { audience, secretOf: audience === "owners" ? actor : "" };
}
