import type { CardModel, Target } from "../../data/messages.ts";
import { RESTATES } from "../../play/card-rules.ts";
import type { Card } from "../../play/card.ts";
import type { Changes } from "../../rules/changes.ts";
import type { Actions } from "../parts/buttons.ts";
import type { Block, CardType } from "./card-type.ts";

/** PORTING: this file goes when both games have resolvers. */
export type { Block };

export interface CardView {
  readonly subtitle?: string;
  readonly blocks: readonly Block[];
  readonly takesTargets?: boolean;
}

export interface CardKind<Data extends CardModel = CardModel> {
  view(card: Card<Data>): CardView;
  readonly actions?: Actions<Card<Data>>;
  restate?(card: Card<Data>, name: string, actor: string): Changes | undefined;
  checkTargets?(card: Card<Data>, targets: readonly Target[]): void;
}

export function ported(type: string, kind: CardKind): CardType {
  RESTATES.set(type, (card, name, actor) => kind.restate?.(card, name, actor));
  const rules = { world: () => null, resolve: () => ({ figures: [], steps: [], awaits: [], result: null }) };
  return { ...kind, rules, view: (_result, card) => ({ ...kind.view(card), story: "" }) };
}
