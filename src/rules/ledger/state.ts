import type { Changes, Delta, Renewal } from "../changes.ts";
import type { Effect } from "../effects.ts";
import type { Rest } from "../rest.ts";
import type { Secrecy } from "../secrets.ts";

/** Where a step stands on a card. An actor takes each step of a card once. */
export interface Slot {
  readonly card: string;
  readonly name: string;
  readonly actor: string;
}

/** What a message asks of one actor. A higher revision replaces a lower one: that is undo, redo and override alike. */
export interface Step extends Slot, Secrecy {
  readonly revision: number;
  /** When the server stored the step's card. Rival answers share it, so they leave the ledger together. */
  readonly opened: number;
  readonly label: string;
  readonly undone: boolean;
  readonly changes: Changes;
}

/** What a step really did. An entry whose `card` is blank was made by the clock. */
export interface Entry extends Omit<Step, "changes"> {
  readonly applied: readonly Delta[];
  /** The part of each delta that its meter had no room for. */
  readonly short: readonly Delta[];
  /** What undoing a rest took away, and so what a Redo puts back. */
  readonly withdrawn: readonly Delta[];
  readonly started: readonly string[];
  readonly ended: readonly Effect[];
  readonly renewed: readonly Renewal[];
  /** It stands for its card's earlier payments of upkeep too. */
  readonly folded: boolean;
}

export interface State {
  readonly meters: Readonly<Record<string, number>>;
  readonly effects: readonly Effect[];
}

/** What an actor stores under `system.books`. */
export interface Ledger {
  readonly effects: readonly Effect[];
  readonly ledger: readonly Entry[];
  /** Cards opened at or before this time have left the ledger, and take no more steps. */
  readonly closedAt: number;
  /** The world time from which hourly recovery is counted, or null while the pool is full. */
  readonly recoversFrom: number | null;
  /** The world time of the last change, which tells when the calendar has been turned back. */
  readonly settledAt: number | null;
}

/** Everything that is written to an actor in one update, so that a change never travels without its entry. */
export interface LedgerState extends State, Ledger {}

/** Another actor, on whom an effect may depend. */
export interface Peer extends State {
  /** False while it has steps to take. */
  readonly isSettled: boolean;
}

/** Finds an actor by UUID. Null when it is gone. */
export type Peers = (uuid: string) => Peer | null;

export interface Meter {
  readonly min: number;
  readonly max: number;
  /** Where a loss below `min` goes: a sign of -1 takes it from that meter, and 1 adds it, as wounds. */
  readonly spill?: { readonly meter: string; readonly sign: 1 | -1 };
}

export interface Recovery {
  readonly perHour: number;
  /** Seconds after the last spending before the first hour starts. */
  readonly delay: number;
}

/** What the ledger needs to know of an actor's game. */
export interface Psion {
  readonly uuid: string;
  /** Takes the state in hand, since one step can raise a maximum and fill it. */
  bounds(state: State): Readonly<Record<string, Meter>>;
  /** What follows when an effect runs out, such as a drug's crash. Start effects with `followerId`. */
  aftermath(effect: Effect, state: State): Changes;
  /** Whether an effect cannot last in this state, as a shield does not outlast a knockout. `moved` is what a new step has just done. */
  lapses?(effect: Effect, state: State, moved?: readonly Delta[]): boolean;
  /** The dead regain no psi. */
  isDead?(state: State): boolean;
  /** Whether a rest ends an effect that has not run out. */
  endsInSleep(effect: Effect): boolean;
  /** What a rest heals, beside the pool. */
  healing(state: State, rest: Rest): Changes;
  readonly recovery: Recovery | null;
  /** The latest world time at which anything was done on a card. Infinity where the card is gone. */
  lastPlayed?(card: string): number;
}

export function keyOf({ card, name, actor }: Slot): string {
  return `${card}/${name}/${actor}`;
}

export function entryFor(slot: Slot, ledger: readonly Entry[]): Entry | undefined {
  return ledger.find(({ card, name, actor }) => card === slot.card && name === slot.name && actor === slot.actor);
}

/** The id of an effect that follows from another, so that undoing the first takes both away. */
export function followerId(effect: Effect): string {
  return `${effect.id}>`;
}
