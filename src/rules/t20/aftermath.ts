import { type Changes, combine, gain, POOL } from "../changes.ts";
import { UNTIL_ENDED } from "../clock.ts";
import { type Effect, modifierTo } from "../effects.ts";
import { followerId } from "../ledger/state.ts";
import { statIn } from "./abilities.ts";
import { BOOSTS } from "./boosts.ts";
import { linkAftermath, type Linker } from "./gestalt-link.ts";
import { effectOf } from "./kinds.ts";
import { AFTER, poolSize, PSI, REFUND } from "./running.ts";

/** What follows when a running effect ends, however it ends. The caller names the effects that this starts. */
export function aftermath(effect: Effect, bearer: Linker): Changes {
  return combine(crash(effect), refund(effect, bearer), linkAftermath(effect, bearer));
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
