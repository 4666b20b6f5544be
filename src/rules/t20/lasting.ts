import { type Changes, combine, gain, POOL } from "../changes.ts";
import { UNTIL_ENDED } from "../clock.ts";
import { type Effect, modifierTo } from "../effects.ts";
import { followerId } from "../ledger/state.ts";
import { BOOSTS, isAmplifier, isDrug } from "./boosts.ts";
import { health } from "./damage.ts";
import { isInLink, linkAftermath, type Linker, linkLapses } from "./gestalt-link.ts";
import { effectOf, traitsOf } from "./kinds.ts";
import { AFTER, LIFEBLOOD, poolSize, PSI, REFUND, STEADIED_AT } from "./running.ts";
import { statIn } from "./abilities.ts";

/** How running effects end, and what follows when they do. */

/** Those that no kind of effect starts. */
const PENALTIES = ["focusBar", "claim", "payout", "steadied"];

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

export function endsInSleep(effect: Effect): boolean {
  const { kind, lasts } = effect;
  return (
    needsWaking(effect) || isInLink(effect) || kind === "focusBar" || (isAmplifier(kind) && lasts.unit === "untilEnded")
  );
}

export function lapses(effect: Effect, bearer: Linker): boolean {
  if (needsWaking(effect) && !bearer.isAwake) return true;
  if (effect.kind === "steadied") {
    const lifeblood = bearer.state.meters[LIFEBLOOD] ?? 0;
    return health({ stamina: 0, lifeblood }) !== "dying" || lifeblood < modifierTo(STEADIED_AT, [effect]);
  }
  return effect.tethered ? isLetGo(effect, bearer) : linkLapses(effect, bearer);
}

/** The effects that this starts have no name yet. */
export function aftermath(effect: Effect, bearer: Linker): Changes {
  return combine(crash(effect), refund(effect, bearer), linkAftermath(effect, bearer));
}

function needsWaking(effect: Effect): boolean {
  return effect.concentration || !!traitsOf(effect).needsWaking;
}

/** One card can leave several effects on its user. Each of the others goes with the one that is paid for, or that names its bearer. */
function isLetGo({ card, keeper, kind }: Effect, bearer: Linker): boolean {
  if (keeper === bearer.uuid) return !bearer.state.effects.some((other) => other.card === card && !other.tethered);
  const theirs = bearer.peer(keeper);
  const kept = theirs?.isSettled ? theirs.effects.filter((other) => other.card === card) : [];
  return kind !== "power" && kept.length > 0 && !kept.some(({ targets }) => targets.includes(bearer.uuid));
}

function crash(effect: Effect): Partial<Changes> {
  const noted = effect.modifiers.filter(({ stat }) => stat.startsWith(AFTER));
  // A PSI-High of data format 1 does not say what its crash is.
  const usual = effect.kind === "psiHigh" && BOOSTS.psiHigh && effectOf(BOOSTS.psiHigh, "crash");
  const modifiers =
    usual && noted.length === 0
      ? [{ stat: statIn(usual), amount: -Number(usual.dice) }]
      : noted.map(({ stat, amount }) => ({ stat: stat.slice(AFTER.length), amount }));
  const follower = { id: followerId(effect), kind: "crash", name: "", subject: "", modifiers, lasts: UNTIL_ENDED };
  const kept = { conditions: [], concentration: false, upkeep: null, tethered: false };
  return modifiers.length > 0 ? { start: [{ ...effect, ...follower, ...kept }] } : {};
}

/** What a dose took from the pool comes back. Whatever another dose leaves no room for waits until that is lifted. */
function refund(effect: Effect, { state: { meters, effects } }: Linker): Partial<Changes> {
  const lowered = -modifierTo(PSI, [effect]);
  if (lowered <= 0) return {};
  // Data format 1 did not note what was taken.
  const owed = effect.modifiers.some(({ stat }) => stat === REFUND) ? modifierTo(REFUND, [effect]) : lowered;
  const others = effects.filter(({ id }) => id !== effect.id);
  const room = Math.max(poolSize(meters[PSI] ?? 0, others) - (meters[POOL] ?? 0), 0);
  const next = others.find(({ modifiers }) => modifiers.some(({ stat }) => stat === REFUND));
  if (owed <= room || !next) return gain(POOL, owed);
  const modifiers = next.modifiers.map((each) =>
    each.stat === REFUND ? { ...each, amount: each.amount + owed - room } : each,
  );
  return combine(gain(POOL, room), { end: [next.id], start: [{ ...next, id: followerId(next), modifiers }] });
}
