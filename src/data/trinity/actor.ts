import { t } from "../../platform/i18n.ts";
import { amountText } from "../../platform/quantities.ts";
import type { EffectKeys } from "../../rules/active-effects.ts";
import { type Changes, type Delta, POOL } from "../../rules/changes.ts";
import { type Condition, type Effect, modifierTo } from "../../rules/effects.ts";
import type { Bounds } from "../../rules/input.ts";
import type { Meter, Recovery, State } from "../../rules/ledger/state.ts";
import { LIMITS } from "../../rules/limits.ts";
import type { TypedMeter } from "../../rules/meters.ts";
import type { MindState } from "../../rules/minds.ts";
import { DAYS_RESTED, daysRestedBounds, type Rest } from "../../rules/rest.ts";
import {
  conditionsFrom,
  HEALTH_LEVELS,
  levelsLeft,
  onTrack,
  soakOf,
  woundPenalty,
  type Wounds,
} from "../../rules/trinity/health.ts";
import { MAX_DOTS, MAX_PSI } from "../../rules/trinity/input.ts";
import { WEAPON_RANGE } from "../../rules/trinity/kinds/damage.ts";
import { isResultTable, kindOf, mindStateOf } from "../../rules/trinity/kinds.ts";
import { PSI, WILLPOWER, WOUNDS } from "../../rules/trinity/meters.ts";
import { DAMAGE_TYPES } from "../../rules/trinity/result-tables.ts";
import { naturalHealing } from "../../rules/trinity/rest.ts";
import { type Attribute, ATTRIBUTES, type Stat, STATS } from "../../rules/trinity/traits.ts";
import { changeLevels, changeWounds, woundsIn } from "../../rules/trinity/wounds.ts";
import { clipBounds, clipLabels } from "../ammunition.ts";
import { type DataOf, groupField, keyField, maybeWholeField, type Schema, wholeField } from "../fields.ts";
import { PsionModel } from "../psion.ts";
import { gradeText } from "./names.ts";
import { commonEffectKeys } from "./effect-keys.ts";
import { ArmourModel, EnhancerModel } from "./gear.ts";
import { setting, woundPenalties } from "./settings.ts";

export const MAX_WILLPOWER = 10;

export const psiField = (initial: number) => wholeField({ max: MAX_PSI, initial });

const schema = () => ({
  psi: psiField(3),
  aptitude: keyField("none"),
  /** The size of the pool, where it is not the usual multiple of Psi. */
  poolSize: maybeWholeField(),
  willpower: groupField({
    value: wholeField({ max: MAX_WILLPOWER, initial: 3 }),
    max: wholeField({ min: 1, max: MAX_WILLPOWER, initial: 3 }),
  }),
  health: groupField({ bashing: wholeField(), lethal: wholeField() }),
  // The levels that are left, derived from `health`. It is in the schema so that Foundry offers it as a token bar.
  healthLevels: groupField({ value: wholeField(), max: wholeField() }),
});

export interface TrinityModel extends DataOf<typeof schema> {}

/** What characters and opponents share. */
export abstract class TrinityModel extends PsionModel {
  static override LOCALIZATION_PREFIXES = [...super.LOCALIZATION_PREFIXES, "PSIONICS.Trinity.Actor"];

  static override defineSchema(): Schema {
    return { ...super.defineSchema(), ...schema() };
  }

  /** An Attribute without any running effect. */
  protected abstract natural(attribute: Attribute): number;

  get game(): "trinity" {
    return "trinity";
  }

  override prepareDerivedData(): void {
    super.prepareDerivedData();
    this.healthLevels = { value: levelsLeft(this.health), max: HEALTH_LEVELS.length };
  }

  protected get maxima(): Record<string, number> {
    return { "pool.max": this.poolAt(this.psi) };
  }

  poolAt(psi: number): number {
    return this.poolSize ?? Math.floor(psi * setting("poolMultiplier"));
  }

  /** A sheet passes the effects that its user may know of. */
  attribute(attribute: Attribute, effects: readonly Effect[] = this.books.effects): number {
    return Math.max(
      0,
      this.changed(`attributes.${attribute}`, this.natural(attribute)) + modifierTo(attribute, effects),
    );
  }

  modifier(stat: Stat, effects: readonly Effect[] = this.books.effects): number {
    return this.changed(stat, modifierTo(stat, effects));
  }

  get woundPenalty(): number {
    return woundPenalty(this.health, woundPenalties());
  }

  initiative(effects?: readonly Effect[]): number {
    return this.changed("initiative", this.attribute("dexterity", effects) + this.attribute("wits", effects));
  }

  get quickness(): number {
    return this.initiative([]);
  }

  /** Suits do not stack, so the best that is worn counts. */
  protected get worn(): Wounds {
    const suits = this.equipped(ArmourModel);
    const best = (type: keyof Wounds): number => Math.max(0, ...suits.map((suit) => suit[type]));
    return { bashing: best("bashing"), lethal: best("lethal") };
  }

  soak(effects: readonly Effect[] = this.books.effects): Wounds {
    const [{ bashing, lethal }, added] = [this.worn, modifierTo("soak", effects)];
    const soak = soakOf(
      this.attribute("stamina", effects),
      { bashing: bashing + added, lethal: lethal + added },
      setting("lethalSoak"),
    );
    const inForce = (type: keyof Wounds): number => Math.max(this.changed(`soak.${type}`, soak[type]), 0);
    return { bashing: inForce("bashing"), lethal: inForce("lethal") };
  }

  /** The best enhancer that is worn and suits one of these Aptitudes. */
  enhancerFor(aptitudes: readonly string[]): number {
    const suited = this.equipped(EnhancerModel).filter(({ aptitude }) => [...aptitudes, "any"].includes(aptitude));
    return Math.max(0, ...suited.map(({ rating }) => rating));
  }

