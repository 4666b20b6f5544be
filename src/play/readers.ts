import { findPsion } from "../documents/actor.ts";
import { privacyOf } from "../platform/generation.ts";

/** The ids of the users whom a message is whispered to. */

/** An actor's owners, without the GMs. A blank UUID stands for every player. */
export function playersOf(uuid: string): string[] {
  const actor = findPsion(uuid);
  const owns = (user: User.Implementation): boolean => uuid === "" || actor?.testUserPermission(user, "OWNER") === true;
  return game.users.filter((user) => !user.isGM && owns(user)).map(({ id }) => id);
}

/** The GMs, and the players of these targets. */
export function whisperTo(targets: readonly { readonly actor: string }[]): string[] {
  return [...new Set([...privacyOf("gm").whisper, ...targets.flatMap(({ actor }) => playersOf(actor))])];
}
