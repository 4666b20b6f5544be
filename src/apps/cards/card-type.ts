import type { CardModel } from "../../data/messages.ts";
import type { CardRules } from "../../play/card-rules.ts";
import type { Card } from "../../play/card.ts";
import type { Figure as Overridable } from "../../rules/cards/figures.ts";
import type { Target } from "../../rules/cards/record.ts";
import type { Seen } from "../../rules/secrets.ts";
import type { Actions, Button } from "../parts/buttons.ts";
import type { Fragment } from "../parts/templates.ts";
import type { Die, Figure, Lines, Note, Outcome, Tone } from "../parts/views.ts";

/** One stage of a card: the caster's roll, or what happens to one target. It is drawn in this order. */
export interface Block {
  readonly name?: string;
  readonly outcome?: Outcome | undefined;
  readonly dice?: readonly Die[] | undefined;
  /** Beside the dice: "+ 7 = 19 against DC 15". */
  readonly sum?: string | undefined;
  readonly figures?: readonly Figure[] | undefined;
  readonly lines?: Lines | undefined;
  readonly fragment?: Fragment | undefined;
  readonly notes?: readonly Note[] | undefined;
  readonly buttons?: readonly Button[] | undefined;
}

export interface CardView {
  readonly subtitle?: string;
  /** The Aptitude or the Talent, which colours the card. */
  readonly hue?: string | undefined;
  /** An icon beside the title, where it takes no height. */
  readonly corner?: Button | undefined;
  /** Who did what to whom, from this reader's side. */
  readonly story: string;
  readonly tone?: Tone;
  /** Null where it is secret from this reader. */
  readonly intent?: string | null | undefined;
  /** What this user has to do next, and a line for each target where there are several. */
  readonly blocks: readonly Block[];
  /** Dice and arithmetic, one click away. */
  readonly details?: readonly Block[];
  /** Offers the button that aims the card at the user's current targets. */
  readonly takesTargets?: boolean;
  /** It only tells of something that happened elsewhere, so it has nothing to undo. */
  readonly isNews?: boolean;
  /** It tells of an effect that is another card's, so it follows its actors even with nothing left to press. */
  readonly isLive?: boolean;
  /** Offers the GM Reveal, where the card is public and its own rules keep a secret. */
  readonly keepsSecret?: boolean;
}

/** What a game says about one subtype of card. The frame adds the title, the steps, undo, overrides and retargeting. */
export interface CardType<Data extends CardModel = CardModel, Result = unknown, World = unknown> {
  readonly rules: CardRules<Data, Result, World>;
  /** `result` has been through the gate for secrets, so a view only words it. It writes nothing. */
  view(result: Seen<Result>, card: Card<Data>): CardView;
  /** A figure's name in the Override dialog, which puts the actor's name before it. */
  label?(figure: Overridable, card: Card<Data>): string;
  /** The card is drawn again after each, so an action may also just change a draft kept on this client. */
  readonly actions?: Actions<Card<Data>>;
  /** Throws when the card cannot be aimed at these. */
  checkTargets?(card: Card<Data>, targets: readonly Target[]): void;
}

/** By message subtype. */
export const CARD_TYPES = new Map<string, CardType>();
