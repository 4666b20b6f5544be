import { MAX_TOTAL } from "../../rules/advancement.ts";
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
import { ageAt } from "../../rules/t20/age.ts";
import { type Feat, type Psionic, rankCap, skillPoints, training, type Training } from "../../rules/t20/feats.ts";
import { growthDice, growthOwed } from "../../rules/t20/growth.ts";
import { checkRanks, type ClassLevels, MAX_LEVEL, skillBudget, xpFor } from "../../rules/t20/levels.ts";
import { testedAbility } from "../../rules/t20/rulings.ts";
import { CONCENTRATION } from "../../rules/t20/running.ts";
import type { Discipline } from "../../rules/t20/talents.ts";
import { advancementSchema, type Advancing } from "../advancement.ts";
import {
  type DataOf,
  flagField,
  groupField,
  listField,
  maybeNumberField,
  maybeWholeField,
  numberField,
  type Schema,
  textField,
  wholeField,
} from "../fields.ts";
import { BodyModel } from "./body.ts";
import { ClassModel, skillBaseField } from "./class.ts";
import { ArmourModel, GearModel } from "./gear.ts";
import { disciplineName } from "./names.ts";
import { ruling, rulings } from "./settings.ts";
import { DisciplineModel, FeatModel, RankedModel, SkillModel, TalentModel } from "./training.ts";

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
    return this.owned(SkillModel).find(({ aliases }) => aliases.includes("skills.medicine"));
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

const pauseSchema = () => ({
  effect: textField(),
  card: textField(),
  from: numberField(),
  to: numberField(),
  isSleep: flagField(),
});

const characterSchema = () => ({
  species: textField(),
  homeworld: textField(),
  /** `years` is what was typed in at the world time `since`. */
  age: groupField({
    years: maybeWholeField(),
    since: maybeNumberField(),
    pauses: listField(groupField(pauseSchema())),
  }),
  /** The first class, with its levels and its skill points. Once prepared, `level` counts every class. */
  career: textField(),
  level: wholeField({ min: 1, max: MAX_LEVEL }),
  skillBase: skillBaseField(),
  psionicLevels: wholeField({ max: MAX_LEVEL }),
  /** Null stands for the least that the level takes. */
  xp: maybeWholeField({ max: MAX_TOTAL }),
  ...advancementSchema(),
  /** The id of the card on which PSI was rolled. Only a GM clears it. */
  awakening: textField(),
  /** Every die that PSI growth has rolled. */
  growth: listField(groupField({ sides: wholeField(), face: wholeField() })),
});

export interface CharacterModel extends DataOf<typeof characterSchema> {}

export class CharacterModel extends T20Model implements Advancing {
  static override defineSchema(): Schema {
    return { ...super.defineSchema(), ...characterSchema() };
  }

  get isCharacter(): boolean {
    return true;
  }

  override prepareBaseData(): void {
    super.prepareBaseData();
    this.level = sum(this.classes.map(({ levels }) => levels));
  }

  /** An imported character starts to age from today's date in this world. */
  protected override async _preCreate(...args: Parameters<T20Model["_preCreate"]>): Promise<boolean | void> {
    if ((await super._preCreate(...args)) === false) return false;
    if (this.age.since === null) this.parent.updateSource({ system: { age: { since: game.time.worldTime } } });
  }

  get classes(): (ClassLevels & { readonly name: string })[] {
    const first = {
      name: this.career,
      levels: Number(foundry.utils.getProperty(this._source, "level")),
      skillBase: this.skillBase,
    };
    return [
      first,
      ...this.owned(ClassModel).map(({ parent, levels, skillBase }) => ({ name: parent.name, levels, skillBase })),
    ];
  }

  get earned(): Advancing["earned"] {
    return { path: "system.xp", value: this.xp ?? xpFor(this.level) };
  }

  get xpLeft(): number {
    return this.earned.value - xpFor(this.level);
  }

  /** From the stored Int, so that no drug or passing effect moves it. */
  get budget(): number | null {
    return skillBudget(this.classes, modifier(Number(foundry.utils.getProperty(this._source, "abilities.int"))));
  }

  get pointsLeft(): number | null {
    const spent = this.owned(RankedModel).map(({ ranks, limit }) => skillPoints(ranks, limit?.training ?? "class"));
    return this.budget === null ? null : this.budget - this.concentration - sum(spent);
  }

  get currentAge(): number | null {
    const { years, since, pauses } = this.age;
    return years === null ? null : ageAt(game.time.worldTime, years, since ?? 0, pauses);
  }

  override get totals(): Record<string, number> {
    return { "system.money": this.money, "system.xp": this.earned.value };
  }

  override storedWith(path: string): object {
    return path === "system.age.years" ? { "system.age.since": game.time.worldTime } : {};
  }

  override checkInput(path: string, value: unknown): void {
    if (path !== "system.concentration" || game.user.isGM) return;
    checkRanks(
      this.concentration,
      Number(value),
      { training: "class", cap: rankCap(this.level, "class") },
      this.pointsLeft,
    );
  }

  get psionic(): Psionic {
    const feats = this.owned(FeatModel).flatMap(({ feat, talent }): Feat[] =>
      feat === "other" ? [] : [{ kind: feat, talent: talent === "none" ? "" : talent }],
    );
    return { feats, talents: this.owned(TalentModel).map(({ talent }) => talent) };
  }

  training(discipline: Discipline): Training {
    return training(discipline, this.psionic);
  }

  /** The sides of the growth dice that have been earned and not rolled. */
  get growthOwed(): number[] {
    const rolled = this.growth.map(({ sides }) => sides);
    return growthOwed(growthDice(this, ruling("growth")), rolled);
  }
}

const opponentSchema = () => ({
  /** Ranks in every Discipline that it has no Item for. 0 with some PSI is a latent psionic. */
  ranks: wholeField({ max: 999 }),
});

export interface OpponentModel extends DataOf<typeof opponentSchema> {}

export class OpponentModel extends T20Model {
  static override defineSchema(): Schema {
    return { ...super.defineSchema(), ...opponentSchema() };
  }

  get isCharacter(): boolean {
    return false;
  }

  override skillsIn(discipline: Discipline): Skilled[] {
    const [own, { ranks }] = [super.skillsIn(discipline), this];
    if (own.length > 0 || ranks === 0) return own;
    const name = disciplineName(discipline);
    return [{ id: discipline, name, ranks, bonus: ranks + this.keyBonus(discipline), works: "energy" }];
  }
}
