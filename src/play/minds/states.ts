import { findPsion, type PsionActor } from "../../documents/actor.ts";
import type { MindState } from "../../rules/minds.ts";
import { covering, type Running, runningOn } from "../running.ts";
import { mayKnow } from "../secrets.ts";

/** A shield, an order or a veil that is on a mind now. */
export interface OnMind extends Running {
  readonly mind: PsionActor;
  readonly state: MindState;
}

/** Everything that is on a mind, secret or not: what it bears itself, and what others keep up over it. */
export function onMind(mind: PsionActor): OnMind[] {
  const own = runningOn(mind);
  // The keeper's own record of an order is for their sheet, once the victim bears it.
  const kept = covering(mind.uuid).filter(({ effect }) => !own.some((borne) => borne.effect.card === effect.card));
  return [...own, ...kept].flatMap(({ actor, effect }) => {
    const state = actor.system.mindState(effect);
    return state && (state === "shielded" || effect.keeper !== mind.uuid) ? { actor, effect, mind, state } : [];
  });
}

/** A victim never knows of a veil, and knows of an order only once they bear it. */
export function knownOnMind(mind: PsionActor): OnMind[] {
  return onMind(mind).filter(({ actor, effect, state }) => {
    if (game.user.isGM) return true;
    return state !== "veiled" && mayKnow(effect, actor) && (actor === mind || actor.hasPlayerOwner);
  });
}

/** Who put an effect there, or null where this user may not know or the victim has been made to forget. */
export function giverOf({ effect }: Running): string | null {
  const keeper = findPsion(effect.keeper);
  return keeper && (game.user.isGM || !effect.anonymous) ? (keeper.token?.name ?? keeper.name) : null;
}
