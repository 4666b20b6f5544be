import type { GameId } from "../platform/system.ts";
import { type Changes, NO_CHANGES } from "../rules/changes.ts";
import type { Condition, Effect } from "../rules/effects.ts";
import type { LedgerState, Meter, Recovery, State } from "../rules/ledger/state.ts";
import type { MindState } from "../rules/minds.ts";
import { ledgerSchema } from "./ledger.ts";
import { type DataOf, groupField, htmlField, type Schema, wholeField } from "./fields.ts";
import { mindSchema } from "./minds.ts";
import { Model } from "./model.ts";

const schema = () => ({
  // `max` is derived. It is in the schema so that Foundry offers the pool as a token bar.
  pool: groupField({ value: wholeField(), max: wholeField() }),
  books: groupField(ledgerSchema()),
  /** The shots fired since the last reload, by the id of the weapon. */
  fired: new foundry.data.fields.ObjectField(),
  biography: htmlField(),
  ...mindSchema(),
});

/** Another actor's meters and effects. It is unsettled while it has steps to take. */
export type Peer = LedgerState & { readonly isSettled: boolean };
export type FindPeer = (uuid: string) => Peer | null;

export interface PsionModel extends DataOf<typeof schema> {}

/** What all four actor types share: a pool, the books, and the questions that the bookkeeping asks of a game. */
export abstract class PsionModel extends Model<Actor.Implementation> {
  static override defineSchema(): Schema {
    return schema();
  }

  abstract get game(): GameId;

  /** Characters have linked tokens and make up the party. Opponents do neither. */
  abstract get isCharacter(): boolean;

  /** The name of each stored number that a card can change, by its path under `system`. */
  abstract get meterLabels(): Readonly<Record<string, string>>;

  /** One entry for each of `meterLabels`, within its field's own limits. */
  abstract bounds(state: State): Readonly<Record<string, Meter>>;

  /** The conditions that the meters bring about. Those of running effects are added to them. */
  abstract get conditions(): readonly Condition[];

  /** What the GM's rest button does. */
  abstract rest(peer: FindPeer): Changes;

  /** How a running effect's modifier is named on the sheet. */
  abstract statLabel(stat: string): string;

  /** Breaks a tie in initiative. Running effects are left out, so that the order of a fight stays put. */
  abstract get quickness(): number;

  /** What `@` reaches in a formula, beside the stored fields. */
  abstract get rollData(): Readonly<Record<string, unknown>>;

  get recovery(): Recovery | null {
    return null;
  }

  aftermath(_effect: Effect, _state: State, _peer: FindPeer): Changes {
    return NO_CHANGES;
  }

  lapses(_effect: Effect, _state: State, _peer: FindPeer): boolean {
    return false;
  }

  /** What an effect is to the mind that it is on, if anything. */
  mindState(_effect: Effect): MindState | null {
    return null;
  }

  /** Its wounds in a few words. Blank when it has none. */
  get injuries(): string {
    return "";
  }

  /** Whether only a GM may end an effect, as with a drug's penalty. */
  onlyGmEnds(_effect: Effect): boolean {
    return false;
  }

  /** The books with the meters as stored: a value that an Active Effect has altered must never be written back. */
  get stored(): LedgerState {
    const meters = Object.keys(this.meterLabels).map((path): [string, number] => [
      path,
      Number(foundry.utils.getProperty(this._source, path) ?? 0),
    ]);
    return { ...this.books, meters: Object.fromEntries(meters) };
  }
}
