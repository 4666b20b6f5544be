import type { Clock, Moment } from "../rules/clock.ts";

export function clock(): Clock {
  const fights = game.combats
    .filter((combat) => combat.started)
    .map(({ id, round, turn, turns }) => ({
      id,
      round,
      turn: turn ?? 0,
      order: turns.map((combatant) => combatant.id ?? ""),
    }));
  return { time: game.time.worldTime, roundSeconds: CONFIG.time.roundTime, fights };
}

export function now(_actor = ""): Moment {
  const combat = game.combat?.started ? game.combat : undefined;
  return {
    time: game.time.worldTime,
    combat: combat?.id ?? "",
    round: combat?.round ?? 0,
    combatant: combat?.combatant?.id ?? "",
  };
}
