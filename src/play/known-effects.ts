import { findPsion, type PsionActor } from "../documents/actor.ts";
import type { Effect } from "../rules/effects.ts";
import { GM_ONLY, partyOf } from "../rules/secrets.ts";
import { allRunning, covering, type Running } from "./running.ts";
import { mayKnow } from "./secrets.ts";

/** The running effects that this user may know of. Sheets and dialogs ask here, and decide nothing themselves. */

/** Those on an actor. Totals are made from these, so that no secret shows through in one. */
export function knownEffects(actor: PsionActor): Effect[] {
  return actor.system.books.effects.filter((effect) => mayKnow(effect, actor));
}

/** What an actor keeps up on others, for its owners. */
export function keptOnOthers(actor: PsionActor): Running[] {
  const isKept = ({ actor: bearer, effect }: Running): boolean =>
    effect.keeper === actor.uuid && bearer !== actor && mayKnow(effect, bearer) && !hasEffectOf(actor, effect.card);
  return actor.isOwner ? allRunning().filter(isKept) : [];
}

/** What others keep up over an actor. A player sees it only where the keeper is a player's character, or known to them. */
export function keptByOthers(actor: PsionActor): Running[] {
  return covering(actor.uuid).filter(
    ({ actor: keeper, effect }) =>
      mayKnow(effect, keeper) && mayKnow(partyOf(keeper.uuid)) && !hasEffectOf(actor, effect.card),
  );
}

/** Null where the keeper is gone, was hidden, or made the bearer forget. A GM always knows. */
export function knownKeeper({ keeper, anonymous }: Effect): PsionActor | null {
  return !anonymous || mayKnow(GM_ONLY) ? findPsion(keeper) : null;
}

/** One casting can leave an effect on both keeper and bearer. An actor's own copy is the one that is listed. */
function hasEffectOf({ system }: PsionActor, card: string): boolean {
  return system.books.effects.some((effect) => effect.card === card);
}
