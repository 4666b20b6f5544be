import type { Delta } from "../changes.ts";
import { type Effect, modifierTo } from "../effects.ts";
import { isAmplifier, isDrug } from "./boosts.ts";
import { health } from "./damage.ts";
import { isInLink, type Linker, linkLapses } from "./gestalt-link.ts";
import { traitsOf } from "./kinds.ts";
import { LIFEBLOOD, STEADIED_AT } from "./running.ts";

/** When running effects end, and who may end them. */

/** Reminders and penalties that no file in `kinds` declares. */
const REMINDERS = ["focusBar", "claim", "payout"];
const PENALTIES = [...REMINDERS, "steadied"];

/** Whether only a GM may end it: a penalty, a drug, or whatever somebody else keeps up. */
export function onlyGmEnds(effect: Effect, bearer: string): boolean {
  return (
    !!traitsOf(effect).isPenalty ||
    PENALTIES.includes(effect.kind) ||
    isDrug(effect.kind) ||
    // What a drug leaves beside its own effect, such as a sleep, has a subject that starts with the drug's.
    isDrug(effect.subject.split(":")[0] ?? "") ||
    (effect.tethered && effect.keeper !== bearer)
  );
}

export function isOfTheBody(effect: Pick<Effect, "kind">): boolean {
  return !!traitsOf(effect).isOfTheBody || effect.kind === "steadied" || effect.kind === "death";
}

export function isReminder(effect: Effect): boolean {
  return !!traitsOf(effect).isReminder || REMINDERS.includes(effect.kind);
}

export function endsInSleep(effect: Effect): boolean {
  const { kind, lasts } = effect;
  return (
    needsWaking(effect) || isInLink(effect) || kind === "focusBar" || (isAmplifier(kind) && lasts.unit === "untilEnded")
  );
}

export function lapses(effect: Effect, bearer: Linker, moved: readonly Delta[]): boolean {
  if (needsWaking(effect) && !bearer.isAwake) return true;
  if (effect.kind === "steadied") {
    const lifeblood = bearer.state.meters[LIFEBLOOD] ?? 0;
    const isWounded = moved.some(({ meter, amount }) => meter === LIFEBLOOD && amount < 0);
    // Lifeblood that a macro has lowered leaves no step, and is found by the level at which first aid was given.
    return isWounded || health({ stamina: 0, lifeblood }) !== "dying" || lifeblood < modifierTo(STEADIED_AT, [effect]);
  }
  return effect.tethered ? isLetGo(effect, bearer) : linkLapses(effect, bearer);
}

function needsWaking(effect: Effect): boolean {
  return effect.concentration || !!traitsOf(effect).needsWaking;
}

/** Whether a tethered effect has lost its hold: on the keeper, the one that is paid for; on a target, one that names them. */
function isLetGo({ card, keeper, kind }: Effect, bearer: Linker): boolean {
  if (keeper === bearer.uuid) return !bearer.state.effects.some((other) => other.card === card && !other.tethered);
  const theirs = bearer.peer(keeper);
  const kept = theirs?.isSettled ? theirs.effects.filter((other) => other.card === card) : [];
  return kind !== "power" && kept.length > 0 && !kept.some(({ targets }) => targets.includes(bearer.uuid));
}
