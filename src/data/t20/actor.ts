import { sum } from "../../rules/sum.ts";
import {
  ABILITIES,
  type Ability,
  armourClass,
  modifier,
  type Save,
  SAVE_ABILITY,
  SAVES,
} from "../../rules/t20/abilities.ts";
import { testedAbility } from "../../rules/t20/rulings.ts";
import { CONCENTRATION } from "../../rules/t20/running.ts";
import type { Discipline } from "../../rules/t20/talents.ts";
import { BodyModel } from "./body.ts";
import { ArmourModel, GearModel } from "./gear.ts";
import { ruling, rulings } from "./settings.ts";
import { DisciplineModel, FeatModel, SkillModel } from "./training.ts";
import { MEDICINE } from "../../rules/t20/skills.ts";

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
    return this.saves[save] + this.modifier(SAVE_ABILITY[save]) + this.fromFeats(`saves.${save}`);
  }

  attack(ability: "str" | "dex" = "dex"): number {
    return (
      this.baseAttack + this.modifier(ability) + this.fromFeats(ability === "str" ? "attack.melee" : "attack.ranged")
    );
  }

  get initiative(): number {
    return this.modifier("dex") + this.fromFeats("initiative");
  }

  /** The initiative modifier. Between equals, an odd point of Dex counts. */
  get quickness(): number {
    const { dex } = this.abilities;
    return modifier(dex) + this.fromFeats("initiative") + (dex % 2) / 2;
  }

  /** What the feats add to a stat that goes by any of these names. */
  fromFeats(...stats: string[]): number {
    const modifiers = this.owned(FeatModel).flatMap((feat) => feat.modifiers);
    return sum(modifiers.filter(({ stat }) => stats.includes(stat)).map(({ amount }) => amount));
  }

  /** Suits do not stack, so the best that is worn counts. */
  get armourRating(): number {
    return this.armour + Math.max(0, ...this.owned(ArmourModel).map(({ rating, equipped }) => (equipped ? rating : 0)));
  }

  get defence(): { armour: number; ac: number; touchAc: number } {
    const [dex, armour, dodge] = [this.score("dex"), this.armourRating, this.fromFeats("ac")];
    return { armour, ac: armourClass(dex, armour) + dodge, touchAc: armourClass(dex, 0) + dodge };
  }

  override get psiShield(): Item.Implementation | null {
    return this.owned(ArmourModel).find(({ psiShield, equipped }) => psiShield && equipped)?.parent ?? null;
  }

  get wearsPsiShield(): boolean {
    return this.psiShield !== null;
  }

  get concentrationBonus(): number {
    return this.concentration + this.boost(CONCENTRATION) + this.fromFeats(CONCENTRATION) + this.modifier("con");
  }

  skillBonus({ ranks, bonus, stat, aliases, ability }: SkillModel): number {
    return ranks + bonus + this.boost(stat) + this.fromFeats(...aliases) + this.tested(ability);
  }

  get medicine(): SkillModel | undefined {
    return this.owned(SkillModel).find(({ knownAs }) => knownAs === MEDICINE);
  }

  /** Anybody can try first aid. */
  get firstAidBonus(): number {
    return this.medicine ? this.skillBonus(this.medicine) : this.tested("edu");
  }

  /** The skills with which a Discipline can be used: none without its Talent and a rank. */
  skillsIn(discipline: Discipline): Skilled[] {
    return this.owned(DisciplineModel)
      .filter((skill) => skill.discipline === discipline && skill.ranks > 0 && skill.limit?.cap !== 0)
      .map(({ parent, ranks, bonus, stat, works }) => {
        const raised = ranks + this.boost(stat);
        return { id: parent.id ?? "", name: parent.name, ranks: raised, bonus: raised + bonus, works };
      })
      .map((skill) => ({ ...skill, bonus: skill.bonus + this.keyBonus(discipline) }));
  }

  /** The key ability's modifier, feats, and the ranks that a gestalt lends. */
  protected keyBonus(discipline: Discipline): number {
    const stat = `disciplines.${discipline}`;
    return this.tested(ruling("keyAbility")) + this.boost(stat) + this.fromFeats(stat);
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
