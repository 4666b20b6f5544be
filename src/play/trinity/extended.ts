import type { Used } from "../../documents/handlers.ts";
import type { Plan } from "../../rules/contests/roll.ts";
import { rollStep } from "../../rules/trinity/cards/extended.ts";
import { SIDES } from "../../rules/trinity/dice.ts";
import { Card } from "../card.ts";
import { thrown } from "../contests/post.ts";
import type { Rolling } from "../dice.ts";
import { answerCard, postCard } from "../post.ts";
import type { Attempt } from "./action.ts";
import type { TrinityActor } from "./actors.ts";

export interface ExtendedStart {
  /** The fields of its card. */
  readonly data: object;
  readonly first: Plan;
}

/** Posts the card of a character's own extended roll, and makes the first roll on it. */
export async function startExtended(
  actor: TrinityActor,
  { title, img, check }: Attempt,
  { data, first }: ExtendedStart,
  { mode, byHand }: Rolling,
): Promise<Used> {
  const posted = await postCard(actor, { type: "trinityExtended", data: { ...data, check }, title, img, mode });
  const card = Card.find(posted?.id ?? "");
  if (card)
    await answerCard(
      card,
      await thrown({ name: rollStep(1), actor: card.casterUuid, plan: first, mode, byHand }, SIDES),
    );
  return posted;
}
