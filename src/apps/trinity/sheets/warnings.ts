import { aptitudeName } from "../../../data/trinity/names.ts";
import { ModeModel } from "../../../data/trinity/powers.ts";
import { itemsOf } from "../../../documents/item.ts";
import { t } from "../../../platform/i18n.ts";
import type { Character } from "../../../play/trinity/actors.ts";

/** Where a character breaks a limit, as can happen when the GM sets something freely or changes the Aptitude. */
export function warnings(actor: Character): string[] {
  const { xpLeft, aptitude } = actor.system;
  const modes = itemsOf(actor, ModeModel).flatMap(({ name, system }) => {
    if (system.score <= 1 || !system.auxiliary) return [];
    return t("Trinity.Advance.auxiliaryCap", { name, score: system.score, aptitude: aptitudeName(aptitude) });
  });
  return [...(xpLeft < 0 ? [t("Trinity.Advance.overspent", { xp: -xpLeft })] : []), ...modes];
}
