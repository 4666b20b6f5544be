import { shotsLeft } from "../../data/ammunition.ts";
import { t } from "../../platform/i18n.ts";
import type { Button } from "../parts/buttons.ts";

/** What a weapon's row says of its clip, in either game. Nothing, where shots are not counted. */
export function clipParts(weapon: Item.Implementation, clip: number): { tags: string[]; buttons: Button[] } {
  const left = shotsLeft(weapon);
  if (left === null) return { tags: [], buttons: [] };
  const reload: Button = {
    ...reloadButton(),
    label: t("Ammunition.reloadWeapon", { name: weapon.name }),
    look: "icon",
    isDisabled: left === clip,
    data: { item: weapon.id ?? "" },
  };
  return { tags: [t("Ammunition.left", { left, clip })], buttons: [reload] };
}

export function reloadButton(): Button {
  return { action: "reload", label: t("Ammunition.reload"), icon: "arrows-rotate" };
}
