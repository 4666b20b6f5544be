import { t } from "../../platform/i18n.ts";
import { LIMITS } from "../../rules/limits.ts";
import { TAKE_TEN } from "../../rules/t20/checks.ts";
import type { Card } from "../card.ts";

/** Where a card's numbers pass on their way to the rules, so that the GM can override any of them. */
export type Figures = Pick<Card, "figure" | "dice"> & Partial<Pick<Card, "overrides">>;

/** For a card that has yet to be posted. */
export const AS_ROLLED: Figures = {
  figure: (_key, _label, computed) => computed,
  dice: (_key, _label, faces) => faces,
};

export const SIGNED = { min: -LIMITS.magnitude };

/** A DC that nobody has set stays unknown until the GM enters one. */
export function dcFigure(figures: Figures, dc: number | null): number | null {
  const stated = figures.figure("dc", t("T20.Price.dc"), dc ?? 0, SIGNED);
  return dc === null && !figures.overrides?.has("dc") ? null : stated;
}

export interface Rolled {
  /** Empty when 10 was taken. */
  readonly faces: readonly number[];
  readonly face: number;
  readonly bonus: number;
  readonly total: number;
}

export function d20(
  figures: Figures,
  key: string,
  name: string,
  stored: { readonly dice: readonly number[]; readonly bonus: number },
): Rolled {
  const faces = figures.dice(`${key}-dice`, t("T20.Override.dice", { name }), stored.dice, 20);
  const bonus = figures.figure(`${key}-bonus`, t("T20.Override.bonus", { name }), stored.bonus, SIGNED);
  const [face = TAKE_TEN] = faces;
  return { faces, face, bonus, total: face + bonus };
}

/** The figures of one actor's answer, kept apart from those of the others. */
export function figuresOf(card: Card, actor: string): Figures {
  const who = card.targets.find((target) => target.actor === actor)?.name ?? card.caster?.name ?? "";
  return {
    figure: (key, label, computed, bounds) => card.figure(`${actor}-${key}`, `${who}: ${label}`, computed, bounds),
    dice: (key, label, faces, sides) => card.dice(`${actor}-${key}`, `${who}: ${label}`, faces, sides),
  };
}
