import { CharacterModel } from "../../data/trinity/character.ts";
import type { PsionActor } from "../../documents/actor.ts";

export type Character = PsionActor<CharacterModel>;

export function isCharacter(actor: Actor.Implementation | null): actor is Character {
  return actor?.system instanceof CharacterModel;
}
