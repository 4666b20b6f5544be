import { t } from "../../platform/i18n.ts";
import { Refusal } from "../../platform/refusal.ts";
import { type Changes, combine, type Delta, POOL } from "../../rules/changes.ts";
import { pointsIn, tablesOf } from "../../rules/trinity/aim.ts";
import { OWN_STEP } from "../card.ts";
import { answerCard, type ReplyDraft } from "../post.ts";
import { canRevise } from "../revise.ts";
import { paying } from "./cast.ts";
import { type Built, builtFrom, type Casting, type CastingCard, isSecret, PAY, type Spending } from "./casting.ts";
import { onCaster } from "./lasting.ts";

/** Locks the points and pays. Doing it again revises the one payment, so nothing is paid twice. */
export async function allocate(casting: Casting, spending: Spending, { secret = false } = {}): Promise<void> {
  const { card } = casting;
  if (secret && !game.user.isGM) throw new Refusal(t("Refusal.gmOnly"));
  const built = builtFrom(casting, spending);
  const points = tablesOf(built.aim).map((table) => ({ table, points: pointsIn(built.allocation, table) }));
  const draft: ReplyDraft = {
    name: PAY,
    actor: card.casterUuid,
    type: "trinityAllocation",
    data: { ...built.shape, points },
    changes: payment(casting, built),
    secret: secret || isSecret(card),
  };

  const earlier = card.taken(PAY, card.casterUuid);
  if (!earlier) return answerCard(card, draft);
  if (!canReallocate(card.fresh())) throw new Refusal(t("Trinity.Refusal.locked"));
  await answerCard(card, { ...draft, again: true });
}

/** Only until anybody has answered, and never for a player where the GM has spent the points. */
export function canReallocate(card: CastingCard): boolean {
  const paid = card.taken(PAY, card.casterUuid);
  if (!paid || card.undone || !canRevise(paid.step)) return false;
  const isAnswered = card.steps.some(({ step }) => step.name !== OWN_STEP && step.name !== PAY);
  return !isAnswered && (game.user.isGM || paid.messages.at(-1)?.author?.isGM !== true);
}

/** An effect that overdraws does not start with its payment: that waits until the psion has come through. */
export function payment(casting: Casting, built: Built): Changes {
  return combine(paying(built.cost), built.cost.psi > poolFor(casting.card) ? {} : onCaster(casting, built));
}

/** The psi that a casting can draw on, counting what it has taken already. */
export function poolFor(card: CastingCard): number {
  const entry = card.entry(PAY, card.casterUuid);
  const taken = fromPool(entry?.applied);
  return fromPool(entry?.short) > 0 ? taken : taken + (card.caster?.system.pool.value ?? 0);
}

export function fromPool(deltas: readonly Delta[] = []): number {
  return 0 - (deltas.find(({ meter }) => meter === POOL)?.amount ?? 0);
}