  get meterLabels(): Record<string, string> {
    return {
      [POOL]: t("Trinity.Meter.pool"),
      [PSI]: t("Trinity.Meter.psi"),
      [WILLPOWER]: t("Trinity.Meter.willpower"),
      [WOUNDS.bashing]: t("Trinity.Meter.bashing"),
      [WOUNDS.lethal]: t("Trinity.Meter.lethal"),
      [DAYS_RESTED]: t("Meter.daysRested"),
      ...clipLabels(this.parent),
    };
  }

  /** Healing stores bashing that had overflowed as lethal, which is no new wound. */
  override inWords(deltas: readonly Delta[]): string[] {
    const [bashing, lethal] = [WOUNDS.bashing, WOUNDS.lethal].map((path) => deltas.find(({ meter }) => meter === path));
    if (!bashing || !lethal || bashing.amount > 0 || lethal.amount < 0) return super.inWords(deltas);
    const others = deltas.filter((delta) => delta !== bashing && delta !== lethal);
    return [...super.inWords(others), t("Change.turnedLethal", { amount: lethal.amount })];
  }

  get effectKeys(): EffectKeys {
    return commonEffectKeys();
  }

  /** A device or a drug can lift an Attribute past the dots that can be bought. */
  protected override boundsInForce(path: string): Bounds | null {
    const bounds = super.boundsInForce(path);
    return bounds && path.startsWith("attributes.") ? { min: 0, max: 2 * MAX_DOTS } : bounds;
  }

  get healthMeters(): Record<string, -1> {
    return { [WOUNDS.bashing]: -1, [WOUNDS.lethal]: -1 };
  }

  bounds(state: State): Record<string, Meter> {
    const pool = this.pool.max + this.poolAt(this.ratingIn(state, PSI)) - this.poolAt(this.psi);
    const wounds = { min: 0, max: LIMITS.magnitude };
    return {
      // An overdraw: what the pool cannot pay is bashing damage, with no soak.
      [POOL]: { min: 0, max: Math.max(pool, 0), spill: { meter: WOUNDS.bashing, sign: 1 } },
      [PSI]: { min: 0, max: MAX_PSI },
      [WILLPOWER]: { min: 0, max: Math.min(this.willpower.max, MAX_WILLPOWER) },
      [WOUNDS.bashing]: wounds,
      [WOUNDS.lethal]: wounds,
      [DAYS_RESTED]: daysRestedBounds(onTrack(woundsIn(state)).lethal),
      ...clipBounds(this.parent),
    };
  }

  conditionsIn(state: State): Condition[] {
    return conditionsFrom(woundsIn(state));
  }

  healing(state: State, rest: Rest): Changes {
    const rates = { bashingPerNight: setting("bashingPerNight"), daysPerLethal: setting("daysPerLethal") };
    return naturalHealing(state, rest, rates);
  }

  override typedMeter(path: string, state: State): TypedMeter | null {
    const [meter, wounds] = [super.typedMeter(path, state), woundsIn(state)];
    const type = DAMAGE_TYPES.find((each) => WOUNDS[each] === path);
    if (meter && type)
      return { ...meter, value: onTrack(wounds)[type], change: (amount) => changeWounds(wounds, type, amount) };
    if (path !== "healthLevels.value") return meter;
    const bounds = { min: 0, max: HEALTH_LEVELS.length, value: levelsLeft(wounds) };
    return { ...bounds, label: t("Trinity.Meter.health"), change: (amount) => changeLevels(wounds, amount) };
  }

  override get recovery(): Recovery | null {
    return setting("recovery") === "hourly" ? { perHour: setting("recoveryPerHour"), delay: 0 } : null;
  }

  statLabel(stat: string): string {
    const known = STATS.find((name) => name === stat);
    return known ? t(`Trinity.Stat.${known}`) : stat;
  }

  /** An order keeps its level among its modifiers, and a weapon its damage and its range. */
  override modifierText({ stat, amount }: Effect["modifiers"][number]): string {
    if (isResultTable(stat) && kindOf(stat).grades) {
      const table = t(`Trinity.Table.${stat}`).toLocaleLowerCase();
      return t("Trinity.Running.grade", { grade: gradeText(stat, amount), table });
    }
    if (stat === WEAPON_RANGE)
      return amount > 0 ? t("Trinity.Running.range", { distance: amountText("distance", amount) }) : "";
    const type = DAMAGE_TYPES.find((each) => each === stat);
    if (!type) return super.modifierText({ stat, amount });
    return t("Trinity.Running.damage", { damage: t(`Trinity.Result.${type}`, { levels: amount }) });
  }

  override mindState(effect: Effect): MindState | null {
    return mindStateOf(effect);
  }

  /** A victim throws off an order with Willpower, from its card. */
  override onlyGmEnds(effect: Effect): boolean {
    return mindStateOf(effect) !== null && effect.keeper !== this.parent.uuid;
  }

  override get injuries(): string {
    const shown = onTrack(this.health);
    const held = DAMAGE_TYPES.filter((type) => shown[type] > 0);
    return held.map((type) => t(`Trinity.Result.${type}`, { levels: shown[type] })).join(", ");
  }

  get rollData(): Record<string, unknown> {
    const attributes = Object.fromEntries(ATTRIBUTES.map((name) => [name, this.attribute(name)]));
    return { ...attributes, initiative: this.initiative(), soak: this.soak(), woundPenalty: this.woundPenalty };
  }

  private equipped<System extends { equipped: boolean }>(model: abstract new (...args: never) => System): System[] {
    return this.owned(model).filter(({ equipped }) => equipped);
  }
}
