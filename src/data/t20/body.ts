import { t } from "../../platform/i18n.ts";
import { readIn } from "../../platform/quantities.ts";
import { readNumber } from "../../rules/input.ts";
import { SYSTEM } from "../../platform/system.ts";
import { type Changes, type Delta, POOL } from "../../rules/changes.ts";
import { type Condition, type Effect, modifierTo } from "../../rules/effects.ts";
import type { Meter, Peers, Recovery, State } from "../../rules/ledger/state.ts";
import { LIMITS } from "../../rules/limits.ts";
import type { MindState } from "../../rules/minds.ts";
import { DAYS_RESTED, daysRestedBounds, type Rest } from "../../rules/rest.ts";
import { ABILITIES } from "../../rules/t20/abilities.ts";
import { aftermath } from "../../rules/t20/aftermath.ts";
import { conditionsIn, isAwake } from "../../rules/t20/conditions.ts";
import { health, type Health } from "../../rules/t20/damage.ts";
import { doseMeter, isDoseMeter } from "../../rules/t20/doses.ts";
import type { Linker } from "../../rules/t20/gestalt-link.ts";
import { traitsOf } from "../../rules/t20/kinds.ts";
import { endsInSleep, isOfTheBody, isReminder, lapses, onlyGmEnds } from "../../rules/t20/lasting.ts";
import { hourlyRecovery, naturalHealing, needsFirstAid } from "../../rules/t20/rest.ts";
import {
  AFTER,
  AMPLIFIED,
  LIFEBLOOD,
  poolSize,
  PSI,
  REFUND,
  SHARE,
  STAMINA,
  STEADIED_AT,
} from "../../rules/t20/running.ts";
import { clipBounds, clipLabels } from "../ammunition.ts";
import {
  type DataOf,
  groupField,
  keyedField,
  maybeWholeField,
  numberField,
  type Schema,
  signedField,
  wholeField,
} from "../fields.ts";
import { PsionModel } from "../psion.ts";
import { effectName } from "./effect-names.ts";
import { BoosterModel } from "./gear.ts";
import { disciplineName } from "./names.ts";
import { withMembers } from "./released-links.ts";
import { ruling } from "./settings.ts";

/** Foundry's own statuses. */
const ASLEEP = ["sleep", "unconscious", "dead"];

const scoreField = () => wholeField({ initial: 10 });

const schema = () => ({
  abilities: groupField({
    str: scoreField(),
    dex: scoreField(),
    con: scoreField(),
    int: scoreField(),
    edu: scoreField(),
    wis: scoreField(),
    cha: scoreField(),
    soc: scoreField(),
    psi: wholeField(),
  }),
  stamina: groupField({ value: scoreField(), max: wholeField({ min: 1, initial: 10 }) }),
  // `max` is derived, like the pool's.
  lifeblood: groupField({ value: signedField(10), max: scoreField() }),
  saves: groupField({ fortitude: signedField(), reflex: signedField(), will: signedField() }),
  baseAttack: signedField(),
  /** Hide, or an opponent's armour as a single number. */
  armour: wholeField(),
  /** Ranks in Concentration, which the psionic rules call for too often to leave it to an Item. */
  concentration: wholeField({ max: 999 }),
  amplified: wholeField(),
  /** A drug's doses or an amplifier's power cells, by its id. Null or missing where they are not counted. */
  doses: keyedField(maybeWholeField()),
  /** The body alone, without what it carries. */
  kg: numberField({ min: 0, initial: 75 }),
});

export interface BodyModel extends DataOf<typeof schema> {}

/** The stored numbers of characters and opponents, and what settling asks about them. */
export abstract class BodyModel extends PsionModel {
  static override LOCALIZATION_PREFIXES = [...super.LOCALIZATION_PREFIXES, "PSIONICS.T20.Actor"];

  static override defineSchema(): Schema {
    return { ...super.defineSchema(), ...schema() };
  }

  get game(): "t20" {
    return "t20";
  }

