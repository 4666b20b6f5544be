import { t } from "../../platform/i18n.ts";
import { Refusal, requireGm } from "../../platform/refusal.ts";
import { OWN_STEP } from "../../rules/cards/record.ts";
import { pointsIn, tablesOf } from "../../rules/trinity/aim.ts";
import { builtFrom, type Casting, type Spending } from "../../rules/trinity/build.ts";
import { KEEP, PAY } from "../../rules/trinity/cards/records.ts";
import { answerCard } from "../post.ts";
import { canRevise } from "../revise.ts";
import { type CastingCard, paidOn } from "./casting.ts";

/** Locks the points and pays. Doing it again revises the one payment, so nothing is paid twice. */
export async function allocate(
  card: CastingCard,
  casting: Casting,
  spending: Spending,
  secret: boolean,
): Promise<void> {
  if (secret) requireGm();
  const earlier = card.taken(PAY, card.casterUuid);
  if (earlier && !canReallocate(card.fresh())) throw new Refusal(t("Trinity.Refusal.locked"));
  const { aim, shape, allocation } = builtFrom(casting, spending);
  const points = tablesOf(aim).map((table) => ({ table, points: pointsIn(allocation, table) }));
  await answerCard(card, {
    name: PAY,
    actor: card.casterUuid,
    type: "trinityAllocation",
    data: { ...shape, points, pool: poolFor(card) },
    secret: secret || earlier?.answer.secrecy.audience === "gm",
    again: !!earlier,
  });
}

/** Only until anybody has answered, and never for a player where the GM has spent the points. */
export function canReallocate(card: CastingCard): boolean {
  const paid = card.taken(PAY, card.casterUuid);
  if (!paid || card.undone || !canRevise(paid.step)) return false;
  const isAnswered = card.steps.some(({ step }) => ![OWN_STEP, PAY, KEEP].includes(step.name));
  return !isAnswered && (game.user.isGM || !paid.answer.byGm);
}

/** The psi that a casting can draw on, counting what it has taken already. */
export function poolFor({ id, casterUuid, caster }: CastingCard): number {
  const { drawn, isShort } = paidOn({ id, caster: casterUuid });
  return drawn + (isShort ? 0 : (caster?.system.pool.value ?? 0));
}
