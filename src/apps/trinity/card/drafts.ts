import { canReallocate } from "../../../play/trinity/allocate.ts";
import type { CastingCard } from "../../../play/trinity/casting.ts";
import { type Casting, type Spending, suggested } from "../../../rules/trinity/build.ts";
import { PAY } from "../../../rules/trinity/cards/records.ts";

/** Points that have been moved and not yet locked. They stay on this client, so moving them writes nothing. */
const drafts = new Map<string, Spending & { readonly payment: number | undefined }>();

/** What this user is spending, or null where the points are not theirs to move now. It starts as the aim would have it. */
export function draftOn(card: CastingCard, casting: Casting): Spending | null {
  // A draft is void once somebody else has locked the points.
  const kept = drafts.get(card.id);
  const draft = kept?.payment === paymentOn(card) ? kept : undefined;
  const isReopened = !!draft || card.taken(PAY, card.casterUuid)?.answer.undone === true;
  const isOpen = card.canAnswer(PAY, card.casterUuid) || (isReopened && canReallocate(card));
  return isOpen && casting.rolled.outcome === "success" ? (draft ?? suggested(casting)) : null;
}

export function keepDraft(card: CastingCard, { shape, allocation }: Spending): void {
  drafts.set(card.id, { shape, allocation, payment: paymentOn(card) });
}

export function dropDraft(id: string): void {
  drafts.delete(id);
}

function paymentOn(card: CastingCard): number | undefined {
  return card.taken(PAY, card.casterUuid)?.step.revision;
}
