import type { CardModel } from "../data/messages.ts";
import type { CardRecord, Outcome, Target } from "../rules/cards/record.ts";
import type { Effect } from "../rules/effects.ts";

/** What a game says that one subtype of card does. */
export interface CardRules<Data = CardModel, Result = unknown, World = unknown> {
  /** The pure function from `src/rules`. */
  resolve(record: CardRecord<Data, World>): Outcome<Result>;
  /** Looks up what `resolve` needs of the actors as they are now. */
  world(record: CardRecord<Data>): World;
  /** What to note of a target as it is targeted, whether at first or later. */
  facts?(target: Target, card: { readonly caster: string; readonly data: Data }): Target["facts"];
  /** The name and the image of an effect that has none. They are the card's own unless this says otherwise. */
  describe?(effect: Effect, record: CardRecord<Data>): Partial<Pick<Effect, "name" | "img">> | undefined;
}

/** For a card that only says something. */
export const NO_RULES: CardRules = {
  resolve: () => ({ figures: [], steps: [], awaits: [], result: null }),
  world: () => null,
};

/** By message subtype. */
export const CARD_RULES = new Map<string, CardRules>();
