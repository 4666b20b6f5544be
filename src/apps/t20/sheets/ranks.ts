import { RankedModel } from "../../../data/t20/training.ts";
import { itemsOf } from "../../../documents/item.ts";
import { t } from "../../../platform/i18n.ts";
import type { Character } from "../../../play/t20/actors.ts";
import { rankCap, skillPoints } from "../../../rules/t20/feats.ts";

export function limitText({ limit, ranks }: RankedModel): string {
  if (!limit) return "";
  const { training, cap } = limit;
  return t(`T20.Training.${training}`, { cap, points: skillPoints(ranks, training) });
}

export function ranksText({ ranks }: RankedModel): string {
  return t(ranks === 1 ? "T20.Sheet.rank" : "T20.Sheet.ranks", { ranks });
}

/** Concentration, the skills and the Disciplines. */
export function rankedSkills(actor: Character): { name: string; ranks: number; cap: number }[] {
  const { concentration, level } = actor.system;
  return [
    { name: t("T20.Check.concentration"), ranks: concentration, cap: rankCap(level, "class") },
    ...itemsOf(actor, RankedModel).map(({ name, system }) => ({
      name,
      ranks: system.ranks,
      cap: system.limit?.cap ?? 0,
    })),
  ];
}
