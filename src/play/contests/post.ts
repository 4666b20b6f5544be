import type { Used } from "../../documents/handlers.ts";
import type { Privacy, RollMode } from "../../platform/generation.ts";
import { paragraph } from "../../platform/i18n.ts";
import { requireGm } from "../../platform/refusal.ts";
import { OWN_STEP, type Target } from "../../rules/cards/record.ts";
import type { Plan, Throw } from "../../rules/contests/roll.ts";
import { findPsion } from "../../documents/actor.ts";
import { commit } from "../commit.ts";
import { rollDice } from "../dice.ts";
import { type Draft, type ReplyDraft, type Subtype, withFacts } from "../post.ts";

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
  const card = { ...privacy, type, system, rolls, content: paragraph(shown.title) };
  const aimed = { ...system, targets: withFacts(targets, card) };
  const [posted] = await commit(null, [{ ...card, system: aimed }]);
  return posted ?? null;
}

/** The GMs, and the players of these targets. */
export function whisperTo(targets: readonly Target[]): string[] {
  const actors = targets.flatMap(({ actor }) => findPsion(actor) ?? []);
  const readers = game.users.filter(
    (user) => user.isGM || actors.some((actor) => actor.testUserPermission(user, "OWNER")),
  );
  return readers.map(({ id }) => id);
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
