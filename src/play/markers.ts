import type { PsionActor } from "../documents/actor.ts";
import { idFor } from "../documents/ids.ts";
import { t } from "../platform/i18n.ts";
import { icon, SYSTEM } from "../platform/system.ts";
import type { Condition, Effect } from "../rules/effects.ts";
import { admits } from "../rules/secrets.ts";
import { mayKnow, THIS_USER } from "./secrets.ts";

/** Token icons. Each is an Active Effect with no changes and no duration, made and removed to match the ledger. */

export const CORE_STATUS = { stunned: "stun", unconscious: "unconscious", dead: "dead" } as const;

interface Marker {
  readonly _id: string;
  readonly name: string;
  readonly img: string;
  readonly statuses: string[];
}

/** The conditions that this user may know of, in words. */
export function conditionNames(actor: PsionActor): string[] {
  return conditionsFrom(actor, mayKnow).map((condition) => t(`Condition.${condition}`));
}

/** Foundry draws a token's icons for everybody, so a secret gets none. */
export function showsOnToken(effect: Effect, { uuid }: PsionActor): boolean {
  return admits(effect, { ...THIS_USER, isGm: false, knows: () => false }, uuid);
}

function conditionsFrom(actor: PsionActor, isShown: typeof showsOnToken): Condition[] {
  const shown = actor.system.books.effects.filter((effect) => isShown(effect, actor));
  return [...new Set([...actor.system.conditions, ...shown.flatMap(({ conditions }) => conditions)])];
}

export function isMarker(effect: ActiveEffect.Implementation): boolean {
  return effect.getFlag(SYSTEM, "marker") === true;
}

/** The write that brings the icons closer to the ledger, or null when they match. */
export function markerWrite(actor: PsionActor): (() => Promise<unknown>) | null {
  const wanted = markersFor(actor);
  const present = actor.effects.filter(isMarker).map(({ id }) => id ?? "");

  const stale = present.filter((id) => !wanted.some(({ _id }) => _id === id));
  if (stale.length > 0) return () => actor.deleteEmbeddedDocuments("ActiveEffect", stale);

  // v14 shows an effect without a duration only when told to always. v13 drops the key.
  const missing = wanted
    .filter(({ _id }) => !actor.effects.has(_id))
    .map((marker) => ({ ...marker, showIcon: 2, flags: { [SYSTEM]: { marker: true } } }));
  return missing.length > 0 ? () => actor.createEmbeddedDocuments("ActiveEffect", missing, { keepId: true }) : null;
}

function markersFor(actor: PsionActor): Marker[] {
  const conditions = conditionsFrom(actor, showsOnToken).map((condition) => {
    const status = CORE_STATUS[condition];
    const img = CONFIG.statusEffects.find(({ id }) => id === status)?.img ?? icon("shared/effect");
    return { _id: idFor(condition), name: t(`Condition.${condition}`), img, statuses: [status] };
  });
  // A condition has an icon of its own.
  const effects = actor.system.books.effects
    .filter((effect) => showsOnToken(effect, actor) && effect.conditions.length === 0)
    .map(({ id, name, img }) => ({
      _id: idFor(id),
      name: name || t("Effect.unnamed"),
      img: img || icon("shared/effect"),
      statuses: [`${SYSTEM}-running`],
    }));
  return [...conditions, ...effects];
}