  protected get maxima(): Record<string, number> {
    return { "pool.max": poolSize(this.abilities.psi, this.books.effects), "lifeblood.max": this.abilities.con };
  }

  get health(): Health {
    return health({ stamina: this.stamina.value, lifeblood: this.lifeblood.value });
  }

  boost(stat: string): number {
    return modifierTo(stat, this.books.effects);
  }

  get meterLabels(): Record<string, string> {
    return {
      [POOL]: t("T20.Meter.pool"),
      [STAMINA]: t("T20.Meter.stamina"),
      [LIFEBLOOD]: t("T20.Meter.lifeblood"),
      [PSI]: t("T20.Meter.psi"),
      [AMPLIFIED]: t("T20.Meter.amplified"),
      [DAYS_RESTED]: t("Meter.daysRested"),
      ...clipLabels(this.parent),
      ...this.doseLabels,
    };
  }

  private get doseLabels(): Record<string, string> {
    const counted = this.owned(BoosterModel).filter(({ parent }) => this.dosesOf(parent) !== null);
    return Object.fromEntries(
      counted.map(({ parent: { id, name }, supply }) => [doseMeter(id ?? ""), t(`T20.Supply.${supply}.of`, { name })]),
    );
  }

  /** Null where nobody has entered a count. Such a drug never runs out. */
  dosesOf({ id }: Item.Implementation): number | null {
    return this.doses[id ?? ""] ?? null;
  }

  protected override isTyped(meter: string): boolean {
    return super.isTyped(meter) || isDoseMeter(meter);
  }

