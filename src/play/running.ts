import { findPsion, isPsion, type PsionActor } from "../documents/actor.ts";
import type { Effect } from "../rules/effects.ts";
import { unlinkedTokens } from "./tokens.ts";

/** The UUIDs of the actors for whom time matters, so that a tick of the clock never visits the whole world. */
const timed = new Set<string>();

export interface Running {
  readonly actor: PsionActor;
  readonly effect: Effect;
}

export function trackTimedActor({ uuid, system }: PsionActor): void {
  if (system.books.effects.length > 0 || system.books.recoversFrom !== null) timed.add(uuid);
  else timed.delete(uuid);
}

export function timedActors(): PsionActor[] {
  for (const uuid of timed) if (!findPsion(uuid)) timed.delete(uuid);
  return [...timed].flatMap((uuid) => findPsion(uuid) ?? []);
}

export function allRunning(): Running[] {
  return timedActors().flatMap(runningOn);
}

export function runningOn(actor: PsionActor): Running[] {
  return actor.system.books.effects.map((effect) => ({ actor, effect }));
}

/** Effects that others keep up over this actor, such as a Multi-Shield. */
export function covering(uuid: string): Running[] {
  return allRunning().filter(({ actor, effect }) => actor.uuid !== uuid && effect.targets.includes(uuid));
}

/** The actors whose effects name this one, or whom its own name. Theirs may end when this one changes. */
export function boundTo({ uuid, system }: PsionActor): PsionActor[] {
  const names = ({ keeper, targets }: Effect): boolean => keeper === uuid || targets.includes(uuid);
  const named = new Set(system.books.effects.flatMap(({ targets }) => targets));
  return timedActors().filter(
    (actor) => actor.uuid !== uuid && (named.has(actor.uuid) || actor.system.books.effects.some(names)),
  );
}

/** The world's actors and those of unlinked tokens in every scene. It visits them all, so it is for rare events. */
export function everyPsion(): PsionActor[] {
  const actors: unknown[] = [...game.actors, ...unlinkedTokens().map((token) => token.actor)];
  return actors.filter(isPsion);
}

/** The players' characters. Until some are assigned, every character. */
export function party(): PsionActor[] {
  const actors: unknown[] = game.actors.contents;
  const characters = actors.filter(isPsion).filter(({ system }) => system.isCharacter);
  const played = characters.filter((actor) => actor.hasPlayerOwner);
  return played.length > 0 ? played : characters;
}
