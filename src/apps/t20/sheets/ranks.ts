import type { RankedModel } from "../../../data/t20/training.ts";
import { t } from "../../../platform/i18n.ts";
import { skillPoints } from "../../../rules/t20/feats.ts";

export function limitText({ limit, ranks }: RankedModel): string {
  if (!limit) return "";
  const { training, cap } = limit;
  return t(`T20.Training.${training}`, { cap, points: skillPoints(ranks, training) });
}

export function ranksText({ ranks }: RankedModel): string {
  return t(ranks === 1 ? "T20.Sheet.rank" : "T20.Sheet.ranks", { ranks });
}
