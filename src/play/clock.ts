import type { Clock, Moment } from "../rules/clock.ts";

/** With an actor's UUID, it also says which fight is that actor's. */
export function clock(actor = ""): Clock {
  const fights = startedFights().map(({ id, round, turn, turns }) => ({
    id: id ?? "",
    round,
    turn: turn ?? 0,
    order: turns.map((combatant) => combatant.id ?? ""),
  }));
  const ownFight = fights.length > 1 ? (fightOf(actor)?.id ?? "") : "";
  return { time: game.time.worldTime, roundSeconds: CONFIG.time.roundTime, fights, ownFight };
}

/** The present, in the actor's own fight. Several can run at once, and `game.combat` is only the one being viewed. */
export function now(actor = ""): Moment {
  const combat = fightOf(actor) ?? (game.combat?.started ? game.combat : undefined);
  return {
    time: game.time.worldTime,
    combat: combat?.id ?? "",
    round: combat?.round ?? 0,
    combatant: combat?.combatant?.id ?? "",
  };
}

function startedFights(): Combat.Implementation[] {
  return game.combats.filter((combat) => combat.started);
}

function fightOf(uuid: string): Combat.Implementation | undefined {
  // By ids, since asking each combatant for its actor would build them all.
  const isActor = ({ actorId, tokenId, token }: Combatant.Implementation): boolean =>
    token && !token.actorLink ? uuid.includes(`.Token.${tokenId}.`) : uuid === `Actor.${actorId}`;
  return startedFights().findLast(({ combatants }) => combatants.some(isActor));
}
