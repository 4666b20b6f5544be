import type { EffectKeys } from "../../rules/active-effects.ts";
import { POOL } from "../../rules/changes.ts";
import type { Effect } from "../../rules/effects.ts";
import { sum } from "../../rules/sum.ts";
import { ABILITIES, type Ability, modifier, type Save, SAVES } from "../../rules/t20/abilities.ts";
import {
  armourRating,
  attackBonus,
  concentrationBonus,
  type Defence,
  defenceOf,
  firstAidBonus,
  initiativeBonus,
  keyBonus,
  quickness,
  saveBonus,
  skillBonus,
} from "../../rules/t20/bonuses.ts";
import { testedAbility } from "../../rules/t20/rulings.ts";
import { MEDICINE } from "../../rules/t20/skills.ts";
import type { Discipline } from "../../rules/t20/talents.ts";
import { BodyModel } from "./body.ts";
import { commonEffectKeys } from "./effect-keys.ts";
import { ArmourModel, GearModel } from "./gear.ts";
import { disciplineName } from "./names.ts";
import { ruling, rulings } from "./settings.ts";
import { DisciplineModel, FeatModel, SkillModel } from "./training.ts";

/** A Discipline as it can be rolled. Quantum Kinesis may have several. */
export interface Skilled {
  readonly id: string;
  readonly name: string;
  readonly ranks: number;
  readonly bonus: number;
  readonly works: DisciplineModel["works"];
}

/** The numbers that are rolled with, every running effect counted. */
export abstract class T20Model extends BodyModel {
  score(ability: Ability): number {
    return Math.max(this.abilities[ability] + this.boost(`abilities.${ability}`), 0);
  }

  modifier(ability: Ability): number {
    return modifier(this.score(ability));
  }

  /** The modifier for a test, in which another ability stands in for a PSI that grows. */
  tested(ability: Ability): number {
    return this.modifier(ability === "psi" ? testedAbility(ability, rulings()) : ability);
  }

  save(save: Save): number {
    return saveBonus(this, save);
  }

  attack(ability: "str" | "dex" = "dex"): number {
    return attackBonus(this, ability === "str" ? "melee" : "ranged");
  }

  get initiative(): number {
    return initiativeBonus(this);
  }

  get quickness(): number {
    return quickness(this);
  }

  /** What the feats add to a stat that goes by any of these names. */
  fromFeats(...stats: string[]): number {
    const modifiers = this.owned(FeatModel).flatMap((feat) => feat.modifiers);
    return sum(modifiers.filter(({ stat }) => stats.includes(stat)).map(({ amount }) => amount));
  }

  get armourRating(): number {
    return armourRating(
      this.armour,
      this.owned(ArmourModel).flatMap(({ rating, equipped }) => (equipped ? rating : [])),
    );
  }

  get defence(): Defence {
    return defenceOf(this, this.armourRating);
  }

  override get psiShield(): Item.Implementation | null {
    return this.owned(ArmourModel).find(({ psiShield, equipped }) => psiShield && equipped)?.parent ?? null;
  }

  get wearsPsiShield(): boolean {
    return this.psiShield !== null;
  }

  get concentrationBonus(): number {
    return concentrationBonus(this);
  }

  skillBonus(skill: SkillModel): number {
    return skillBonus(this, skill);
  }

  /** By the key that feats and contests know it by. */
  skill(key: string): SkillModel | undefined {
    return this.owned(SkillModel).find(({ knownAs }) => knownAs === key);
  }

  get medicine(): SkillModel | undefined {
    return this.skill(MEDICINE);
  }

  get firstAidBonus(): number {
    return firstAidBonus(this, this.medicine);
  }

  /** The skills with which a Discipline can be used: none without its Talent and a rank. */
  skillsIn(discipline: Discipline): Skilled[] {
    return this.owned(DisciplineModel)
      .filter((skill) => skill.discipline === discipline && skill.ranks > 0 && skill.limit?.cap !== 0)
      .map(({ parent, ranks, bonus, stat, works }) => {
        const raised = ranks + this.boost(stat);
        const total = this.disciplineBonus(discipline, raised + bonus);
        return { id: parent.id ?? "", name: parent.name, ranks: raised, bonus: total, works };
      });
  }

  protected disciplineBonus(discipline: Discipline, own: number): number {
    return this.changed(`disciplines.${discipline}`, own + keyBonus(this, discipline, ruling("keyAbility")));
  }

  get effectKeys(): EffectKeys {
    const skills = this.owned(SkillModel).map(({ knownAs, parent }) => [`skills.${knownAs}`, parent.name]);
    const held = this.owned(DisciplineModel).map(({ discipline }) => discipline);
    const disciplines = held.map((key) => [`disciplines.${key}`, disciplineName(key)]);
    return { ...commonEffectKeys(), ...Object.fromEntries([...skills, ...disciplines]) };
  }

  /** These numbers as they would be once some running effects have ended. For reading only. */
  without(ended: readonly Effect[]): this {
    if (ended.length === 0) return this;
    const effects = this.books.effects.filter((effect) => !ended.includes(effect));
    const max = this.bounds({ ...this.stored, effects })[POOL]?.max ?? 0;
    const pool = { max, value: Math.min(this.pool.value, max) };
    return Object.create(this, { books: { value: { ...this.books, effects } }, pool: { value: pool } });
  }

  get isPsionic(): boolean {
    return this.abilities.psi > 0;
  }

  get carried(): number {
    return Math.round(1000 * sum(this.owned(GearModel).map(({ quantity, kg }) => quantity * kg))) / 1000;
  }

  /** What a power has to lift to move this person. */
  get mass(): number {
    return this.kg + this.carried;
  }

  get rollData(): Record<string, unknown> {
    const each = <T extends string>(names: readonly T[], value: (name: T) => number): object =>
      Object.fromEntries(names.map((name) => [name, value(name)]));
    return {
      score: each(ABILITIES, (ability) => this.score(ability)),
      mod: each(ABILITIES, (ability) => this.modifier(ability)),
      save: each(SAVES, (save) => this.save(save)),
      ac: this.defence.ac,
      initiative: this.initiative,
    };
  }
}
