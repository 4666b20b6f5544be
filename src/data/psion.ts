import { signed, t } from "../platform/i18n.ts";
import type { GameId } from "../platform/system.ts";
import { afterChanges, type EffectKeys, type NumberChange, reaches } from "../rules/active-effects.ts";
import { firedMeter, spareMeter } from "../rules/ammunition.ts";
import { type Changes, combine, type Delta, gain, NO_CHANGES } from "../rules/changes.ts";
import type { Condition, Effect } from "../rules/effects.ts";
import type { Bounds } from "../rules/input.ts";
import { type OwnedLedger, type StoredLedger, unpack } from "../rules/ledger/pack.ts";
import type { LedgerState, Meter, Peers, Recovery, State } from "../rules/ledger/state.ts";
import { LIMITS } from "../rules/limits.ts";
import type { TypedMeter } from "../rules/meters.ts";
import type { MindState } from "../rules/minds.ts";
import { DAYS_RESTED, type Rest } from "../rules/rest.ts";
import { shotsText, sparesText } from "./ammunition.ts";
import { ledgerSchema } from "./ledger.ts";
import {
  type DataOf,
  groupField,
  htmlField,
  keyedField,
  listField,
  maybeWholeField,
  numberField,
  type Schema,
  textField,
  wholeField,
} from "./fields.ts";
import { mindSchema } from "./minds.ts";
import { Model } from "./model.ts";

const schema = () => ({
  // `max` is derived. It is in the schema so that Foundry offers the pool as a token bar.
  pool: groupField({ value: wholeField(), max: wholeField() }),
  /** The ledger and the running effects. */
  books: groupField(ledgerSchema()),
  /** Days of rest that have not yet added up to any healing. */
  daysRested: wholeField(),
  /** A meter's value before a lowered maximum cut it down. It is given back if the maximum was a typing error. */
  capped: listField(groupField({ meter: textField(), max: numberField(), value: numberField() })),
  /** The shots fired since the last reload, by the id of the weapon. */
  fired: new foundry.data.fields.ObjectField(),
  /** By the id of the weapon. Null or missing where they are not counted. */
  spareClips: keyedField(maybeWholeField()),
  biography: htmlField(),
  ...mindSchema(),
});

export interface PsionModel extends Omit<DataOf<typeof schema>, "books"> {
  /** The ledger and the running effects, unpacked. Both are empty where the stored ones are another actor's. */
  books: OwnedLedger;
  /** `maxima` before any Active Effect. */
  baseMaxima: Readonly<Record<string, number>>;
  /** What Active Effects do to numbers that are worked out, such as initiative, in the order of their priority. */
  totalChanges: NumberChange[];
  /** The limit at which an Active Effect's change was stopped, by path. */
  heldAt: Record<string, number>;
}

/** What all four actor types share: a pool, a ledger, and the questions that settling asks of a game. */
export abstract class PsionModel extends Model {
  declare readonly parent: Actor.Implementation;

  static override defineSchema(): Schema {
    return schema();
  }

  override prepareBaseData(): void {
    const stored: StoredLedger = Reflect.get(this._source, "books");
    this.books = unpack(stored, this.parent.uuid, this.parent.isToken);
    this.baseMaxima = this.maxima;
    this.totalChanges = [];
    this.heldAt = {};
    for (const [path, max] of Object.entries(this.baseMaxima)) foundry.utils.setProperty(this, path, max);
  }

  /** Makes one change of an Active Effect, and returns what Foundry lists in the actor's `overrides`. */
  applyChange(change: NumberChange): Record<string, number> {
    const { getProperty, setProperty } = foundry.utils;
    const [{ path }, before] = [change, this.maxima];
    const bounds = this.boundsInForce(path);
    if (!bounds) {
      this.totalChanges.push(change);
      return {};
    }
    const held = Number(getProperty(this, path));
    const value = afterChanges(held, [change], bounds);
    if (value !== afterChanges(held, [change], { min: -Infinity, max: Infinity })) this.heldAt[path] = value;
    setProperty(this, path, value);
    // At once, since v14 can apply a change after `prepareDerivedData`.
    for (const [meter, max] of Object.entries(this.maxima))
      setProperty(this, meter, Math.max(Number(getProperty(this, meter)) + max - (before[meter] ?? max), 0));
    return { [`system.${path}`]: value };
  }

  /** A number that is worked out, after the Active Effects on its key. */
  changed(stat: string, value: number): number {
    return afterChanges(
      value,
      this.totalChanges.filter((change) => reaches(change, stat)),
    );
  }

  /** How far Active Effects can move a stored number. Null for any other path. */
  protected boundsInForce(path: string): Bounds | null {
    const field = this.schema.getField(path);
    if (!(field instanceof foundry.data.fields.NumberField)) return null;
    return { min: field.min ?? 0, max: field.max ?? LIMITS.magnitude };
  }

  abstract get game(): GameId;

  /** The maxima that follow from ratings, by their path under `system`. */
  protected abstract get maxima(): Readonly<Record<string, number>>;

  /** Characters have linked tokens and make up the party. Opponents do neither. */
  abstract get isCharacter(): boolean;

  /** The name of each stored number that a card can change, by its path under `system`. */
  abstract get meterLabels(): Readonly<Record<string, string>>;

