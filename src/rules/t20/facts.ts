import type { Ability } from "./abilities.ts";

/** The numbers that a card notes of an actor when it is aimed at them. 1 is yes and 0 is no. */
export type Facts = Readonly<Record<Ability | Fact, number>>;

type Fact =
  | "armour"
  | "ac"
  | "touchAc"
  | "will"
  | "kg"
  | "isPsionic"
  | "isPlayers"
  | "wearsPsiShield"
  | "isShielded"
  /** When the newest of those shields was raised, by the server's clock. A later one is not in this card's way. */
  | "shieldedAt"
  | "lifeblood"
  | "pool"
  | "poolMax"
  /** The part of this Item's boost that has been in the pool before, and so does not refill it. */
  | "drawn"
  /** Addictive doses in the last day. */
  | "doses"
  /** When this Item's unbroken effect began, and the seconds that it was to last, or 0. */
  | "since"
  | "length";

/** A running effect, and the actor who keeps it. */
export interface Kept {
  readonly id: string;
  readonly keeper: string;
}

export interface Barrier extends Kept {
  /** When it was raised, by the server's clock. */
  readonly raisedAt: number;
  /** Its keeper's Shield bonus. */
  readonly bonus: number;
  /** Everybody whom it covers or holds. */
  readonly covers: readonly string[];
}

/** An actor as they are now. It decides what is still to be answered, and an answer copies what it needs. */
export interface Body {
  readonly facts: Facts;
  readonly stamina: number;
  readonly lifeblood: number;
  readonly fortitude: number;
  readonly concentration: number;
  /** The ids of the powers that they were already concentrating on when the card was posted. */
  readonly concentratingOn: readonly string[];
  /** Outermost first, without those that the card's own user keeps. */
  readonly shields: readonly Barrier[];
  readonly mirrors: readonly Barrier[];
  /** The simple Veils that were on them when the card was posted. */
  readonly veils: readonly Kept[];
}

export interface World {
  /** The card's user, its targets and the keepers of their shields, by UUID, but for those who are gone. */
  readonly bodies: Readonly<Record<string, Body>>;
  /** Whether the user still keeps up an effect of this card. */
  readonly isKeptUp: boolean;
}

const SCORES = { str: 10, dex: 10, con: 10, int: 10, edu: 10, wis: 10, cha: 10, soc: 10, psi: 0 };
const GUARDS = { armour: 0, ac: 10, touchAc: 10, will: 0, wearsPsiShield: 0, isShielded: 0, shieldedAt: 0 };
const BOOSTS = { pool: 0, poolMax: 0, drawn: 0, doses: 0, since: 0, length: 0 };
const NOBODY: Facts = { ...SCORES, ...GUARDS, ...BOOSTS, kg: 0, lifeblood: 10, isPsionic: 0, isPlayers: 0 };

/** What was noted of an actor. Cards of data format 1 noted nothing, and go by the actor as they are. */
export function factsOf({ bodies }: World, actor: string, noted: Readonly<Record<string, number>> = {}): Facts {
  return { ...(bodies[actor]?.facts ?? NOBODY), ...noted };
}
