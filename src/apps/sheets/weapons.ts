import { clipOf, shotsLeft, spareClips, spareLabel } from "../../data/ammunition.ts";
import { t } from "../../platform/i18n.ts";
import { spareMeter } from "../../rules/ammunition.ts";
import type { Button } from "../parts/buttons.ts";
import type { DrawnField, Fields } from "./fields.ts";

interface ClipParts {
  readonly tags: string[];
  readonly controls: DrawnField[];
  readonly buttons: Button[];
}

/** What a weapon's row says of its clip, in either game. Nothing, where shots are not counted. */
export function clipParts(weapon: Item.Implementation, fields: Fields): ClipParts {
  const [left, clip] = [shotsLeft(weapon), clipOf(weapon)];
  if (left === null) return { tags: [], controls: [], buttons: [] };
  const reload: Button = {
    ...reloadButton(),
    label: t("Ammunition.reloadWeapon", { name: weapon.name }),
    look: "icon",
    isDisabled: left === clip,
    data: { item: weapon.id ?? "" },
  };
  const spare = fields.of(`system.${spareMeter(weapon.id ?? "")}`, {
    label: spareLabel(weapon),
    unit: t("Ammunition.spare"),
    look: "bare",
    isLive: true,
  });
  const controls = fields.isEditing || spareClips(weapon) !== null ? [spare] : [];
  return { tags: [shotsLeftText(weapon)], controls, buttons: [reload] };
}

export function reloadButton(): Button {
  return { action: "reload", label: t("Ammunition.reload"), icon: "arrows-rotate" };
}

/** "3 of 6 shots". Blank where they are not counted. */
export function shotsLeftText(weapon: Item.Implementation): string {
  const [left, clip] = [shotsLeft(weapon), clipOf(weapon)];
  return left === null ? "" : t(clip === 1 ? "Ammunition.leftOfOne" : "Ammunition.left", { left, clip });
}
