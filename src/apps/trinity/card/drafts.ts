import type { Shape } from "../../../data/trinity/powers.ts";
import { canReallocate } from "../../../play/trinity/allocate.ts";
import { buildFor, type Casting, type CastingCard, PAY, type Spending } from "../../../play/trinity/casting.ts";
import { place, pointsIn, solve, tablesOf } from "../../../rules/trinity/aim.ts";
import { suitedReach } from "../../../rules/trinity/modes.ts";

/** Points that have been moved and not yet locked. They stay on this client, so moving them writes nothing. */
const drafts = new Map<string, Spending & { readonly payment: number | undefined }>();

/** What this user is spending, or null where the points are not theirs to move now. It starts as the aim would have it. */
export function draftOn(casting: Casting): Spending | null {
  const { card, rolled } = casting;
  // A draft is void once somebody else has locked the points.
  const kept = drafts.get(card.id);
  const draft = kept?.payment === paymentOn(card) ? kept : undefined;
  const isOpen = card.canAnswer(PAY, card.casterUuid) || (!!draft && canReallocate(card));
  if (!isOpen || rolled.outcome !== "success") return null;
  return draft ?? solved(casting, card.data.aim, []);
}

export function keepDraft({ card }: Casting, { shape, allocation }: Spending): void {
  drafts.set(card.id, { shape, allocation, payment: paymentOn(card) });
}

export function dropDraft(id: string): void {
  drafts.delete(id);
}

export function withPoints(casting: Casting, draft: Spending, table: string, points: number): Spending {
  return { ...draft, allocation: place(buildFor(casting, draft), draft.allocation, table, points) };
}

export function withTable(draft: Spending, table: string): Spending {
  return { ...draft, allocation: { ...draft.allocation, [table]: pointsIn(draft.allocation, table) } };
}

/** Another result spends the points afresh. */
export function withShape(casting: Casting, draft: Spending, change: Partial<Shape>): Spending {
  const shape = { ...draft.shape, ...change };
  if (shape.result === draft.shape.result) return { ...draft, shape };
  const kept = Object.keys(draft.allocation).filter((table) => table !== draft.shape.result);
  return solved(casting, { ...shape, reach: suitedReach(shape.result, shape.reach) }, kept);
}

function solved(casting: Casting, { result, stat, reach }: Shape, tables: readonly string[]): Spending {
  const shape = { result, stat, reach };
  const build = buildFor(casting, { shape, allocation: Object.fromEntries(tables.map((table) => [table, 0])) });
  const allocation = solve(build);
  return { shape, allocation: Object.fromEntries(tablesOf(build.aim).map((key) => [key, pointsIn(allocation, key)])) };
}

function paymentOn(card: CastingCard): number | undefined {
  return card.taken(PAY, card.casterUuid)?.step.revision;
}
