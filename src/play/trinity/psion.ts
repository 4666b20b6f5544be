import { TrinityModel } from "../../data/trinity/actor.ts";
import { ModeModel } from "../../data/trinity/powers.ts";
import { findPsion, isPsion, type PsionActor } from "../../documents/actor.ts";
import { type ItemOf, itemsOf } from "../../documents/item.ts";
import { t } from "../../platform/i18n.ts";
import { Refusal } from "../../platform/refusal.ts";
import { RulesError } from "../../rules/errors.ts";
import { WILLPOWER } from "../../rules/trinity/meters.ts";
import { isModeKey, type Mode, MODES } from "../../rules/trinity/modes.ts";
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
  throw new Refusal(actor ? t("Refusal.otherGame", { name: actor.name }) : t("Refusal.gone"));
}

/** Counts the rolls that have yet to be settled, so that two in a row cannot both use the last point. */
export function requireWillpower(actor: TrinityActor, cost: number, field = "willpower"): void {
  if (cost === 0) return;
  const left = expected(actor).meters[WILLPOWER] ?? 0;
  if (cost > left) throw new RulesError(field, "willpowerShort", { cost, left });
}

export function modeOf({ name, system }: ItemOf<ModeModel>): Mode {
  const { identifier, aptitude, score, auxiliary } = system;
  return { key: identifier, name, aptitude, score, auxiliary };
}

export function knownModes(actor: Actor.Implementation | null): Mode[] {
  const modes = actor ? itemsOf(actor, ModeModel).map(modeOf) : [];
  return modes.filter(({ key }, at) => modes.findIndex((other) => other.key === key) === at);
}

/** A Mode as the psion knows it, or at score 0 where they have to cover it. */
export function modeFor(key: string, known: readonly Mode[]): Mode {
  const own = known.find((mode) => mode.key === key);
  if (own) return own;
  const unlearned = { key, score: 0, auxiliary: false };
  // All that is left of another group's own Mode is its key.
  if (!isModeKey(key)) return { ...unlearned, name: key, aptitude: known[0]?.aptitude ?? "telepathy" };
  return { ...unlearned, name: t(`Trinity.Mode.${key}`), aptitude: MODES[key].aptitude };
}

/** "Telekinesis 4 + Pyrokinesis 3". */
export function modesText(modes: readonly { name: string; level: number }[]): string {
  return modes.map(({ name, level }) => `${name} ${level}`).join(" + ");
}
