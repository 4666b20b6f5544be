import { type PsionActor, shownName } from "../../documents/actor.ts";
import type { Effect } from "../../rules/effects.ts";
import type { Entry } from "../../rules/ledger/state.ts";
import type { MindState } from "../../rules/minds.ts";
import { knownKeeper } from "../known-effects.ts";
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
  // An order is stored on both keeper and victim. List the victim's copy only.
  const kept = covering(mind.uuid).filter(({ effect }) => !own.some((borne) => borne.effect.card === effect.card));
  return [...own, ...kept].flatMap(({ actor, effect }) => {
    const state = actor.system.mindState(effect);
    const holds = effect.keeper !== mind.uuid && (actor === mind || hasTakenHold(effect, mind));
    return state && (state === "shielded" || holds) ? { actor, effect, mind, state } : [];
  });
}

/** A keeper's record starts with the roll, before the victim has answered. Those of data format 1, with no subject, needed no answer. */
function hasTakenHold({ card, subject }: Effect, mind: PsionActor): boolean {
  const isTaken = (entry: Entry): boolean => entry.card === card && !entry.undone && entry.started.length > 0;
  return !subject || mind.system.books.ledger.some(isTaken);
}

/** A victim never knows of a veil. They know an order once they bear it, and a Coerce however privately it was rolled. */
export function knownOnMind(mind: PsionActor): OnMind[] {
  return onMind(mind).filter(({ actor, effect, state }) => {
    if (game.user.isGM) return true;
    if (state === "shielded") return mayKnow(effect, actor) && (actor === mind || actor.hasPlayerOwner);
    return state !== "veiled" && actor === mind && (mayKnow(effect, actor) || (state === "coerced" && mind.isOwner));
  });
}

/** Who put an effect there, or null where this user may not know or the victim has been made to forget. */
export function giverOf({ actor, effect }: Running): string | null {
  const keeper = mayKnow(effect, actor) ? knownKeeper(effect) : null;
  return keeper && shownName(keeper);
}
