import { isForFoundry } from "../../documents/active-effect.ts";
import type { PsionActor } from "../../documents/actor.ts";
import { changesToken } from "../../platform/generation.ts";
import { signed, t } from "../../platform/i18n.ts";
import { type EffectKeys, nearestPath, readChange, type TypedChange } from "../../rules/active-effects.ts";

/** What one change of an Active Effect does, or why it does not. There is no actor for an Item in the sidebar. */
export function changeInWords(
  typed: TypedChange,
  keys: EffectKeys,
  actor: PsionActor | null,
): { does?: string; warning?: string } {
  const [change, { key, value }] = [readChange(typed, keys), typed];
  if (typeof change === "object") {
    const { path, operation, amount } = change;
    const [name = path, limit] = [keys[path], actor?.system.heldAt[path]];
    return {
      does: t(`ActiveEffect.Change.${operation}`, { name, value: operation === "add" ? signed(amount) : amount }),
      ...(limit !== undefined && { warning: t("ActiveEffect.held", { name, limit }) }),
    };
  }
  if (change !== "key") return { warning: t(`ActiveEffect.Fault.${change}`, { key, value }) };
  if (changesToken(key) || (actor && isForFoundry(typed, actor)))
    return { does: t("ActiveEffect.Change.other", { key, value }) };
  if (!actor) return { warning: t("ActiveEffect.Fault.unlisted", { key }) };
  const path = nearestPath(key, keys);
  return { warning: path ? t("ActiveEffect.Fault.nearKey", { key, path }) : t("ActiveEffect.Fault.key", { key }) };
}
