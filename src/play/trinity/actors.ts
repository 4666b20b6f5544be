import { TrinityModel } from "../../data/trinity/actor.ts";
import { CharacterModel } from "../../data/trinity/character.ts";
import { findPsion, isPsion, type PsionActor, shownName } from "../../documents/actor.ts";
import { t } from "../../platform/i18n.ts";
import { Refusal } from "../../platform/refusal.ts";
import { RulesError } from "../../rules/errors.ts";
import { WILLPOWER } from "../../rules/trinity/meters.ts";
import { expected } from "../ledger.ts";

export type TrinityActor = PsionActor<TrinityModel>;

export function isTrinity(actor: unknown): actor is TrinityActor {
  return isPsion(actor) && actor.system instanceof TrinityModel;
}

export function findTrinity(uuid: string): TrinityActor | null {
  const actor = findPsion(uuid);
  return isTrinity(actor) ? actor : null;
}

export function requireTrinity(actor: Actor.Implementation | null): TrinityActor {
  if (isTrinity(actor)) return actor;
  throw new Refusal(actor ? t("Refusal.otherGame", { name: shownName(actor) }) : t("Refusal.gone"));
}

/** Counts the rolls that have yet to be settled, so that two in a row cannot both use the last point. */
export function requireWillpower(actor: TrinityActor, cost: number, field = "willpower"): void {
  if (cost === 0) return;
  const left = expected(actor).meters[WILLPOWER] ?? 0;
  if (cost > left) throw new RulesError(field, "willpowerShort", { cost, left });
}

export type Character = PsionActor<CharacterModel>;

export function isCharacter(actor: Actor.Implementation | null): actor is Character {
  return actor?.system instanceof CharacterModel;
}
