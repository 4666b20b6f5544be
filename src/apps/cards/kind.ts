import type { CardModel, Target } from "../../data/messages.ts";
import type { Card } from "../../play/card.ts";
import type { Changes } from "../../rules/changes.ts";
import type { Actions, Button } from "../parts/buttons.ts";
import type { Fragment } from "../parts/templates.ts";
import type { Die, Figure, Lines, Note, Outcome } from "../parts/views.ts";

/** One stage of a card: the caster's roll, or what happens to one target. It is drawn in this order. */
export interface Block {
  readonly name?: string;
  readonly outcome?: Outcome | undefined;
  readonly dice?: readonly Die[] | undefined;
  /** Beside the dice: "+ 7 = 19 against DC 15". */
  readonly sum?: string | undefined;
  readonly figures?: readonly Figure[] | undefined;
  /** Folded away until it is asked for. */
  readonly lines?: Lines | undefined;
  readonly fragment?: Fragment | undefined;
  readonly notes?: readonly Note[] | undefined;
  readonly buttons?: readonly Button[] | undefined;
}

export interface CardView {
  readonly subtitle?: string;
  readonly blocks: readonly Block[];
  /** Offers the button that aims the card at the user's current targets. */
  readonly takesTargets?: boolean;
}

/** What a game says about one message subtype. The frame adds the title, the steps, undo, overrides and retargeting. */
export interface CardKind<Data extends CardModel = CardModel> {
  /** Only what this user may know. It writes nothing, and copes with actors who are gone. */
  view(card: Card<Data>): CardView;
  /** The card is drawn again after each, so an action may also just change a draft kept on this client. */
  readonly actions?: Actions<Card<Data>>;
  /** What a taken step should do as the card now stands, or undefined where overrides do not touch it. */
  restate?(card: Card<Data>, name: string, actor: string): Changes | undefined;
  /** Throws when the card cannot be aimed at these. */
  checkTargets?(card: Card<Data>, targets: readonly Target[]): void;
}

/** By message subtype. */
export const CARD_KINDS = new Map<string, CardKind>();
