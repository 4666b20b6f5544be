import { icon } from "../../platform/system.ts";
import { ABILITIES } from "../../rules/t20/abilities.ts";
import { FEATS, rankCap, type Training } from "../../rules/t20/feats.ts";
import { checkRanks } from "../../rules/t20/levels.ts";
import { isNamedByRules, skillKey } from "../../rules/t20/skills.ts";
import { type Discipline, TALENTS } from "../../rules/t20/talents.ts";
import {
  choiceField,
  type DataOf,
  flagField,
  groupField,
  keyField,
  listField,
  type Schema,
  signedField,
  textField,
  wholeField,
} from "../fields.ts";
import { T20ItemModel } from "./gear.ts";
import { powerIcon } from "./names.ts";

/** What a skill needs to know of the character who has it. */
interface Learner {
  readonly level: number;
  readonly pointsLeft: number | null;
  training(discipline: Discipline): Training;
}

const rankedSchema = () => ({ ranks: wholeField({ max: 999 }), bonus: signedField() });

export interface RankedModel extends DataOf<typeof rankedSchema> {}

export abstract class RankedModel extends T20ItemModel {
  static override defineSchema(): Schema {
    return { ...super.defineSchema(), ...rankedSchema() };
  }

  protected abstract trainingOf(learner: Learner): Training;

  /** Null off a character: an opponent's ranks are whatever the GM says. */
  get limit(): { training: Training; cap: number } | null {
    const learner: unknown = this.parent.actor?.system;
    if (!isLearner(learner)) return null;
    const training = this.trainingOf(learner);
    return { training, cap: rankCap(learner.level, training) };
  }

  /** The stat that an enhancement adds to. */
  get stat(): string {
    return `skills.${this.parent.id}`;
  }

  override get priced(): Record<string, string> {
    return { "system.ranks": this.parent.name };
  }

  override checkInput(path: string, value: unknown): void {
    const [{ limit }, learner]: [RankedModel, unknown] = [this, this.parent.actor?.system];
    if (path !== "system.ranks" || game.user.isGM || !limit || !isLearner(learner)) return;
    checkRanks(this.ranks, Number(value), limit, learner.pointsLeft);
  }
}

function isLearner(system: unknown): system is Learner {
  return system instanceof Object && "training" in system;
}

const skillSchema = () => ({
  ability: choiceField(ABILITIES, "int"),
  classSkill: flagField(true),
  untrained: flagField(true),
  /** The name by which feats and rules find it, whatever it is called. A hand-made one has none until it is renamed. */
  key: textField(),
});

export interface SkillModel extends DataOf<typeof skillSchema> {}

export class SkillModel extends RankedModel {
  static override defineSchema(): Schema {
    return { ...super.defineSchema(), ...skillSchema() };
  }

  get icon(): string {
    return icon("shared/skill");
  }

  /** What feats, contests and first aid know it by. */
  get knownAs(): string {
    return this.key || skillKey(this.parent.name);
  }

  /** The stats by which a feat can name this skill. */
  get aliases(): string[] {
    return [this.stat, `skills.${this.knownAs}`];
  }

  protected override get keyToKeep(): string {
    const { knownAs } = this;
    const stats = this.siblings(FeatModel).flatMap(({ modifiers }) => modifiers.map(({ stat }) => stat));
    return isNamedByRules(knownAs) || stats.includes(`skills.${knownAs}`) ? knownAs : "";
  }

  override get identities(): string[] {
    return [this.key, skillKey(this.parent.name)];
  }

  protected trainingOf(): Training {
    return this.classSkill ? "class" : "crossClass";
  }
}

export const QUANTUM_TYPES = ["energy", "matter"] as const;

export const disciplineField = () => keyField<Discipline>("shield");

const disciplineSchema = () => ({
  discipline: disciplineField(),
  /** What a type of Quantum Kinesis works on. The Item's name says which energy or which matter. */
  works: choiceField(QUANTUM_TYPES),
});

export interface DisciplineModel extends DataOf<typeof disciplineSchema> {}

export class DisciplineModel extends RankedModel {
  static override defineSchema(): Schema {
    return { ...super.defineSchema(), ...disciplineSchema() };
  }

  get icon(): string {
    return powerIcon(this.discipline);
  }

  /** Each type of Quantum Kinesis is a skill of its own. */
  override get identities(): string[] {
    return this.discipline === "quantumKinesis" ? [] : [this.discipline];
  }

  protected trainingOf(learner: Learner): Training {
    return learner.training(this.discipline);
  }
}

const talentSchema = () => ({ talent: keyField(TALENTS[0]) });

export interface TalentModel extends DataOf<typeof talentSchema> {}

export class TalentModel extends T20ItemModel {
  static override defineSchema(): Schema {
    return { ...super.defineSchema(), ...talentSchema() };
  }

  get icon(): string {
    return powerIcon(this.talent);
  }

  override get identities(): string[] {
    return [this.talent];
  }
}

const featSchema = () => ({
  feat: choiceField(["other", ...FEATS]),
  talent: keyField("none"),
  /** Each stat is one of `FEAT_STATS`, or `skills.` and a skill's key, or `disciplines.` and a Discipline. */
  modifiers: listField(groupField({ stat: textField("initiative"), amount: signedField() })),
});

export interface FeatModel extends DataOf<typeof featSchema> {}

export class FeatModel extends T20ItemModel {
  static override defineSchema(): Schema {
    return { ...super.defineSchema(), ...featSchema() };
  }

  get icon(): string {
    return icon("t20/feat");
  }

  /** The psionic feats have rules of their own, in `checkFeat`. */
  override get identities(): string[] {
    return this.feat === "other" ? [this.parent.name] : [];
  }
}
