import type { Used } from "../../documents/handlers.ts";
import type { Privacy, RollMode } from "../../platform/generation.ts";
import { requireGm } from "../../platform/refusal.ts";
import { OWN_STEP, type Target } from "../../rules/cards/record.ts";
import type { Plan, Throw } from "../../rules/contests/roll.ts";
import { rollDice } from "../dice.ts";
import { type Draft, postAimed, type ReplyDraft, type Subtype } from "../post.ts";

interface GmDraft<Type extends Subtype, Data> extends Draft<Type, Data> {
  readonly title: string;
  readonly img: string;
  readonly intent: string;
  readonly targets: readonly Target[];
  readonly privacy: Privacy;
  readonly byHand?: boolean;
}

/** Posts a card that no actor casts. */
export async function postGmCard<Type extends Subtype, Data extends object>(draft: GmDraft<Type, Data>): Promise<Used> {
  const { type, data, targets, privacy, rolls = [], ...shown } = draft;
  requireGm();
  const system = { ...data, ...shown, step: { name: OWN_STEP, actor: "", label: shown.title } };
  return postAimed({ ...privacy, type, system, rolls }, targets);
}

export interface Throwing {
  readonly name: string;
  readonly actor: string;
  readonly plan: Plan;
  readonly mode?: RollMode | undefined;
  readonly byHand?: readonly number[] | undefined;
}

/** Rolls a plan, as an answer to a card. */
export async function thrown(
  { plan: { count, ...terms }, byHand, ...reply }: Throwing,
  sides: number,
): Promise<ReplyDraft<"throw">> {
  const {
    faces,
    rolls,
    byHand: isByHand,
  } = await rollDice(count, sides, { byHand, ...(reply.mode && { mode: reply.mode }) });
  const data: Throw = { ...terms, dice: faces, byHand: isByHand };
  return { ...reply, type: "throw", data, rolls };
}
