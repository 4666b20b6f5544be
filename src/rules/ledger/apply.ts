import type { Changes, Delta, Renewal } from "../changes.ts";
import { type Effect, replaces } from "../effects.ts";
import type { Entry, Meter, Psion, State } from "./state.ts";

export type Outcome = Pick<Entry, "applied" | "short" | "started" | "ended" | "renewed">;

/**
 * Makes `changes`, in place of what `earlier` did where a step is revised.
 * Only the earlier deltas are reversed, never a snapshot, so whatever happened in between stays.
 */
export function apply(
  before: State,
  changes: Changes,
  psion: Psion,
  earlier?: Outcome,
): { state: State; outcome: Outcome } {
  const reversed = earlier ? reverse(before, earlier) : before;
  const start = changes.start.flatMap((effect) => carriedOver(effect, before, earlier));
  const ended = reversed.effects.filter(
    (running) => changes.end.includes(running.id) || start.some((effect) => replaces(effect, running)),
  );
  const followers = before.effects.filter(({ id }) => changes.start.some((cause) => id.startsWith(`${cause.id}>`)));
  const kept = reversed.effects.filter((effect) => !ended.includes(effect) && !followers.includes(effect));
  const effects = renew([...kept, ...start, ...followers], changes.renew, 1);

  const meters = { ...reversed.meters };
  const short = changes.deltas.flatMap((delta) => move(meters, delta, psion.bounds({ meters, effects })));
  const applied = difference(reversed.meters, meters);

  // Bounds come last, so that a refund and a new price net out even at a full pool.
  const was = psion.bounds(before);
  const clamped = { ...meters };
  for (const [meter, { min, max }] of Object.entries(psion.bounds({ meters, effects }))) {
    // A meter that was already above its maximum stays there, unless this step lowered the maximum.
    const ceiling = max < (was[meter]?.max ?? max) ? max : Math.max(max, before.meters[meter] ?? max);
    clamped[meter] = Math.max(Math.min(min, before.meters[meter] ?? min), Math.min(meters[meter] ?? 0, ceiling));
  }

  return {
    state: { meters: clamped, effects },
    outcome: {
      applied: earlier ? applied : difference(before.meters, clamped),
      short,
      started: changes.start.map(({ id }) => id),
      ended,
      renewed: changes.renew,
    },
  };
}

/** Upkeep is for one particular period of a running effect. Any other is not owed, so nothing is paid. */
export function isOwed({ renew }: Changes, { effects }: State): boolean {
  return renew.every(({ effect, from }) =>
    effects.some(({ id, upkeep }) => id === effect && (upkeep?.paid ?? 0) === from),
  );
}

export function reverse(state: State, { applied, started, ended, renewed }: Outcome): State {
  const meters = { ...state.meters };
  for (const { meter, amount } of applied) {
    const value = meters[meter];
    if (value !== undefined) meters[meter] = value - amount;
  }
  const kept = state.effects.filter(({ id }) => !started.some((cause) => id === cause || id.startsWith(`${cause}>`)));
  const restored = ended.filter(({ id }) => !kept.some((effect) => effect.id === id));
  return { meters, effects: renew([...kept, ...restored], renewed, -1) };
}

/** A revised effect keeps its clock and its upkeep, and one that has ended since stays ended. */
function carriedOver(effect: Effect, before: State, earlier: Outcome | undefined): Effect[] {
  if (!earlier?.started.includes(effect.id)) return [effect];
  const running = before.effects.find(({ id }) => id === effect.id);
  if (!running) return [];
  const upkeep = effect.upkeep && { ...effect.upkeep, paid: running.upkeep?.paid ?? effect.upkeep.paid };
  return [{ ...effect, start: running.start, upkeep }];
}

function renew(effects: readonly Effect[], renewals: readonly Renewal[], sign: 1 | -1): Effect[] {
  return effects.map((effect) => {
    const periods = renewals.find((renewal) => renewal.effect === effect.id)?.periods;
    if (!periods || !effect.upkeep) return effect;
    return { ...effect, upkeep: { ...effect.upkeep, paid: Math.max(1, effect.upkeep.paid + sign * periods) } };
  });
}

/** Moves one meter as far as its bounds allow, and returns what was left over. */
function move(meters: Record<string, number>, delta: Delta, bounds: Readonly<Record<string, Meter>>): Delta[] {
  const { meter, amount } = delta;
  const [value, limits] = [meters[meter], bounds[meter]];
  if (value === undefined || !limits) return [delta];

  const moved = Math.max(Math.min(limits.min, value), Math.min(value + amount, Math.max(limits.max, value)));
  meters[meter] = moved;
  const left = value + amount - moved;
  if (left < 0 && limits.spill) move(meters, { meter: limits.spill.meter, amount: -left * limits.spill.sign }, bounds);
  return left === 0 ? [] : [{ meter, amount: left }];
}

export function difference(from: State["meters"], to: State["meters"]): Delta[] {
  return Object.entries(to)
    .map(([meter, value]) => ({ meter, amount: value - (from[meter] ?? 0) }))
    .filter(({ amount }) => amount !== 0);
}
