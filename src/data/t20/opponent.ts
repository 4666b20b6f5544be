import { t } from "../../platform/i18n.ts";
import type { EffectKeys } from "../../rules/active-effects.ts";
import type { Discipline } from "../../rules/t20/talents.ts";
import { type DataOf, type Schema, wholeField } from "../fields.ts";
import { type Skilled, T20Model } from "./actor.ts";
import { disciplineName } from "./names.ts";

const schema = () => ({
  /** Ranks in every Discipline that it has no Item for. 0 with some PSI is a latent psionic. */
  ranks: wholeField({ max: 999 }),
});

export interface OpponentModel extends DataOf<typeof schema> {}

export class OpponentModel extends T20Model {
  static override defineSchema(): Schema {
    return { ...super.defineSchema(), ...schema() };
  }

  get isCharacter(): boolean {
    return false;
  }

  override get effectKeys(): EffectKeys {
    return { ...super.effectKeys, ranks: t("T20.Actor.FIELDS.ranks.label") };
  }

  override skillsIn(discipline: Discipline): Skilled[] {
    const [own, { ranks }] = [super.skillsIn(discipline), this];
    if (own.length > 0 || ranks === 0) return own;
    const name = disciplineName(discipline);
    return [{ id: discipline, name, ranks, bonus: this.disciplineBonus(discipline, ranks), works: "energy" }];
  }
}
