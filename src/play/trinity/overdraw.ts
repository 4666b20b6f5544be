import { PSI, WOUNDS } from "../../rules/trinity/meters.ts";
import { BacklashModel } from "../../data/trinity/messages.ts";
import { t } from "../../platform/i18n.ts";
import { type Changes, combine, gain, lose, NO_CHANGES } from "../../rules/changes.ts";
import { isMissing } from "../../rules/ledger/settle.ts";
import { LIMITS } from "../../rules/limits.ts";
import { knocksOut, levelsLeft } from "../../rules/trinity/health.ts";
import { OWN_STEP } from "../card.ts";
import { type AnyRoll, rollFormula } from "../dice.ts";
import { answerCard } from "../post.ts";
import { fromPool } from "./allocate.ts";
import { type Casting, lockedOn, PAY } from "./casting.ts";
import { onCaster } from "./lasting.ts";
import { requireTrinity } from "./psion.ts";

/** What follows a price above the pool: backlash and, for a psion who is knocked out, the choice to burn Psi. */

export const BACKLASH = "backlash";
export const BURN = "burn";
const YIELD = "yield";

export interface Overdraw {
  /** Read from the ledger, so it is what the pool really lacked when the price was taken. */
  readonly shortfall: number;
  /** Null until it has been rolled or entered. */
  readonly backlash: number | null;
  readonly stage: "backlash" | "conscious" | "knockedOut" | "burnt" | "yielded";
}

export function overdrawOn({ card, rolled }: Casting): Overdraw | null {
  const uuid = card.casterUuid;
  const answer = card.answer(BACKLASH, uuid, BacklashModel);
  if (!answer) {
    const shortfall = fromPool(card.entry(rolled.outcome === "success" ? PAY : OWN_STEP, uuid)?.short);
    return shortfall > 0 ? { shortfall, backlash: null, stage: "backlash" } : null;
  }
  const backlash = card.figure("backlash", t("Trinity.Overdraw.backlash"), answer.data.amount);
  const known = { shortfall: answer.data.shortfall, backlash };
  if (!knocksOut(backlash, answer.data.levelsLeft)) return { ...known, stage: "conscious" };
  if (card.stands(BURN, uuid)) return { ...known, stage: "burnt" };
  return { ...known, stage: card.taken(YIELD, uuid) || card.taken(BURN, uuid) ? "yielded" : "knockedOut" };
}

/** Whether the effect has been paid for and has taken hold, so that its targets can answer. */
export function works(casting: Casting): boolean {
  const { card } = casting;
  const paid = card.taken(PAY, card.casterUuid);
  if (!paid || paid.step.undone || (card.caster && isMissing(paid.step, card.caster.system.stored))) return false;
  const stage = overdrawOn(casting)?.stage;
  return stage === undefined || stage === "conscious" || stage === "burnt";
}

export async function rollBacklash(casting: Casting): Promise<void> {
  const { caster, data } = casting.card;
  const rollData = { ...caster?.getRollData(), shortfall: overdrawOn(casting)?.shortfall ?? 0 };
  const { total, rolls } = await rollFormula("backlash", data.rulings.backlash, rollData);
  await takeBacklash(casting, Math.min(Math.max(0, Math.floor(total)), LIMITS.magnitude), rolls);
}

export async function takeBacklash(casting: Casting, amount: number, rolls: readonly AnyRoll[] = []): Promise<void> {
  const { card } = casting;
  const overdraw = overdrawOn(casting);
  if (overdraw?.stage !== "backlash") return;
  const left = levelsLeft(requireTrinity(card.caster).system.health);
  await answerCard(card, {
    name: BACKLASH,
    actor: card.casterUuid,
    type: "trinityBacklash",
    data: { shortfall: overdraw.shortfall, amount, levelsLeft: left },
    changes: backlashChanges(casting, amount, knocksOut(amount, left)),
    rolls,
  });
}

export async function burnPsi(casting: Casting): Promise<void> {
  const { card } = casting;
  await answerCard(card, { name: BURN, actor: card.casterUuid, changes: burnChanges(casting) });
}

/** An effect can have started with its payment, where something else drained the pool at that instant. */
export async function yieldEffect({ card }: Casting): Promise<void> {
  const end = card.taken(PAY, card.casterUuid)?.step.changes.start.map(({ id }) => id) ?? [];
  await answerCard(card, { name: YIELD, actor: card.casterUuid, changes: combine({ end }) });
}

export function backlashChanges(casting: Casting, amount: number, isKnockedOut: boolean): Changes {
  return combine(gain(WOUNDS.bashing, amount), isKnockedOut ? {} : heldBack(casting));
}

export function burnChanges(casting: Casting): Changes {
  return combine(lose(PSI, 1), heldBack(casting));
}

/** The running effect that the payment did not start. */
function heldBack(casting: Casting): Changes {
  const { card } = casting;
  const built = lockedOn(casting);
  const hasStarted = !!card.taken(PAY, card.casterUuid)?.step.changes.start.length;
  return built && !hasStarted ? onCaster(casting, built) : NO_CHANGES;
}
