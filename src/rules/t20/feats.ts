import { RulesError } from "../errors.ts";
import { type Discipline, type Talent, talentOf } from "./talents.ts";

export const FEATS = ["latentPsionic", "naturalTalent", "psionicTraining", "advancedPsionicTraining"] as const;

/** What a feat can add to, besides skills and Disciplines. */
export const FEAT_STATS = [
  "initiative",
  "ac",
  "attack.ranged",
  "attack.melee",
  "damage.ranged",
  "damage.melee",
  "saves.fortitude",
  "saves.reflex",
  "saves.will",
] as const;

export interface Feat {
  readonly kind: (typeof FEATS)[number];
  /** A Natural Talent's operant Talent, or the one that Advanced Psionic Training improves. Blank for any other. */
  readonly talent: Talent;
}

export interface Psionic {
  readonly feats: readonly Feat[];
  readonly talents: readonly Talent[];
}

export type Training = "noTalent" | "latent" | "crossClass" | "class";

/** Whether this is one of the two feats that make a character psionic. */
export function awakens({ kind }: Pick<Feat, "kind">): boolean {
  return kind === "latentPsionic" || kind === "naturalTalent";
}

export function training(discipline: Discipline, { feats, talents }: Psionic): Training {
  const talent = talentOf(discipline);
  if (!talents.includes(talent)) return "noTalent";
  const forTalent = feats.filter((feat) => feat.talent === talent).map(({ kind }) => kind);
  if (forTalent.includes("advancedPsionicTraining")) return "class";
  const trained = forTalent.includes("naturalTalent") || feats.some(({ kind }) => kind === "psionicTraining");
  return trained ? "crossClass" : "latent";
}

export function rankCap(level: number, trained: Training): number {
  return { noTalent: 0, latent: 0, crossClass: Math.floor((level + 3) / 2), class: level + 3 }[trained];
}

export function skillPoints(ranks: number, trained: Training): number {
  return trained === "class" ? ranks : 2 * ranks;
}

export function checkFeat(feat: Feat, { feats, talents }: Psionic): void {
  if (awakens(feat)) {
    if (feats.some(awakens)) throw new RulesError("feat", "featExcluded");
    return;
  }
  if (!feats.some(awakens)) throw new RulesError("feat", "featNeedsPsionic");
  if (feat.kind === "advancedPsionicTraining" && !talents.some((talent) => talent === feat.talent)) {
    throw new RulesError("talent", "featNeedsTalent");
  }
  if (feats.some(({ kind, talent }) => kind === feat.kind && talent === feat.talent)) {
    throw new RulesError("feat", "featHeld");
  }
}
