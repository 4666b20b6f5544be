import { T20Model } from "../../data/t20/actor.ts";
import { CharacterModel } from "../../data/t20/character.ts";
import { findPsion, type PsionActor } from "../../documents/actor.ts";
import { t } from "../../platform/i18n.ts";
import { Refusal } from "../../platform/refusal.ts";
import type { Effect } from "../../rules/effects.ts";
import { partyOf } from "../../rules/secrets.ts";
import { mayKnow } from "../secrets.ts";

export type T20Actor = PsionActor<T20Model>;

export function isT20(actor: Actor.Implementation | null): actor is T20Actor {
  return actor?.system instanceof T20Model;
}

export function findT20(uuid: string): T20Actor | null {
  const actor = findPsion(uuid);
  return isT20(actor) ? actor : null;
}

export function requireT20(uuid: string): T20Actor {
  const actor = findT20(uuid);
  if (!actor) throw new Refusal(t("Refusal.gone"));
  return actor;
}

/** The players roll in the open. What the GM's own actors add to a die is the GM's secret. */
export function rollsOpenly(actor: Actor.Implementation): boolean {
  return mayKnow(partyOf(actor.uuid), actor);
}

export function effectsOf({ system }: PsionActor, kind: string): Effect[] {
  return system.books.effects.filter((effect) => effect.kind === kind);
}

export function idsOf(effects: readonly Effect[]): string[] {
  return effects.map(({ id }) => id);
}

export type Character = PsionActor<CharacterModel>;

export function isCharacter(actor: Actor.Implementation | null): actor is Character {
  return actor?.system instanceof CharacterModel;
}

/** A gestalt is joined with a Commune check. */
export function linkBonus({ system }: T20Actor): number {
  return system.skillsIn("commune")[0]?.bonus ?? 0;
}