  /** Leaves out the amplifiers' hidden counter, and uses one phrase where the PSI score and the pool move alike. */
  override inWords(deltas: readonly Delta[]): string[] {
    const amountOf = (path: string): number => deltas.find(({ meter }) => meter === path)?.amount ?? 0;
    const amount = amountOf(PSI);
    const isOne = amount !== 0 && amount === amountOf(POOL);
    const words = deltas
      .filter(({ meter }) => meter !== AMPLIFIED && !(isOne && [PSI, POOL].includes(meter)))
      .flatMap((delta) => (isDoseMeter(delta.meter) ? this.#supplyText(delta) : super.inWords([delta])));
    return isOne
      ? [t(amount > 0 ? "Change.bothRise" : "Change.bothFall", { amount: Math.abs(amount) }), ...words]
      : words;
  }

  get healthMeters(): Record<string, 1> {
    return { [STAMINA]: 1, [LIFEBLOOD]: 1 };
  }

  bounds(state: State): Record<string, Meter> {
    const any = { min: 0, max: LIMITS.magnitude };
    const byActiveEffects = this.pool.max - poolSize(this.abilities.psi, this.books.effects);
    const pool = poolSize(this.ratingIn(state, PSI), state.effects) + byActiveEffects;
    return {
      [POOL]: { min: 0, max: Math.min(Math.max(pool, 0), any.max) },
      [STAMINA]: { min: 0, max: this.stamina.max, spill: { meter: LIFEBLOOD, sign: -1 } },
      [LIFEBLOOD]: { min: -any.max, max: this.lifeblood.max },
      [PSI]: any,
      [AMPLIFIED]: any,
      [DAYS_RESTED]: daysRestedBounds(this.lifeblood.max - (state.meters[LIFEBLOOD] ?? 0)),
      ...clipBounds(this.parent),
      ...Object.fromEntries(Object.keys(this.doseLabels).map((meter) => [meter, any])),
    };
  }

  conditionsIn(state: State): Condition[] {
    return conditionsIn(state, knockout());
  }

  override lapses(effect: Effect, state: State, peer: Peers, moved: readonly Delta[]): boolean {
    return lapses(withMembers(effect), this.#linker(state, peer), moved);
  }

  override onlyGmEnds(effect: Effect): boolean {
    return onlyGmEnds(effect, this.parent.uuid);
  }

  override isReminder(effect: Effect): boolean {
    return isReminder(effect);
  }

  override isOfTheBody(effect: Effect): boolean {
    return isOfTheBody(effect);
  }

  override aftermath(effect: Effect, state: State, peer: Peers): Changes {
    const changes = aftermath(withMembers(effect), this.#linker(state, peer));
    const start = changes.start.map((next) => ({ ...next, name: next.name || effectName(next.kind, effect.name) }));
    return { ...changes, start };
  }

  override mindState(effect: Effect): MindState | null {
    return traitsOf(effect).onMind ?? null;
  }

  override isDying(state: State): boolean {
    return needsFirstAid(state);
  }

  override get injuries(): string {
    const meters = (["stamina", "lifeblood"] as const).filter((meter) => this[meter].value < this[meter].max);
    return meters.map((meter) => t("T20.Stat.left", { ...this[meter], meter: t(`T20.Meter.${meter}`) })).join(", ");
  }

  override endsInSleep(effect: Effect): boolean {
    return super.endsInSleep(effect) || endsInSleep(effect);
  }

  healing(state: State, rest: Rest): Changes {
    return naturalHealing(state, rest, { stamina: this.stamina.max, lifeblood: this.lifeblood.max });
  }

  override get healsInHospital(): boolean {
    return true;
  }

  override get recovery(): Recovery | null {
    return ruling("recovery") === "hourly" ? hourlyRecovery(this.books.effects) : null;
  }

  override readInput(path: string, text: string): number | undefined {
    if (path === "system.kg") return Math.round(10 * readIn("kg", path, text)) / 10;
    // A class table gives "+6/+1", where the second is a further attack.
    return path === "system.baseAttack" ? readNumber(path, text.replace(/(\/ ?\+\d+ ?){1,3}$/, "")) : undefined;
  }

  statLabel(stat: string): string {
    if (stat.startsWith(AFTER)) return t("T20.Stat.after", { stat: this.statLabel(stat.slice(AFTER.length)) });
    if (stat === REFUND || stat === STEADIED_AT) return t(`T20.Stat.${stat}`);
    if (stat === STAMINA || stat === LIFEBLOOD) return this.meterLabels[stat] ?? stat;
    const [, name = ""] = stat.split(".");
    const ability = ABILITIES.find((each) => each === name);
    if (ability) return t(`T20.Ability.${ability}`);
    if (stat.startsWith("disciplines.")) return disciplineName(stat.slice(stat.indexOf(".") + 1));
    if (stat === SHARE) return t("T20.Gestalt.share");
    return name === "concentration" ? t("T20.Check.concentration") : (this.parent.items.get(name)?.name ?? stat);
  }

  #supplyText({ meter, amount }: Delta): string {
    const supply =
      this.owned(BoosterModel).find(({ parent }) => doseMeter(parent.id ?? "") === meter)?.supply ?? "doses";
    const what = t(`T20.Supply.${supply}.${Math.abs(amount) === 1 ? "one" : "several"}`, { count: Math.abs(amount) });
    return t(amount > 0 ? "T20.Supply.gained" : "T20.Supply.used", { what });
  }

  #linker(state: State, peer: Peers): Linker {
    const peerOf: Peers = (uuid) => {
      const found = peer(uuid);
      return found && { ...found, effects: found.effects.map(withMembers) };
    };
    return {
      uuid: this.parent.uuid,
      state,
      isAwake: isAwake(state, knockout()) && !this.#isMarkedAsleep(),
      peer: peerOf,
    };
  }

  /** Whether somebody has set such a status on the token by hand. Our own icons do not count: they lag behind an undo. */
  #isMarkedAsleep(): boolean {
    return this.parent.effects.some(
      (effect) =>
        !effect.disabled && !effect.getFlag(SYSTEM, "marker") && ASLEEP.some((status) => effect.statuses.has(status)),
    );
  }
}

/** The one ruling that conditions depend on. Settling asks too often to read them all. */
function knockout(): { emptyPoolKnocksOut: boolean } {
  return { emptyPoolKnocksOut: ruling("emptyPoolKnocksOut") };
}
