import type { Effect } from "../../rules/effects.ts";
import { type Holder, lacksMembers, withMembersAmong } from "../../rules/t20/released-gestalt.ts";
import { PsionModel } from "../psion.ts";
import { DisciplineModel } from "./training.ts";

/** Fills in the members or the leader of a gestalt of data format 1. Any other effect is returned as it is. */
export function withMembers(effect: Effect): Effect {
  if (!lacksMembers(effect)) return effect;
  // Reading a token's actor builds it, so only those are read that have something from the card.
  const tokens = game.scenes.contents
    .flatMap((scene) => scene.tokens.contents)
    .filter(
      ({ actorLink, _source }) => !actorLink && JSON.stringify(_source.delta?.system ?? {}).includes(effect.card),
    );
  return withMembersAmong(effect, [...game.actors, ...tokens.flatMap(({ actor }) => actor ?? [])].flatMap(holderOf));
}

function holderOf(actor: Actor.Implementation): Holder[] {
  const [{ uuid }, system]: [Actor.Implementation, unknown] = [actor, actor.system];
  if (!(system instanceof PsionModel)) return [];
  const ranksIn = (stat: string): number => {
    const systems: unknown[] = actor.items.map((item) => item.system);
    const skills = systems.filter((each) => each instanceof DisciplineModel);
    return skills.find(({ discipline }) => stat === `disciplines.${discipline}`)?.ranks ?? 0;
  };
  return [{ ...system.books, uuid, ranksIn }];
}
