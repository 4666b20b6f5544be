import { t } from "../../platform/i18n.ts";
import { readIn } from "../../platform/quantities.ts";
import { MAX_TOTAL } from "../../rules/advancement.ts";
import { sum } from "../../rules/sum.ts";
import { ABILITIES, modifier, SAVES } from "../../rules/t20/abilities.ts";
import { ageAt } from "../../rules/t20/age.ts";
import { type Feat, type Psionic, rankCap, skillPoints, training, type Training } from "../../rules/t20/feats.ts";
import { growthDice, growthOwed } from "../../rules/t20/growth.ts";
import { checkRanks, type ClassLevels, MAX_LEVEL, skillBudget, xpFor } from "../../rules/t20/levels.ts";
import type { Discipline } from "../../rules/t20/talents.ts";
import { advancementSchema, type Advancing } from "../advancement.ts";
import {
  type DataOf,
  flagField,
  groupField,
  keyedField,
  listField,
  maybeNumberField,
  maybeWholeField,
  numberField,
  type Schema,
  textField,
  wholeField,
} from "../fields.ts";
import { T20Model } from "./actor.ts";
import { ClassModel, skillBaseField } from "./class.ts";
import { ruling } from "./settings.ts";
import { FeatModel, RankedModel, TalentModel } from "./training.ts";

const pauseSchema = () => ({
  effect: textField(),
  card: textField(),
  from: numberField(),
  to: numberField(),
  isSleep: flagField(),
});

const schema = () => ({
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
  /** The faces rolled for each level's Stamina, under a key such as "level4d8", so that undoing a level is no second roll. */
  staminaRolls: keyedField(listField(wholeField())),
});

export interface CharacterModel extends DataOf<typeof schema> {}

export class CharacterModel extends T20Model implements Advancing {
  static override defineSchema(): Schema {
    return { ...super.defineSchema(), ...schema() };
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

  get usualAward(): number {
    return 500;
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

  override get priced(): Record<string, string> {
    const labelled = ["xp", "level", "psionicLevels", "skillBase", "stamina.max", "baseAttack"] as const;
    return Object.fromEntries([
      ...labelled.map((path) => [`system.${path}`, t(`T20.Actor.FIELDS.${path}.label`)]),
      ["system.concentration", t("T20.Check.concentration")],
      ...SAVES.map((save) => [`system.saves.${save}`, t(`T20.Save.${save}`)]),
      ...ABILITIES.map((ability) => [`system.abilities.${ability}`, t(`T20.Ability.${ability}`)]),
    ]);
  }

  override get totals(): Record<string, number> {
    return { "system.money": this.money, "system.xp": this.earned.value };
  }

  override readInput(path: string, text: string): number | undefined {
    return path === "system.age.years" ? Math.floor(readIn("year", path, text)) : super.readInput(path, text);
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