  abstract get effectKeys(): EffectKeys;

  /** The meters of health: 1 where more is healthier, and -1 where they count wounds. */
  abstract get healthMeters(): Readonly<Record<string, 1 | -1>>;

  /** One entry for each of `meterLabels`, within its field's own limits. */
  abstract bounds(state: State): Readonly<Record<string, Meter>>;

  /** The conditions that the meters bring about. Those of running effects are added to them. */
  abstract conditionsIn(state: State): readonly Condition[];

  get conditions(): readonly Condition[] {
    return this.conditionsIn(this.stored);
  }

  /** What a rest heals, beside the pool. */
  abstract healing(state: State, rest: Rest): Changes;

  /** How a running effect's modifier is named on the sheet. */
  abstract statLabel(stat: string): string;

  modifierText({ stat, amount }: Effect["modifiers"][number]): string {
    return `${signed(amount)} ${this.statLabel(stat)}`;
  }

  /** Breaks a tie in initiative. Running effects are left out, so that the order of a fight stays put. */
  abstract get quickness(): number;

  /** What `@` reaches in a formula, beside the stored fields. */
  abstract get rollData(): Readonly<Record<string, unknown>>;

  get recovery(): Recovery | null {
    return null;
  }

  aftermath(_effect: Effect, _state: State, _peer: Peers): Changes {
    return NO_CHANGES;
  }

  lapses(_effect: Effect, _state: State, _peer: Peers, _moved: readonly Delta[]): boolean {
    return false;
  }

  /** Whether a rest ends an effect that has not run out. */
  endsInSleep({ concentration, lasts, upkeep }: Effect): boolean {
    return concentration || lasts.unit === "scene" || upkeep?.every.unit === "rounds";
  }

  /** Whether its game heals faster in a hospital. */
  get healsInHospital(): boolean {
    return false;
  }

  /** Changes to its meters, as a ledger row or a card says them. */
  inWords(deltas: readonly Delta[]): string[] {
    return deltas.flatMap(({ meter, amount }) => {
      const name = this.meterLabels[meter] ?? meter;
      if (meter === DAYS_RESTED)
        return amount > 0 ? t(amount === 1 ? "Change.restedDay" : "Change.restedDays", { amount }) : [];
      if (meter.startsWith(firedMeter(""))) return shotsText(name, amount);
      if (meter.startsWith(spareMeter(""))) return sparesText(amount);
      if (meter.endsWith(".value")) return `${signed(amount)} ${name}`;
      const words = this.healthMeters[meter] ? (["wounded", "healed"] as const) : (["rises", "falls"] as const);
      return t(`Change.${words[amount > 0 ? 0 : 1]}`, { name, amount: Math.abs(amount) });
    });
  }

  /** The meter at a path such as "pool.value", if it has a bar or counts wounds or clips, and so takes `+3` and `-3`. */
  typedMeter(path: string, state: State): TypedMeter | null {
    const [bounds, label = ""] = [this.bounds(state)[path], this.meterLabels[path]];
    if (!bounds || !this.isTyped(path)) return null;
    return { ...bounds, label, value: state.meters[path] ?? 0, change: (amount) => combine(gain(path, amount)) };
  }

  protected isTyped(meter: string): boolean {
    return meter.endsWith(".value") || meter in this.healthMeters || meter.startsWith(spareMeter(""));
  }

  /** What an effect is to the mind that it is on, if anything. */
  mindState(_effect: Effect): MindState | null {
    return null;
  }

  /** A worn device that shields its mind. */
  get psiShield(): Item.Implementation | null {
    return null;
  }

  /** Whether it needs first aid before a rest can heal it. */
  isDying(_state: State): boolean {
    return false;
  }

  /** Its wounds in a few words. Blank when it has none. */
  get injuries(): string {
    return "";
  }

  /** Whether only a GM may end an effect, as with a drug's penalty. */
  onlyGmEnds(_effect: Effect): boolean {
    return false;
  }

  /** Whether it only keeps a count or a wait for the rules, so that a sheet lists it last. */
  isReminder(_effect: Effect): boolean {
    return false;
  }

  /** Whether a copy or an import keeps it, as it keeps the wounds. */
  isOfTheBody(_effect: Effect): boolean {
    return false;
  }

  /** The ledger with the meters as stored: a value that an Active Effect has altered must never be written back. */
  get stored(): LedgerState {
    const meters = Object.keys(this.meterLabels).map((path): [string, number] => [
      path,
      Number(foundry.utils.getProperty(this._source, path) ?? 0),
    ]);
    return { ...this.books, meters: Object.fromEntries(meters) };
  }

  /** The data of this actor's Items of one model. */
  protected owned<System>(model: abstract new (...args: never) => System): System[] {
    const systems: unknown[] = this.parent.items.map(({ system }) => system);
    return systems.filter((system): system is System => system instanceof model);
  }

  /** What a rating would be in `state`, with what Active Effects add to it. */
  protected ratingIn({ meters }: State, path: string): number {
    const [inForce = 0, stored = 0] = [this, this._source].map((data) => Number(foundry.utils.getProperty(data, path)));
    return (meters[path] ?? 0) + inForce - stored;
  }
}
